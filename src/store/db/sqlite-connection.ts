// One connection to a SQLite file, and the checks to make before trusting that file.
import { accessSync, constants, existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, type SelectModifierNode, SqliteDialect, SqliteQueryCompiler } from 'kysely';
import { LRUCache } from 'lru-cache';
import { SetupError } from '../../config.ts';
import type { Schema } from '../schema.ts';
import type { Db } from './db.ts';

/** With less room than this, the next few guesses would fill the disk. */
const LEAST_FREE_BYTES = 1_000_000;

/** SQLite has one writer at a time, so the row locks that PostgreSQL needs are left out. */
class Compiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.modifier === 'Distinct') super.visitSelectModifier(node);
  }
}

class Dialect extends SqliteDialect {
  override createQueryCompiler = () => new Compiler();
}

export interface Connection {
  file: Sqlite.Database;
  db: Db;
  /** Keeps each statement for its next use. */
  prepare(text: string): Sqlite.Statement;
}

export function connect(path: string, options?: Sqlite.Options): Connection {
  const file = new Sqlite(path, options);
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 300, memoMethod: (text) => file.prepare(text) });
  const prepare = (text: string) => statements.memo(text);
  const db = new Kysely<Schema>({ dialect: new Dialect({ database: { prepare, close: () => file.close() } }) });
  return { file, db, prepare };
}

/**
 * Leaves the file and its folder as they were. A writable connection would move a leftover log into the file when it
 * closed, and a read-only one would leave a new log behind, so the choice depends on whether there is a log.
 */
export const connectToRead = (path: string): Connection =>
  connect(path, { fileMustExist: true, readonly: existsSync(`${path}-wal`) });

/** Whether an error means that another connection has the file locked. */
export const isBusy = (error: unknown) => error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');

/** Reads every page. The thorough check also compares each index with its table, and takes several times as long. */
export function checkSound(file: Sqlite.Database, isThorough: boolean): void {
  const finding = String(file.pragma(isThorough ? 'integrity_check(1)' : 'quick_check(1)', { simple: true }));
  if (finding !== 'ok') throw new Sqlite.SqliteError('it is damaged', 'SQLITE_CORRUPT');
}

/** SQLite opens a file that it cannot write without complaint, and fails only at the first guess. */
export function checkWritable(path: string): void {
  const folder = dirname(path);
  if (!existsSync(folder)) throw new Error('its directory does not exist');
  for (const part of [path, `${path}-wal`, `${path}-shm`, folder].filter(existsSync)) {
    try {
      accessSync(part, constants.R_OK | constants.W_OK);
    } catch (error) {
      const isMount = error instanceof Error && 'code' in error && error.code === 'EROFS';
      const fix = isMount ? 'Its disk is read-only: mount it for writing.' : 'Let this user read and write it.';
      throw new SetupError(`Cannot write ${part}, which the database needs. ${fix}`);
    }
  }
  const { bavail, blocks, bsize } = statfsSync(folder);
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw new Sqlite.SqliteError('its disk is full', 'SQLITE_FULL');
}
