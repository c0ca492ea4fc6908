// Replacing a database with a backup. The backup is first made into a SQLite file of its own, which checks it.
import {
  chmodSync,
  chownSync,
  copyFileSync,
  createReadStream,
  existsSync,
  renameSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { SetupError } from '../config.ts';
import { exportToFile, kindOfBackup } from './backup-files.ts';
import { makeFolderFor, momentOf, moveIntoPlace, pathOfCopy } from './copies.ts';
import { hasGame, isPostgresUrl, type OpenOptions, openDatabase, sqlitePath } from './database.ts';
import type { Db } from './db.ts';
import { exportAll } from './export.ts';
import { DEAD_AFTER_SECONDS, hasLiveBot } from './heartbeats.ts';
import { importAll, linesOf } from './import.ts';
import { LATEST_FORMAT } from './migrate.ts';
import { openSqlite } from './sqlite.ts';
import { connect } from './sqlite-connection.ts';

const IN_USE = 'A bot or another program has the database open. Stop it, then restore again.';

/** Returns the path at which the game that was replaced is kept, if there was one. */
export async function restore(backup: string, url: string, options: OpenOptions, now: number) {
  const file = isPostgresUrl(url) ? undefined : await sqlitePath(url);
  // Beside a SQLite file, so that it can be renamed into place.
  const folder = await mkdtemp(file ? `${file}.restoring-` : join(tmpdir(), 'wordtrail-'));
  try {
    const staged = join(folder, 'staged.db');
    await stage(backup, staged);
    return file ? replaceFile(file, staged, now) : await replaceTables(url, options, staged, now);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function stage(backup: string, staged: string): Promise<void> {
  const kind = kindOfBackup(backup);
  try {
    await (kind === 'copy' ? stageCopy(backup, staged) : stageExport(backup, staged));
    const db = await openSqlite(staged, { toRead: true, isThorough: true });
    if (!(await hasGame(db).finally(db.close))) throw new SetupError('It holds no game.');
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError && /CORRUPT|NOTADB/.test(error.code)) && !(error instanceof SetupError))
      throw error;
    const cause = error instanceof SetupError ? error.message : 'It is damaged.';
    throw new SetupError(`Cannot restore ${resolve(backup)}, and the database is as it was. ${cause}`);
  }
}

/** A log beside the copy is part of it. */
function stageCopy(backup: string, staged: string): void {
  for (const ending of ['', '-wal'].filter((one) => existsSync(backup + one))) {
    copyFileSync(backup + ending, staged + ending);
    chmodSync(staged + ending, 0o600);
  }
  const { file } = connect(staged);
  try {
    file.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    file.close();
  }
}

async function stageExport(backup: string, staged: string): Promise<void> {
  const db = await openSqlite(staged, { patient: true });
  await importAll(db, linesOf(createReadStream(backup))).finally(db.close);
}

function replaceFile(file: string, staged: string, now: number): string | undefined {
  const hasFile = existsSync(file);
  if (hasFile) checkNotInUse(file);
  // After `sudo wordtrail restore`, the bot's own user must still be able to write the file and the folder of copies.
  const { uid, gid, mode } = statSync(hasFile ? file : dirname(file));
  const giveToOwner = (path: string) => process.getuid?.() === 0 && chownSync(path, uid, gid);
  giveToOwner(staged);
  if (hasFile) chmodSync(staged, mode | 0o600);

  const kept = unusedPath((suffix) => pathOfCopy(file, `replaced-${momentOf(now)}${suffix}`));
  // A log that stayed would be applied to the restored file, and corrupt it.
  for (const ending of ['', '-wal', '-shm'].filter((one) => existsSync(file + one))) {
    makeFolderFor(kept);
    giveToOwner(dirname(kept));
    renameSync(file + ending, kept + ending);
    utimesSync(kept + ending, now / 1000, now / 1000);
  }
  moveIntoPlace(staged, file);
  return hasFile ? kept : undefined;
}

/** Two restores in one second must not share a name. */
function unusedPath(pathWith: (suffix: string) => string, nth = 1): string {
  const path = pathWith(nth > 1 ? `-${nth}` : '');
  return existsSync(path) ? unusedPath(pathWith, nth + 1) : path;
}

/** Every open connection holds a shared lock on the file. A damaged file fails in other ways, and is no obstacle. */
function checkNotInUse(path: string): void {
  const { file } = connect(path, { timeout: 0 });
  try {
    file.exec('pragma locking_mode = exclusive; begin exclusive; rollback');
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')) throw new SetupError(IN_USE);
  } finally {
    file.close();
  }
}

async function replaceTables(url: string, options: OpenOptions, staged: string, now: number) {
  const kept = await keepAsExport(
    url,
    options,
    unusedPath((suffix) => resolve(`wordtrail-replaced-${momentOf(now)}${suffix}.jsonl`)),
  );
  const source = await openSqlite(staged, { toRead: true });
  const db = await openDatabase(url, { ...options, patient: true }).catch(async (error) => {
    await source.close();
    throw error;
  });
  try {
    await exportAll(source, async (pages) => {
      await importAll(db, linesOf(Readable.from(pages, { objectMode: false })), async (tx) => {
        await checkNoBot(tx);
        await sql`truncate spaces, receipts cascade`.execute(tx);
      });
    });
    return kept;
  } finally {
    await Promise.all([source.close(), db.close()]);
  }
}

async function keepAsExport(url: string, options: OpenOptions, path: string): Promise<string | undefined> {
  const db = await openDatabase(url, { ...options, patient: true, toRead: true });
  try {
    if (db.format === LATEST_FORMAT) await checkNoBot(db.read);
    if (!(await hasGame(db))) return undefined;
    await exportToFile(db, path);
    return path;
  } finally {
    await db.close();
  }
}

async function checkNoBot(db: Db): Promise<void> {
  if (await hasLiveBot(db)) throw new SetupError(`${IN_USE} If it was killed, wait ${DEAD_AFTER_SECONDS} seconds.`);
}
