import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, type SelectModifierNode, SqliteDialect, SqliteQueryCompiler } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { OpenOptions } from './database.ts';
import { type Database, type Db, LOCK_PATIENCE_MS, type PuzzleTx, type Tx } from './db.ts';
import { checkVersion, migrate, type Version } from './migrate.ts';
import type { Schema } from './schema.ts';

/** SQLite has one writer at a time, so the row locks that PostgreSQL needs are left out. */
class Compiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.modifier === 'Distinct') super.visitSelectModifier(node);
  }
}

class Dialect extends SqliteDialect {
  override createQueryCompiler = () => new Compiler();
}

export async function openSqlite(path: string, { patient, mustExist = false }: OpenOptions): Promise<Database> {
  const file = new Sqlite(path, { fileMustExist: mustExist });
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 300, memoMethod: (text) => file.prepare(text) });
  const prepare = (text: string) => statements.memo(text);
  const read = new Kysely<Schema>({ dialect: new Dialect({ database: { prepare, close: () => file.close() } }) });
  const write = groupCommits(read, file, (text) => prepare(text).run());
  let version: Version;
  try {
    version = await checkVersion(read, 'sqlite', mustExist);
    file.pragma('journal_mode = WAL');
    file.pragma('synchronous = FULL');
    // A migration may replace a table, and dropping the old one would otherwise delete its rows' children.
    file.pragma('foreign_keys = OFF');
    await write((tx) => migrate(tx, 'sqlite', version));
    file.pragma('foreign_keys = ON');
  } catch (error) {
    file.close();
    throw error;
  }
  // The driver waits for a lock by freezing the process. From here on, `write` waits instead.
  if (!patient) file.pragma('busy_timeout = 0');
  return {
    dialect: 'sqlite',
    isNew: version.applied.length === 0,
    read,
    write,
    // A write holds the whole file.
    writePuzzles: (_, work) => write((tx) => work(tx as PuzzleTx)),
    snapshot: (work) => read.transaction().execute(work),
    close: () => read.destroy(),
  };
}

export function hasChannels(path: string): boolean {
  const file = new Sqlite(path, { fileMustExist: true });
  const hasRow = (query: string) => file.prepare(query).get() !== undefined;
  try {
    return hasRow("select 1 from sqlite_master where name = 'channels'") && hasRow('select 1 from channels');
  } finally {
    file.close();
  }
}

interface Write {
  since: number;
  /** Does the work, and returns the function that announces its result. */
  run(tx: Tx): Promise<() => void>;
  fail(error: unknown): void;
}

/** Writes that arrive in one turn of the event loop share one commit, and so one wait for the disk. */
function groupCommits(db: Db, file: Sqlite.Database, exec: (text: string) => void): Database['write'] {
  let waiting: Write[] = [];
  let draining = false;

  async function commit(tx: Tx, batch: Write[]): Promise<void> {
    exec('begin immediate');
    try {
      const announcements = [];
      for (const write of batch) {
        exec('savepoint write');
        try {
          announcements.push(await write.run(tx));
        } catch (error) {
          // A full disk rolls back the whole transaction.
          if (!file.inTransaction) throw error;
          exec('rollback to write');
          write.fail(error);
        }
        exec('release write');
      }
      exec('commit');
      for (const announce of announcements) announce();
    } finally {
      if (file.inTransaction) exec('rollback');
    }
  }

  async function drain(): Promise<void> {
    draining = true;
    while (waiting.length > 0) {
      await nextTurn();
      const batch = waiting;
      waiting = [];
      try {
        await db.connection().execute((connection) => commit(connection as Tx, batch));
      } catch (error) {
        const locked = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
        for (const write of batch) {
          if (locked && performance.now() - write.since < LOCK_PATIENCE_MS) waiting.push(write);
          else write.fail(error);
        }
        if (locked) await sleep(10);
      }
    }
    draining = false;
  }

  return (work) =>
    new Promise((resolve, fail) => {
      const run = (tx: Tx) => work(tx).then((result) => () => resolve(result));
      waiting.push({ since: performance.now(), run, fail });
      if (!draining) void drain();
    });
}
