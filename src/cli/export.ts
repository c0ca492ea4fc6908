import { pipeline } from 'node:stream/promises';
import { databaseUrl, type Env } from '../config.ts';
import { openDatabase } from '../store/database.ts';
import { exportAll } from '../store/export.ts';

export async function exportData(env: Env): Promise<void> {
  // A mistyped path must not pass for a backup of an empty game.
  const db = await openDatabase(databaseUrl(env), { patient: true, mustExist: true });
  await exportAll(db, (pages) => pipeline(pages, process.stdout, { end: false })).finally(db.close);
}
