import { existsSync, statSync } from 'node:fs';
import { type Env, SetupError } from '../config.ts';
import {
  hasGame,
  isPostgresUrl,
  type OpenOptions,
  openDatabase,
  refuseMisnamedFile,
  sqlitePath,
} from '../store/db/database.ts';
import type { Database } from '../store/db/db.ts';
import { setting } from './settings.ts';

export interface Configured {
  url: string;
  options: OpenOptions;
  /** On SQLite, the file's full path, whether or not it exists. */
  file?: string;
}

/** The database that the settings name. */
export function configuredDatabase(env: Env): Configured {
  const url = setting(env, 'DATABASE_URL');
  // Release 1.0.0 kept the setting's quotes or comment in the file's name.
  if (env.DATABASE_URL && env.DATABASE_URL !== url) refuseMisnamedFile(env.DATABASE_URL);
  if (!isPostgresUrl(url)) return { url, options: {}, file: sqlitePath(url) };
  // Reading the mode also checks it: the driver would take one that it does not know for no TLS.
  return { url, options: { hasSslMode: setting(env, 'PGSSLMODE') !== undefined } };
}

/** Refuses to begin an empty game in the place of a lost one, whose copies would then expire. */
export async function checkNotLost({ file }: Configured): Promise<void> {
  if (!file || statSync(file, { throwIfNoEntry: false })?.size) return;
  const { folderOfCopies, latestCopy } = await import('../store/backup/copies.ts');
  const latest = latestCopy(file);
  if (!latest) return;
  throw new SetupError(
    `The database file ${file} is missing or empty, but it has backups. To begin a new game, delete ${folderOfCopies(file)}. To carry on, run: wordtrail restore ${latest}`,
  );
}

/** For a backup. A mistyped path or the wrong folder must not pass for a game with nothing in it. */
export async function openGameToRead({ url, options, file }: Configured): Promise<Database> {
  const fix = file ? 'Run this in the folder that the bot runs in, or set DATABASE_URL.' : 'Check DATABASE_URL.';
  if (file && !existsSync(file)) throw new SetupError(`There is no database at ${file}. ${fix}`);
  const db = await openDatabase(url, { ...options, patient: true, toRead: true });
  if (await hasGame(db)) return db;
  await db.close();
  const name = file ? `The database at ${file}` : 'The database';
  throw new SetupError(`${name} holds no game, so there is nothing to back up. ${fix}`);
}
