// Backups as files: an export, or a copy of a SQLite database.
import * as fs from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { SetupError } from '../../config.ts';
import type { Database } from '../db/db.ts';
import { moveIntoPlace } from './copies.ts';
import { exportAll } from './export.ts';

const SQLITE_HEADER = 'SQLite format 3';

/** Reads a file's first bytes. Throws a `SetupError` if the file cannot be read. */
function readStart(path: string): string {
  const start = Buffer.alloc(32);
  try {
    const descriptor = fs.openSync(path, 'r');
    const length = fs.readSync(descriptor, start, { position: 0 });
    fs.closeSync(descriptor);
    return start.toString('latin1', 0, length);
  } catch (error) {
    throw new SetupError(`Cannot read ${resolve(path)} (${codeOf(error)}). Give the path of a backup file.`);
  }
}

export const kindOfBackup = (path: string): 'copy' | 'export' =>
  readStart(path).startsWith(SQLITE_HEADER) ? 'copy' : 'export';

/**
 * Throws if `path` exists and is neither empty nor an export. Call this before opening the database, because reading a
 * SQLite file by other means drops the process's locks on it.
 */
export function checkMayOverwrite(path: string): void {
  if (!fs.existsSync(path) || (fs.statSync(path).isFile() && /^$|\{"wordtrail":/.test(readStart(path)))) return;
  throw new SetupError(`${resolve(path)} is not an export, so it will not be overwritten. Give another file name.`);
}

/** Replaces the file only once the whole export is on the disk. Only the file's owner can read it. */
export async function exportToFile(db: Database, given: string): Promise<void> {
  const path = fs.existsSync(given) ? fs.realpathSync(given) : resolve(given);
  const partial = `${path}.${process.pid}.partial`;
  try {
    // Create the file now: a stream would create it later, perhaps after a failed export had been cleaned up.
    fs.writeFileSync(partial, '', { mode: 0o600 });
    await exportAll(db, (pages) => pipeline(pages, fs.createWriteStream(partial, { flags: 'r+' })));
    moveIntoPlace(partial, path);
  } catch (error) {
    if (fs.existsSync(partial)) fs.rmSync(partial);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new SetupError(`Cannot export to ${path} (${codeOf(error)}). Any earlier file there is as it was.`);
  }
}

const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : error);
