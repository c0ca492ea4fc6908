import { createInterface } from 'node:readline';
import { databaseUrl, type Env } from '../config.ts';
import { openDatabase } from '../store/database.ts';
import { importAll } from '../store/import.ts';

export async function importData(env: Env): Promise<void> {
  const db = await openDatabase(databaseUrl(env), { patient: true });
  const rows = await importAll(db, lines()).finally(db.close);
  console.error(`Imported ${rows} rows.`);
}

/** Starts to read only when asked, since readline drops the lines that nobody is waiting for. */
async function* lines(): AsyncGenerator<string> {
  yield* createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
}
