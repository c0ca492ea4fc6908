import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder } from './folders.ts';
import { createDatabase, POSTGRES } from './postgres.ts';

export const sqliteUrl = (): string => join(tempFolder(), 'wordtrail.db');

/** An empty database that lasts until the test ends. */
export async function databaseUrl(): Promise<string> {
  if (!POSTGRES) return sqliteUrl();
  const { url, drop } = await createDatabase(POSTGRES);
  onTestFinished(drop);
  return url;
}
