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
  /** Prepares a statement, or returns it from a cache. */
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
 * Connects without changing the file or its folder. Closing a writable connection would move a leftover log into the
 * file, and a read-only connection would leave a new log behind. So the mode depends on whether there is a log.
 */
export const connectToRead = (path: string): Connection =>
  connect(path, { fileMustExist: true, readonly: existsSync(`${path}-wal`) });

/** Whether an error means that another connection has the file locked. */
export const isBusy = (error: unknown) => error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');

/** Throws if any page is damaged. The thorough check also compares indexes with tables, and is several times slower. */
export function checkSound(file: Sqlite.Database, isThorough: boolean): void {
  const finding = String(file.pragma(isThorough ? 'integrity_check(1)' : 'quick_check(1)', { simple: true }));
  if (finding !== 'ok') throw new Sqlite.SqliteError('it is damaged', 'SQLITE_CORRUPT');
}

/** Throws if the file cannot be written. SQLite would open it without complaint, and fail only at the first guess. */
export function checkWritable(path: string): void {
  const folder = dirname(path);
  if (!existsSync(folder)) throw new Error('its directory does not exist');
  for (const needed of [path, `${path}-wal`, `${path}-shm`, folder].filter(existsSync)) {
    try {
      accessSync(needed, constants.R_OK | constants.W_OK);
    } catch (error) {
      const isMount = error instanceof Error && 'code' in error && error.code === 'EROFS';
      const fix = isMount ? 'Its disk is read-only: mount it for writing.' : 'Let this user read and write it.';
      throw new SetupError(`Cannot write ${needed}, which the database needs. ${fix}`);
    }
  }
  const { bavail, blocks, bsize } = statfsSync(folder);
  if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw new Sqlite.SqliteError('its disk is full', 'SQLITE_FULL');
}
