// Connections to PostgreSQL. Nothing is set for a whole session, which a pooler in transaction mode would refuse or lose.
import type { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { SetupError } from '../config.ts';
import type { OpenOptions } from './database.ts';
import type { Db } from './db.ts';
import type { Schema } from './schema.ts';

/** Longer than the server's own timeouts, so it is reached only when that has gone without a word, as in a failover. */
const SILENCE_MS = 12_000;

export function connect(url: string, { patient, report, silenceMs = SILENCE_MS }: OpenOptions): Db {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: withTlsSpeltOut(url),
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 5000,
  });
  pool.on('error', (error) => report?.('database', error));
  // A connection that is lost while in use fails its query, and is replaced. Unheard, its event would end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  if (!patient) dropWhenSilent(pool, silenceMs);
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
}

/** The driver checks the certificate in every mode that has TLS, but prints a page of warning unless that is spelt out. */
function withTlsSpeltOut(given: string): string {
  // The driver would throw where nothing can catch it.
  if (/[?&]ssl=(?!(true|1|0|no-verify|)(&|$))/.test(given) && !/[?&]ssl(mode|rootcert)=/.test(given)) {
    throw new SetupError('DATABASE_URL has an ssl= that is not known. Use sslmode=verify-full, or sslmode=disable.');
  }
  const url = given.replace(/(?<=[?&]sslmode=)[\w-]+/, (mode) => mode.toLowerCase());
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

/**
 * Cuts a connection on which nothing has moved for too long while in use, however long it has been in use.
 * Otherwise dead connections would fill the pool until the operating system gave up on them.
 */
function dropWhenSilent(pool: pg.Pool, silenceMs: number): void {
  const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket;
  pool.on('connect', (client) => socketOf(client).on('timeout', () => socketOf(client).destroy()));
  pool.on('acquire', (client) => socketOf(client).setTimeout(silenceMs));
  pool.on('release', (_, client) => socketOf(client).setTimeout(0));
}
