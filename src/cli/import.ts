import type { Env } from '../config.ts';
import { importAll, LONGEST_LINE } from '../store/import.ts';
import { openConfigured } from './database.ts';

/** A last `\r` waits for the next chunk, which may begin with its `\n`. */
const LINE_END = /\r?\n|\r(?=[^\n])/;

export async function importData(env: Env): Promise<void> {
  const db = await openConfigured(env, { patient: true });
  const rows = await importAll(db, lines()).finally(db.close);
  console.error(`Imported ${rows} rows.`);
}

/** It stops within a line that is too long, all of which readline would hold. */
async function* lines(): AsyncGenerator<string> {
  let unended = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const ended = (unended + chunk).split(LINE_END);
    unended = ended.pop() ?? '';
    yield* ended;
    if (unended.length > LONGEST_LINE) break;
  }
  if (unended) yield unended;
}
