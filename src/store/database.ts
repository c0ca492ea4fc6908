import { existsSync } from 'node:fs';
import { SetupError, UNFILLED } from '../config.ts';
import type { Database } from './db.ts';
import { upsertSpace } from './spaces.ts';

export interface OpenOptions {
  /** For export and import, whose transactions last as long as their pipes do. */
  patient?: boolean;
  /** Refuses a database that Wordtrail has never used, and creates nothing. */
  mustExist?: boolean;
  /** How long a PostgreSQL connection may be silent while in use before it is cut. */
  silenceMs?: number;
  /** Is told of a connection that was lost while idle. */
  report?(stage: string, error: unknown): void;
}

/** What SQLite would take for the name of a new file, though it is meant as something else. */
const NOT_A_PATH: [RegExp, fault: string][] = [
  [/\$[{(\w]|\{\{|%\w+%/, UNFILLED],
  [/^(sqlite3?|file):/i, "names a SQLite file by a URL. Set it to the file's path alone, like /data/wordtrail.db."],
  [
    /^(?![a-z]:[\\/]|:memory:$)[^/\\]*[:=@<"']/i,
    "is neither a file's path nor a postgres:// URL. Set it to one like wordtrail.db or postgres://user@host:5432/database.",
  ],
];

export const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url);

/** Whether a SQLite file of this name has been played in. */
export const holdsGame = async (path: string): Promise<boolean> =>
  existsSync(path) && (await import('./sqlite.ts')).hasChannels(path);

/** Opens a SQLite file or a `postgres://` URL, and migrates it. */
export async function openDatabase(url: string, options: OpenOptions = {}): Promise<Database> {
  const isPostgres = isPostgresUrl(url);
  try {
    if (isPostgres) return await (await import('./postgres.ts')).openPostgres(url, options);
    const [, fault] = NOT_A_PATH.find(([pattern]) => pattern.test(url)) ?? [];
    if (fault && !(await holdsGame(url))) throw new SetupError(`DATABASE_URL ${fault}`);
    return await (await import('./sqlite.ts')).openSqlite(url, options);
  } catch (error) {
    if (error instanceof SetupError || !(error instanceof Error)) throw error;
    const { postgresFault, sqliteFault } = await import('./faults.ts');
    throw new SetupError(isPostgres ? postgresFault(url, error) : sqliteFault(url, error));
  }
}

/** Commits a write that leaves nothing behind, since a database that is full or locked can still be read. */
export const ping = (db: Database): Promise<void> =>
  db.write(async (tx) => {
    const { id } = await upsertSpace(tx, { platform: 'ping', space: '' });
    await tx.deleteFrom('spaces').where('id', '=', id).execute();
  });
