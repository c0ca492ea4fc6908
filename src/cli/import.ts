import { createReadStream } from 'node:fs';
import { type Env, SetupError } from '../config.ts';
import { kindOfBackup } from '../store/backup-files.ts';
import { openDatabase } from '../store/database.ts';
import { importAll, linesOf } from '../store/import.ts';
import { configuredDatabase } from './database.ts';

export async function importData(env: Env, path = '-'): Promise<void> {
  if (path !== '-' && kindOfBackup(path) === 'copy') {
    throw new SetupError(`That is a copy of a database, and not an export. Run: wordtrail restore ${path}`);
  }
  const { url, options } = await configuredDatabase(env);
  const db = await openDatabase(url, { ...options, patient: true });
  const rows = await importAll(db, linesOf(path === '-' ? process.stdin : createReadStream(path))).finally(db.close);
  console.error(`Imported ${rows} rows.`);
}
