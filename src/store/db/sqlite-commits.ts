import { setImmediate as nextLoop, setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { type Database, LOCK_TIMEOUT_MS, MissingRow, type Tx } from './db.ts';
import { type Connection, isBusy } from './sqlite-connection.ts';

interface Write {
  since: number;
  /** Does the work, and returns a function to call after the commit, which resolves the caller's promise. */
  run(tx: Tx): Promise<() => void>;
  fail(error: unknown): void;
}

/**
 * Makes `Database.write`. Writes that arrive in one tick of the event loop share a commit, and so one disk sync.
 * `checkFile` runs before each transaction and again before its writes resolve, and may throw to fail them.
 */
export function groupCommits({ db, file, prepare }: Connection, checkFile = () => {}): Database['write'] {
  const exec = (text: string) => prepare(text).run();
  let waiting: Write[] = [];
  let draining = false;

  async function commit(tx: Tx, batch: Write[]): Promise<void> {
    checkFile();
    exec('begin immediate');
    try {
      const resolvers = [];
      for (const write of batch) {
        exec('savepoint write');
        try {
          resolvers.push(await write.run(tx));
        } catch (error) {
          // A full disk rolls back the whole transaction.
          if (!file.inTransaction) throw error;
          exec('rollback to write');
          write.fail(asMissingRow(error));
        }
        exec('release write');
      }
      exec('commit');
      checkFile();
      for (const resolve of resolvers) resolve();
    } finally {
      if (file.inTransaction) exec('rollback');
    }
  }

  async function drain(): Promise<void> {
    draining = true;
    while (waiting.length > 0) {
      await nextLoop();
      const batch = waiting;
      waiting = [];
      try {
        await db.connection().execute((connection) => commit(connection as Tx, batch));
      } catch (error) {
        const locked = isBusy(error);
        for (const write of batch) {
          if (locked && performance.now() - write.since < LOCK_TIMEOUT_MS) waiting.push(write);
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

/** Turns a broken foreign key into a `MissingRow`, and returns any other error as it is. */
const asMissingRow = (error: unknown) =>
  error instanceof Sqlite.SqliteError && error.code === 'SQLITE_CONSTRAINT_FOREIGNKEY'
    ? new MissingRow(error.message)
    : error;
