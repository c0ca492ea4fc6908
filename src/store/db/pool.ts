// Connections to PostgreSQL. Nothing is set for a whole session, which a pooler in transaction mode would refuse or lose.
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { SetupError } from '../../config.ts';
import type { Schema } from '../schema.ts';
import type { OpenOptions } from './database.ts';
import type { Db } from './db.ts';

/** Longer than the server's own timeouts, so it is reached only when that has gone without a word, as in a failover. */
const SILENCE_MS = 12_000;

const CONNECT_MS = 5000;

/** How to reach a server, once it is known whether that has TLS. */
export interface Route {
  config: pg.ClientConfig;
  isEncrypted: boolean;
}

/** The server has no TLS, none that this Node speaks, or takes this user only without it. */
const NO_TLS = /does not support SSL|^(EPROTO|ERR_SSL_\w+|28000) /;

/** Where nothing says how to use TLS, it is used if the server offers it, with no check of the certificate, as in `psql`. */
export async function findRoute(url: string, { hasSslMode }: OpenOptions): Promise<Route> {
  const config = { connectionString: withTlsSpeltOut(url), connectionTimeoutMillis: CONNECT_MS };
  if (hasSslMode || /[?&]ssl\w*=/.test(url)) return tryRoute(config);
  return tryRoute({ ...config, ssl: { rejectUnauthorized: false } }).catch((error) => {
    if (!NO_TLS.test(`${error.code} ${error.message}`)) throw error;
    // If the server refuses the user both ways, its answer over TLS is the one that explains.
    return tryRoute(config).catch((plain) => Promise.reject(error.code === '28000' ? error : plain));
  });
}

async function tryRoute(config: pg.ClientConfig): Promise<Route> {
  const client = new pg.Client(config).on('error', () => {});
  try {
    await client.connect();
    return { config, isEncrypted: client.connection.stream instanceof TLSSocket };
  } finally {
    await client.end();
  }
}

export function connect({ config }: Route, { patient, reportFault, silenceMs = SILENCE_MS }: OpenOptions): Db {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types, keepAlive: true, keepAliveInitialDelayMillis: 10_000 });
  pool.on('error', (error) => reportFault?.('database', error));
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
