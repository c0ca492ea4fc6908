// The copies of a SQLite file that are kept beside it, in FILE.backups.
import * as fs from 'node:fs';
import { join, sep } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { SetupError } from '../../config.ts';
import { DAILY_COPY_DAYS, DAY_MS, OTHER_COPY_DAYS } from '../../rules/time/retention.ts';
import { folderOfCopies } from '../db/database.ts';
import { checkSound, connect } from '../db/sqlite-connection.ts';

export const pathOfCopy = (database: string, name: string): string => join(folderOfCopies(database), `${name}.db`);

/** Formats a time like `2026-03-02`, in UTC. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Formats a time like `2026-03-02-101500`, in UTC. */
export const momentOf = (time: number): string =>
  new Date(time).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');

/** The names of Wordtrail's own files. Any other file in the folder is the operator's, and is never deleted. */
const DATED = /^(?:daily|copy)-(\d{4}-\d\d-\d\d)(?:-\d{6})?\.db(-wal|-shm)?$/;
const UNDATED = /^(before-upgrade-from-format-\d+|replaced-[\d-]+|rescued)\.db(-wal|-shm)?$/;
const UNFINISHED = /\.db(\.\d+)?\.partial(-journal)?$/;

/** Returns the newest copy's path. A database that a restore replaced may be damaged, so it is the last choice. */
export function latestCopy(database: string): string | undefined {
  const copies = filesIn(folderOfCopies(database)).filter(({ name }) => name.endsWith('.db'));
  copies.sort((a, b) => b.writtenAt - a.writtenAt);
  return (copies.find(({ name }) => !name.startsWith('replaced-')) ?? copies[0])?.path;
}

function filesIn(folder: string) {
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : []).map((name) => {
    const path = join(folder, name);
    return { name, path, writtenAt: fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  });
}

/** Under `sudo`, gives `path` to the owner of `model`. Otherwise the bot's own user could not write it afterwards. */
export function giveToOwnerOf(model: string, path: string): void {
  const owner = fs.statSync(model, { throwIfNoEntry: false });
  if (owner && process.getuid?.() === 0) fs.chownSync(path, owner.uid, owner.gid);
}

/** Makes the folder so that only the owner of `model` can enter it, since the copies hold names and answers. */
export function makeFolderOfCopies(database: string, model = database): void {
  const folder = folderOfCopies(database);
  if (fs.mkdirSync(folder, { recursive: true, mode: 0o700 })) giveToOwnerOf(model, folder);
}

export function checkFolderOfCopies(database: string): void {
  const folder = folderOfCopies(database);
  try {
    if (fs.existsSync(folder)) fs.accessSync(folder + sep, fs.constants.R_OK | fs.constants.W_OK | fs.constants.X_OK);
  } catch {
    throw new SetupError(`No backup can be written in ${folder}. Make it a folder that this user can read and write.`);
  }
}

/** Writes a snapshot of an open database. The copy gets its final name only once it is complete and checked. */
export function keepCopy(file: Sqlite.Database, path: string, isWanted = (_copy: Sqlite.Database) => true): string {
  const partial = `${path}.${process.pid}.partial`;
  makeFolderOfCopies(file.name);
  fs.rmSync(partial, { force: true });
  try {
    file.prepare('vacuum into ?').run(partial);
    giveToOwnerOf(file.name, partial);
    if (finishCopy(partial, isWanted)) moveIntoPlace(partial, path);
    return path;
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

function finishCopy(path: string, isWanted: (copy: Sqlite.Database) => boolean): boolean {
  const { file: copy } = connect(path);
  try {
    // Reset the counter of db/sqlite-watch.ts, so that a running bot notices if this copy overwrites its file.
    copy.pragma('user_version = 0');
    checkSound(copy, true);
    return isWanted(copy);
  } finally {
    copy.close();
  }
}

/** Syncs and then renames, so that a power cut leaves either the old file or the whole new file. */
export function moveIntoPlace(from: string, to: string): void {
  const descriptor = fs.openSync(from, 'r+');
  fs.fsyncSync(descriptor);
  fs.closeSync(descriptor);
  fs.renameSync(from, to);
}

/** Deletes expired copies, and the files that an interrupted copy left. */
export function deleteOldCopies(database: string, now: number): void {
  const lastExpiredDay = dayOf(now - DAILY_COPY_DAYS * DAY_MS);
  for (const { name, path, writtenAt } of filesIn(folderOfCopies(database))) {
    const [, day] = DATED.exec(name) ?? [];
    const days = (now - writtenAt) / DAY_MS;
    const isExpired =
      (day !== undefined && day <= lastExpiredDay) ||
      (UNDATED.test(name) && days > OTHER_COPY_DAYS) ||
      (UNFINISHED.test(name) && days > 1);
    if (isExpired) fs.rmSync(path, { force: true });
  }
}
