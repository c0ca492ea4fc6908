import type { Env } from '../config.ts';
import { holdsGame, isPostgresUrl, type OpenOptions, openDatabase } from '../store/database.ts';
import type { Database } from '../store/db.ts';
import { setting } from './settings.ts';

export async function databaseUrl(env: Env): Promise<string> {
  const [url, asGiven = url] = [setting(env, 'DATABASE_URL'), env.DATABASE_URL];
  // The first release took quotes or a comment for part of a file's name.
  return asGiven !== url && (await holdsGame(asGiven)) ? asGiven : url;
}

export async function openConfigured(env: Env, options: OpenOptions = {}): Promise<Database> {
  const url = await databaseUrl(env);
  // The driver would take a mode that it does not know for no TLS.
  if (isPostgresUrl(url)) setting(env, 'PGSSLMODE');
  return openDatabase(url, options);
}
