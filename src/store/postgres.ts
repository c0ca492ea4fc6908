import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { OpenOptions } from './database.ts';
import { checkVersion, migrate } from './migrate.ts';
import {
  CommitInDoubt,
  type Database,
  type Db,
  LOCK_PATIENCE_MS,
  type PuzzleTx,
  type Schema,
  type Tx,
} from './schema.ts';

/** Enforced by the server: a query abandoned by the client would leave its transaction open in the pool. */
const TIMEOUTS = { lock_timeout: LOCK_PATIENCE_MS, idle_in_transaction_session_timeout: 10_000 };
/** Longer than those, so it is reached only when the server has gone without a word, as in a failover. */
const SILENCE_MS = 12_000;
/** Long enough for another process to commit its moves. */
const TRY_MS = 100;
const BETWEEN_TRIES_MS = 300;
const LOCK_NOT_AVAILABLE = '55P03';

export async function openPostgres(url: string, { patient, mustExist }: OpenOptions): Promise<Database> {
  // With no timeouts, since processes that start together queue for the migrator's lock.
  const migrating = connect(url, true);
  try {
    await checkVersion(migrating, mustExist);
    await migrate(migrating, 'postgres');
  } finally {
    await migrating.destroy();
  }
  const read = connect(url, patient);
  return {
    dialect: 'postgres',
    read,
    write: (work) => transact(read, 'begin', work),
    writePuzzles: (ids, work) => writePuzzles(read, ids, work),
    snapshot: (work) => read.transaction().setIsolationLevel('repeatable read').execute(work),
    close: () => read.destroy(),
  };
}

/** It waits for a lock in short tries with no connection held between them, so locked puzzles cannot fill the pool. */
async function writePuzzles<T>(db: Db, puzzleIds: number[], work: (tx: PuzzleTx) => Promise<T>): Promise<T> {
  // Statements can share a round trip only if they have no parameters, so the ids are written into it.
  const begin = `begin; set local lock_timeout = ${TRY_MS};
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

function connect(connectionString: string, patient = false): Db {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 5000,
    ...(!patient && TIMEOUTS),
  });
  // A lost connection fails its query and is replaced. Unheard, its error event would end the process.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  if (!patient) dropWhenSilent(pool);
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
}

/**
 * Cuts a connection on which nothing has moved for too long while in use, however long it has been in use.
 * Otherwise dead connections would fill the pool until the operating system gave up on them.
 */
function dropWhenSilent(pool: pg.Pool): void {
  const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket;
  pool.on('connect', (client) => socketOf(client).on('timeout', () => socketOf(client).destroy()));
  pool.on('acquire', (client) => socketOf(client).setTimeout(SILENCE_MS));
  pool.on('release', (_, client) => socketOf(client).setTimeout(0));
}
