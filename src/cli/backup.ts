import { existsSync } from 'node:fs';
import { configuredDatabase, openGameToRead } from '../app/database.ts';
import { type Env, SetupError } from '../config.ts';
import { dayOf, deleteOldCopies, keepCopy, momentOf, pathOfCopy } from '../store/backup/copies.ts';
import { folderOfCopies, withFix } from '../store/db/database.ts';
import { connectToRead } from '../store/db/sqlite-connection.ts';
import { print } from './output.ts';

/** Copies the SQLite file. A day's first copy is its daily backup, and later copies get names of their own. */
export async function backup(env: Env, clock: () => number): Promise<void> {
  const configured = configuredDatabase(env);
  const { url, file } = configured;
  if (!file) throw new SetupError('Copies are made only of SQLite files. On PostgreSQL, run: wordtrail export FILE');
  await (await openGameToRead(configured)).close();

  const now = clock();
  const daily = pathOfCopy(file, `daily-${dayOf(now)}`);
  const path = existsSync(daily) ? pathOfCopy(file, `copy-${momentOf(now)}`) : daily;
  await withFix(url, async () => {
    const source = connectToRead(file).file;
    try {
      keepCopy(source, path);
    } catch (error) {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      throw new SetupError(`Cannot copy the database (${error.message}). Let this user write ${folderOfCopies(file)}`);
    } finally {
      source.close();
    }
  });
  // Delete old copies only after a success, so that a bot whose backups fail keeps its last good ones.
  deleteOldCopies(file, now);
  await print(path);
}
