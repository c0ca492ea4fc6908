import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { OpenOptions } from './database.ts';
import { checkVersion, migrate } from './migrate.ts';
import type { Database, Db, Schema } from './schema.ts';

/** Enforced by the server: a query abandoned by the client would leave its transaction open in the pool. */
const TIMEOUTS = { lock_timeout: 2000, idle_in_transaction_session_timeout: 10_000 };
/** Longer than those, so it is reached only when the server has gone without a word, as in a failover. */
const SILENCE_MS = 12_000;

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
    write: (work) => read.transaction().execute(work),
    snapshot: (work) => read.transaction().setIsolationLevel('repeatable read').execute(work),
    close: () => read.destroy(),
  };
}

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

/** Otherwise dead connections would fill the pool until the operating system gave up on them. */
function dropWhenSilent(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) =>
    timers.set(
      client,
      setTimeout(() => client.connection.stream.destroy(), SILENCE_MS),
    ),
  );
  pool.on('release', (_, client) => clearTimeout(timers.get(client)));
}
