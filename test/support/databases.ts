import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import { tempFolder } from './folders.ts';
import { createDatabase, POSTGRES } from './postgres.ts';
import { startProxy } from './proxy.ts';

export const sqliteUrl = (): string => join(tempFolder(), 'wordtrail.db');

async function postgresUrl(server: string, template?: string): Promise<string> {
  const { url, drop } = await createDatabase(server, template);
  onTestFinished(drop);
  return url;
}

function withoutTls(address: string): string {
  const url = new URL(address);
  url.searchParams.set('sslmode', 'disable');
  return url.href;
}

/** An empty database, with no tables, that lasts until the test ends. */
export const databaseUrl = async (): Promise<string> => (POSTGRES ? postgresUrl(POSTGRES) : sqliteUrl());

/** Quicker, for a test that is not about opening a database: on PostgreSQL it has its tables already, and no TLS. */
export const gameDatabaseUrl = async (): Promise<string> =>
  POSTGRES ? withoutTls(await postgresUrl(POSTGRES, inject('postgresTemplate'))) : sqliteUrl();

/** Lets the database be read but not written, until the returned function is called. */
export async function holdWrites(url: string): Promise<() => Promise<unknown>> {
  if (!POSTGRES) {
    const other = new Sqlite(url).exec('begin immediate');
    return async () => other.close();
  }
  const other = new pg.Client(url);
  await other.connect();
  await other.query('begin; lock table spaces, puzzles, players, receipts in exclusive mode');
  return () => other.end();
}

/** A way to an empty PostgreSQL database that lasts until the test ends. The proxy must be able to read what passes. */
export async function proxiedDatabase(roundTripMs = 0) {
  const proxy = await startProxy(withoutTls(await databaseUrl()), roundTripMs);
  onTestFinished(proxy.stop);
  return proxy;
}
