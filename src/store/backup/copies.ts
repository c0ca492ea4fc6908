// The copies of a SQLite file that are kept beside it, in FILE.backups.
import * as fs from 'node:fs';
import { join, sep } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { SetupError } from '../../config.ts';
import { DAILY_COPY_DAYS, DAY_MS, OTHER_COPY_DAYS } from '../../rules/retention.ts';
import { folderOfCopies } from '../db/database.ts';
import { checkSound, connect } from '../db/sqlite-connection.ts';

export { folderOfCopies };

export const pathOfCopy = (database: string, name: string): string => join(folderOfCopies(database), `${name}.db`);

/** As in `2026-03-02`, in UTC. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** As in `2026-03-02-101500`, in UTC. */
export const momentOf = (time: number): string =>
  new Date(time).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');

/** The names that Wordtrail gives. Any other file in the folder is the operator's. */
const DATED = /^(?:daily|copy)-(\d{4}-\d\d-\d\d)(?:-\d{6})?\.db(-wal|-shm)?$/;
const UNDATED = /^(before-upgrade-from-format-\d+|replaced-[\d-]+|rescued)\.db(-wal|-shm)?$/;
const UNFINISHED = /\.db(\.\d+)?\.partial(-journal)?$/;

/** The newest copy's full path. A database that a restore replaced may be damaged, so that comes last. */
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

/** What `sudo wordtrail …` makes must belong to the bot's own user, or the bot could not write it afterwards. */
export function giveToOwnerOf(model: string, path: string): void {
  const owner = fs.statSync(model, { throwIfNoEntry: false });
  if (owner && process.getuid?.() === 0) fs.chownSync(path, owner.uid, owner.gid);
}

/** Only the owner of `model` can enter the folder, since the copies hold names and answers. */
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

/** Writes a copy of an open database, as of one moment. The copy gets its name only once it is whole and checked. */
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
    // The counter that `sqlite-watch.ts` keeps. The copy's pages are laid out afresh, so it must not pass for the original.
    copy.pragma('user_version = 0');
    checkSound(copy, true);
    return isWanted(copy);
  } finally {
    copy.close();
  }
}

/** A power cut leaves either the old file or the whole of the new one. */
export function moveIntoPlace(from: string, to: string): void {
  const descriptor = fs.openSync(from, 'r+');
  fs.fsyncSync(descriptor);
  fs.closeSync(descriptor);
  fs.renameSync(from, to);
}

/** Deletes the copies whose time is up, and what an interrupted copy left. */
export function deleteOldCopies(database: string, now: number): void {
  const lastDayToGo = dayOf(now - DAILY_COPY_DAYS * DAY_MS);
  for (const { name, path, writtenAt } of filesIn(folderOfCopies(database))) {
    const [, day] = DATED.exec(name) ?? [];
    const days = (now - writtenAt) / DAY_MS;
    const isOver =
      (day !== undefined && day <= lastDayToGo) ||
      (UNDATED.test(name) && days > OTHER_COPY_DAYS) ||
      (UNFINISHED.test(name) && days > 1);
    if (isOver) fs.rmSync(path, { force: true });
  }
}
