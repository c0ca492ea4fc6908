import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** A server on which tests may create databases. With it the suite runs on PostgreSQL, and without it on SQLite. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wordtrail-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function onServer(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

export const sqliteUrl = (): string => join(tempFolder(), 'wordtrail.db');

/** An empty database that lasts until the test ends. */
export async function databaseUrl(): Promise<string> {
  if (!POSTGRES) return sqliteUrl();
  const name = `wordtrail_${randomUUID().replaceAll('-', '')}`;
  await onServer(POSTGRES, `create database ${name}`);
  onTestFinished(async () => void (await onServer(POSTGRES, `drop database ${name} with (force)`)));
  return Object.assign(new URL(POSTGRES), { pathname: name }).href;
}
