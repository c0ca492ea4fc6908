// Connections to PostgreSQL. They use no session settings, which a pooler in transaction mode would refuse or lose.
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { SetupError } from '../../config.ts';
import type { Schema } from '../schema.ts';
import type { OpenOptions } from './database.ts';
import type { Db } from './db.ts';

/** This exceeds the server's own timeouts, so it is reached only if the server has vanished, as in a failover. */
const SILENCE_MS = 12_000;

const CONNECT_MS = 5000;

/** The settings that connected to a server, and whether that connection used TLS. */
export interface Route {
  config: pg.ClientConfig;
  isEncrypted: boolean;
}

/** Errors that mean the server has no TLS, has no version that this Node supports, or refuses this user over TLS. */
const NO_TLS = /does not support SSL|^(EPROTO|ERR_SSL_\w+|28000) /;

/** Connects once to find what works. By default, like `psql`, it uses TLS if offered and checks no certificate. */
export async function findRoute(url: string, { hasSslMode }: OpenOptions): Promise<Route> {
  const config = { connectionString: withTlsSpeltOut(url), connectionTimeoutMillis: CONNECT_MS };
  if (hasSslMode || /[?&]ssl\w*=/.test(url)) return tryRoute(config);
  return tryRoute({ ...config, ssl: { rejectUnauthorized: false } }).catch((error) => {
    if (!NO_TLS.test(`${error.code} ${error.message}`)) throw error;
    // If the server refuses the user both ways, the error from the TLS attempt is the more helpful.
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
  // A connection lost in use fails its query and is replaced. Without a listener, its error would end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  if (!patient) dropWhenSilent(pool, silenceMs);
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
}

/** Rewrites `sslmode` to `verify-full` where the driver treats it so anyway, to avoid the driver's long warning. */
function withTlsSpeltOut(given: string): string {
  // On an unknown `ssl=`, the driver would throw where nothing can catch the error.
  if (/[?&]ssl=(?!(true|1|0|no-verify|)(&|$))/.test(given) && !/[?&]ssl(mode|rootcert)=/.test(given)) {
    throw new SetupError('DATABASE_URL has an ssl= that is not known. Use sslmode=verify-full, or sslmode=disable.');
  }
  const url = given.replace(/(?<=[?&]sslmode=)[\w-]+/, (mode) => mode.toLowerCase());
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

/**
 * Destroys a connection that is in use and has had no traffic for `silenceMs`. A long query that sends data is safe.
 * Otherwise dead connections would fill the pool until the operating system gave up on them.
 */
function dropWhenSilent(pool: pg.Pool, silenceMs: number): void {
  const socketOf = (client: pg.PoolClient) => client.connection.stream as Socket;
  pool.on('connect', (client) => socketOf(client).on('timeout', () => socketOf(client).destroy()));
  pool.on('acquire', (client) => socketOf(client).setTimeout(silenceMs));
  pool.on('release', (_, client) => socketOf(client).setTimeout(0));
}
