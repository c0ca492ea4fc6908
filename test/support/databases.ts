import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createDatabase, POSTGRES } from './postgres.ts';

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wordtrail-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const sqliteUrl = (): string => join(tempFolder(), 'wordtrail.db');

/** An empty database that lasts until the test ends. */
export async function databaseUrl(): Promise<string> {
  if (!POSTGRES) return sqliteUrl();
  const { url, drop } = await createDatabase(POSTGRES);
  onTestFinished(drop);
  return url;
}
