import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { configuredDatabase, openGameToRead } from '../app/database.ts';
import type { Env } from '../config.ts';
import { checkMayOverwrite, exportToFile } from '../store/backup/backup-files.ts';
import { exportAll } from '../store/backup/export.ts';

export async function exportData(env: Env, path = '-'): Promise<void> {
  if (path !== '-') checkMayOverwrite(path);
  const db = await openGameToRead(configuredDatabase(env));
  if (path === '-') return exportAll(db, (pages) => pipeline(pages, process.stdout, { end: false })).finally(db.close);
  await exportToFile(db, path).finally(db.close);
  console.error(`Exported to ${resolve(path)}`);
}
