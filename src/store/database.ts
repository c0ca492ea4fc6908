import { SetupError } from '../config.ts';
import type { Database } from './schema.ts';
import { upsertSpace } from './spaces.ts';

export interface OpenOptions {
  /** For export and import, whose transactions last as long as their pipes do. */
  patient?: boolean;
  /** Refuses a database that Wordtrail has never used, and creates nothing. */
  mustExist?: boolean;
}

/** Opens a SQLite file or a `postgres://` URL, and migrates it. */
export async function openDatabase(url: string, options: OpenOptions = {}): Promise<Database> {
  const isPostgres = /^postgres(ql)?:\/\//i.test(url);
  if (!isPostgres && /^[\w+]{2,}(:|\s*=)/.test(url)) {
    throw new SetupError("DATABASE_URL is neither a file's path nor a postgres:// URL. Set it to one of those.");
  }
  try {
    return isPostgres
      ? await (await import('./postgres.ts')).openPostgres(url, options)
      : await (await import('./sqlite.ts')).openSqlite(url, options);
  } catch (error) {
    if (error instanceof SetupError || !(error instanceof Error)) throw error;
    const cause = error.message.split('\n')[0] || 'no answer';
    throw new SetupError(
      isPostgres
        ? `Cannot use the PostgreSQL database (${cause}). Check DATABASE_URL, and that the server is running.`
        : `Cannot use the database file ${url} (${cause}). Set DATABASE_URL to a file that Wordtrail can write.`,
    );
  }
}

/** Commits a write that leaves nothing behind, since a database that is full or locked can still be read. */
export const ping = (db: Database): Promise<void> =>
  db.write(async (tx) => {
    const { id } = await upsertSpace(tx, { platform: 'ping', space: '' });
    await tx.deleteFrom('spaces').where('id', '=', id).execute();
  });
