import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { tempFolder } from './folders.ts';
import { createDatabase, POSTGRES } from './postgres.ts';
import { startProxy } from './proxy.ts';

export const sqliteUrl = (): string => join(tempFolder(), 'wordtrail.db');

/** An empty database that lasts until the test ends. */
export async function databaseUrl(): Promise<string> {
  if (!POSTGRES) return sqliteUrl();
  const { url, drop } = await createDatabase(POSTGRES);
  onTestFinished(drop);
  return url;
}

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

/** A way to an empty PostgreSQL database that lasts until the test ends. */
export async function proxiedDatabase(roundTripMs = 0) {
  const proxy = await startProxy(await databaseUrl(), roundTripMs);
  onTestFinished(proxy.stop);
  return proxy;
}
