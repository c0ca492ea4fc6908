// The copies of a SQLite file that are kept beside it, in FILE.backups.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { DAILY_COPY_DAYS, OTHER_COPY_DAYS } from '../rules/retention.ts';
import { checkSound, connect } from './sqlite-connection.ts';

const DAY_MS = 24 * 3_600_000;

export const folderOfCopies = (database: string): string => `${database}.backups`;

export const pathOfCopy = (database: string, name: string): string => join(folderOfCopies(database), `${name}.db`);

/** As in `2026-03-02`, in UTC. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** As in `2026-03-02-101500`, in UTC. */
export const momentOf = (time: number): string =>
  new Date(time).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');

/** Full paths, newest first. */
export function listCopies(database: string): string[] {
  const copies = filesIn(folderOfCopies(database)).filter(({ name }) => name.endsWith('.db'));
  return copies.sort((a, b) => b.writtenAt - a.writtenAt).map(({ path }) => path);
}

function filesIn(folder: string) {
  return (existsSync(folder) ? readdirSync(folder) : []).map((name) => {
    const path = join(folder, name);
    return { name, path, writtenAt: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  });
}

/** Only its owner can enter the folder, since the copies hold names and answers. */
export const makeFolderFor = (copy: string): void => void mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });

/** Writes a copy of an open database, as of one moment. The copy gets its name only once it is whole and checked. */
export function keepCopy(file: Sqlite.Database, path: string, isWanted = (_copy: Sqlite.Database) => true): string {
  const partial = `${path}.${process.pid}.partial`;
  makeFolderFor(path);
  rmSync(partial, { force: true });
  try {
    file.prepare('vacuum into ?').run(partial);
    if (finishCopy(partial, isWanted)) moveIntoPlace(partial, path);
    return path;
  } finally {
    rmSync(partial, { force: true });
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
  const descriptor = openSync(from, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
  renameSync(from, to);
}

/** Deletes the copies whose time is up, and what an interrupted copy left. An operator's own files are not touched. */
export function deleteOldCopies(database: string, now: number): void {
  const lastDayToGo = dayOf(now - DAILY_COPY_DAYS * DAY_MS);
  for (const { name, path, writtenAt } of filesIn(folderOfCopies(database))) {
    const [, day] = /^(?:daily|copy)-(\d{4}-\d\d-\d\d)[\d-]*\.db(-wal|-shm)?$/.exec(name) ?? [];
    const days = (now - writtenAt) / DAY_MS;
    const isOver =
      (day !== undefined && day <= lastDayToGo) ||
      (/^(before-upgrade-|replaced-|rescued\.db)/.test(name) && days > OTHER_COPY_DAYS) ||
      (/\.partial(-\w+)?$/.test(name) && days > 1);
    if (isOver) rmSync(path, { force: true });
  }
}
