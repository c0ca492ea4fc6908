import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Env } from '../config.ts';
import { checkMayOverwrite, exportToFile } from '../store/backup-files.ts';
import { exportAll } from '../store/export.ts';
import { configuredDatabase, openGameToRead } from './database.ts';

export async function exportData(env: Env, path = '-'): Promise<void> {
  if (path !== '-') checkMayOverwrite(path);
  const db = await openGameToRead(await configuredDatabase(env));
  if (path === '-') return exportAll(db, (pages) => pipeline(pages, process.stdout, { end: false })).finally(db.close);
  await exportToFile(db, path).finally(db.close);
  console.error(`Exported to ${resolve(path)}`);
}
