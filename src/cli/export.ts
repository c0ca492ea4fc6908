import { pipeline } from 'node:stream/promises';
import type { Env } from '../config.ts';
import { exportAll } from '../store/export.ts';
import { openConfigured } from './database.ts';

export async function exportData(env: Env): Promise<void> {
  // A mistyped path must not pass for a backup of an empty game.
  const db = await openConfigured(env, { patient: true, mustExist: true });
  await exportAll(db, (pages) => pipeline(pages, process.stdout, { end: false })).finally(db.close);
}
