import { createReadStream, existsSync, rmSync } from 'node:fs';
import { configuredDatabase } from '../app/database.ts';
import { type Env, SetupError } from '../config.ts';
import { kindOfBackup } from '../store/backup/backup-files.ts';
import { checkEmpty, importAll, linesOf } from '../store/backup/import.ts';
import { openDatabase } from '../store/db/database.ts';

export async function importData(env: Env, path = '-'): Promise<void> {
  if (path !== '-' && kindOfBackup(path) === 'copy') {
    throw new SetupError(`That is a copy of a database, and not an export. Run: wordtrail restore ${path}`);
  }
  const { url, options, file } = configuredDatabase(env);
  const isNewFile = file !== undefined && !existsSync(file);
  if (!isNewFile) {
    // Check read-only first: opening for writing would migrate a database that is about to be refused.
    const found = await openDatabase(url, { ...options, toRead: true });
    await checkEmpty(found).finally(found.close);
  }
  const db = await openDatabase(url, { ...options, patient: true });
  try {
    const rows = await importAll(db, linesOf(path === '-' ? process.stdin : createReadStream(path))).finally(db.close);
    console.error(`Imported ${rows} rows.`);
  } catch (error) {
    // Delete the new file, or the next start would take it for a game. A WAL file means another process has it open.
    if (isNewFile && !existsSync(`${file}-wal`)) rmSync(file, { force: true });
    throw error;
  }
}
