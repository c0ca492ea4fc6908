import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery } from 'kysely';
import pg from 'pg';
import type { OpenOptions } from './database.ts';
import { CommitInDoubt, type Database, type Db, LOCK_PATIENCE_MS, type PuzzleTx, type Tx } from './db.ts';
import { checkVersion, isLatest, migrate } from './migrate.ts';
import { connect } from './pool.ts';

const IDLE_MS = 10_000;
/** Long enough for another process to commit its moves. */
const TRY_MS = 100;
const BETWEEN_TRIES_MS = 300;
const LOCK_NOT_AVAILABLE = '55P03';
/** Kysely's own, which a process of the first release takes. */
const MIGRATION_LOCK = '3853314791062309107';

/** The server enforces the timeouts: a query abandoned by the client would leave its transaction open in the pool. */
const beginWaiting = (lockMs: number) =>
  `begin; set local lock_timeout = ${lockMs}; set local idle_in_transaction_session_timeout = ${IDLE_MS}`;

export async function openPostgres(url: string, options: OpenOptions): Promise<Database> {
  const isNew = await bringUpToDate(url, options);
  const read = connect(url, options);
  const begin = options.patient ? 'begin' : beginWaiting(LOCK_PATIENCE_MS);
  const db: Database = {
    dialect: 'postgres',
    isNew,
    read,
    write: (work) => transact(read, begin, work),
    writePuzzles: (ids, work) => writePuzzles(read, ids, work),
    snapshot: (work) => read.transaction().setIsolationLevel('repeatable read').execute(work),
    close: () => read.destroy(),
  };
  // An export may be from a replica. Anything else must find out now if it could not write.
  if (!options.mustExist) await tryWriting(db);
  return db;
}

/** Says whether the database was new. It has no timeouts, since processes that start together queue here. */
async function bringUpToDate(url: string, options: OpenOptions): Promise<boolean> {
  const db = connect(url, { ...options, patient: true });
  try {
    const version = await checkVersion(db, 'postgres', options.mustExist);
    const begin = `begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
    if (!isLatest(version)) await transact(db, begin, (tx) => migrate(tx, 'postgres', version));
    return version.applied.length === 0;
  } finally {
    await db.destroy();
  }
}

async function tryWriting(db: Database): Promise<void> {
  try {
    await db.write((tx) => tx.deleteFrom('receipts').where('callId', '=', '').execute());
  } catch (error) {
    await db.close();
    throw error;
  }
}

/** It waits for a lock in short tries with no connection held between them, so locked puzzles cannot fill the pool. */
async function writePuzzles<T>(db: Db, puzzleIds: number[], work: (tx: PuzzleTx) => Promise<T>): Promise<T> {
  // Statements can share a round trip only if they have no parameters, so the ids are written into it.
  const begin = `${beginWaiting(TRY_MS)};
    select from puzzles where id in (${puzzleIds.map(BigInt).join()}) order by id for no key update`;
  const giveUpAt = performance.now() + (puzzleIds.length > 1 ? 0 : LOCK_PATIENCE_MS);
  for (;;) {
    try {
      return await transact(db, begin, work);
    } catch (error) {
      const isLocked = error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE;
      if (!isLocked || performance.now() >= giveUpAt) throw error;
    }
    await sleep(BETWEEN_TRIES_MS);
  }
}

const transact = <Held extends Tx, T>(db: Db, begin: string, work: (tx: Held) => Promise<T>): Promise<T> =>
  db.connection().execute(async (connection) => {
    const run = (text: string) => connection.executeQuery(CompiledQuery.raw(text));
    let result: T;
    try {
      await run(begin);
      result = await work(connection as Held);
    } catch (error) {
      // Only a lost connection cannot roll back, and the server does that itself. The first error says more.
      await Promise.allSettled([run('rollback')]);
      throw error;
    }
    await run('commit').catch((cause) => {
      const wasRefused = cause instanceof pg.DatabaseError && cause.severity === 'ERROR';
      throw wasRefused ? cause : new CommitInDoubt('The connection was lost during a commit', { cause });
    });
    return result;
  });
