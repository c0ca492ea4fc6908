// Replaces a database with a backup. The backup is first staged as a temporary SQLite file, and checked there.
import { chmodSync, copyFileSync, createReadStream, existsSync, rmSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { SetupError } from '../../config.ts';
import { hasGame, isPostgresUrl, type OpenOptions, openDatabase, sqlitePath } from '../db/database.ts';
import type { Database, Db } from '../db/db.ts';
import { DEAD_AFTER_SECONDS, hasLiveBot } from '../db/heartbeats.ts';
import { LATEST_FORMAT } from '../db/migrations/index.ts';
import { openSqlite } from '../db/sqlite.ts';
import { connect, isBusy } from '../db/sqlite-connection.ts';
import { exportToFile, kindOfBackup } from './backup-files.ts';
import { findContradiction } from './contradictions.ts';
import { giveToOwnerOf, makeFolderOfCopies, momentOf, moveIntoPlace, pathOfCopy } from './copies.ts';
import { exportAll } from './export.ts';
import { importAll, linesOf } from './import.ts';

const IN_USE = 'A bot or another program has the database open. Stop it, then restore again.';

/** Returns the path where the replaced game is kept, or undefined if there was no game. */
export async function restore(backup: string, url: string, options: OpenOptions, now: number) {
  const file = isPostgresUrl(url) ? undefined : sqlitePath(url);
  // On SQLite the folder is beside the database, so that the staged file can be renamed into place.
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
    await checkGame(db).finally(db.close);
  } catch (error) {
    const isDamaged = error instanceof Sqlite.SqliteError && /CORRUPT|NOTADB/.test(error.code);
    if (!isDamaged && !(error instanceof SetupError)) throw error;
    const cause = error instanceof SetupError ? error.message : 'It is damaged.';
    throw new SetupError(`Cannot restore ${resolve(backup)}, and the database is as it was. ${cause}`);
  }
}

/** Checks that the rows agree. A copy that was made during a write can have valid pages that contradict each other. */
async function checkGame(db: Database): Promise<void> {
  if (!(await hasGame(db))) throw new SetupError('It holds no game.');
  const { rows: orphans } = await sql`select 1 from pragma_foreign_key_check limit 1`.execute(db.read);
  const contradiction =
    orphans.length > 0 ? 'Some of its rows are missing.' : await findContradiction(db.read, db.format);
  if (contradiction) throw new SetupError(`It is damaged. ${contradiction}`);
}

/** Stages a SQLite copy together with any log beside it, which holds the latest writes. */
function stageCopy(backup: string, staged: string): void {
  for (const ending of ['', '-wal'].filter((ending) => existsSync(backup + ending))) {
    copyFileSync(backup + ending, staged + ending);
    chmodSync(staged + ending, 0o600);
  }
  const { file } = connect(staged);
  try {
    // A link or a sign-in may have been ended since the copy was made, so none is restored. Format 1 has no such table.
    if (file.prepare("select 1 from sqlite_master where name = 'links'").get()) file.exec('delete from links');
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
  giveToOwnerOf(hasFile ? file : dirname(file), staged);
  if (hasFile) chmodSync(staged, statSync(file).mode | 0o600);

  const kept = unusedPath((suffix) => pathOfCopy(file, `replaced-${momentOf(now)}${suffix}`));
  const endings = ['', '-wal'].filter((ending) => existsSync(file + ending));
  if (endings.length > 0) makeFolderOfCopies(file, staged);
  // The old files are copied and not renamed, since the folder of copies may be on another disk.
  for (const ending of endings) {
    copyFileSync(file + ending, `${kept}.partial`);
    chmodSync(`${kept}.partial`, 0o600);
    giveToOwnerOf(staged, `${kept}.partial`);
    moveIntoPlace(`${kept}.partial`, kept + ending);
  }
  // A leftover log would be applied to the restored file, and corrupt it.
  for (const ending of ['-wal', '-shm']) rmSync(file + ending, { force: true });
  moveIntoPlace(staged, file);
  return hasFile ? kept : undefined;
}

/** Adds a number to the path if it is taken, as it is after another restore in the same second. */
function unusedPath(pathWith: (suffix: string) => string, nth = 1): string {
  const path = pathWith(nth > 1 ? `-${nth}` : '');
  return existsSync(path) ? unusedPath(pathWith, nth + 1) : path;
}

/** Throws if any other connection has the file open. Other errors are ignored, so a damaged file can be replaced. */
function checkNotInUse(path: string): void {
  const { file } = connect(path, { timeout: 0 });
  try {
    file.exec('pragma locking_mode = exclusive; begin exclusive; rollback');
  } catch (error) {
    if (isBusy(error)) throw new SetupError(IN_USE);
  } finally {
    file.close();
  }
}

async function replaceTables(url: string, options: OpenOptions, staged: string, now: number) {
  const keptPath = unusedPath((suffix) => resolve(`wordtrail-replaced-${momentOf(now)}${suffix}.jsonl`));
  const kept = await keepAsExport(url, options, keptPath);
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
