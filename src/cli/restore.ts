import { resolve } from 'node:path';
import { configuredDatabase } from '../app/database.ts';
import type { Env } from '../config.ts';
import { restore } from '../store/backup/restore.ts';
import { withFix } from '../store/db/database.ts';
import { print } from './output.ts';

export async function restoreData(env: Env, backup: string): Promise<void> {
  const { url, options, file } = configuredDatabase(env);
  const kept = await withFix(url, () => restore(backup, url, options, Date.now()));
  await print(`Restored ${resolve(backup)} to ${file ?? 'the PostgreSQL database'}`);
  if (kept) await print(`What it replaced is kept as ${kept}`);
}
