import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** A server on which databases may be created. With it the suite runs on PostgreSQL, and without it on SQLite. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;

export async function onServer(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** An empty database, or a copy of the database named `template`. */
export async function createDatabase(server: string, template = 'template1') {
  const name = `wordtrail_${randomUUID().replaceAll('-', '')}`;
  await onServer(server, `create database ${name} template ${template}`);
  return {
    name,
    url: Object.assign(new URL(server), { pathname: name }).href,
    drop: async () => void (await onServer(server, `drop database ${name} with (force)`)),
  };
}
