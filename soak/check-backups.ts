// What a backup holds, read with none of the game's code for backups.
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { LATEST } from '../src/store/backup/formats.ts';
import type { Db } from '../src/store/db/db.ts';
import type { Guess } from './replies.ts';

const TABLES = Object.keys(LATEST.tables);
const MOST_ROWS_SHOWN = 3;

type Rows = Record<string, unknown>[];

/** The rows of each table. */
export type Contents = Map<string, Rows>;

export function readBackup(path: string): Contents {
  if (path.endsWith('.jsonl')) {
    const text = readFileSync(path, 'utf8').trim();
    const lines: { table?: string; row: Rows[number] }[] = text.split('\n').map((line) => JSON.parse(line));
    return new Map(TABLES.map((name) => [name, lines.flatMap(({ table, row }) => (table === name ? [row] : []))]));
  }
  const copy = new Sqlite(path, { readonly: true });
  const contents = new Map(TABLES.map((name) => [name, copy.prepare(`select * from "${name}"`).all() as Rows]));
  copy.close();
  return contents;
}

export async function readContents(db: Db): Promise<Contents> {
  const contents: Contents = new Map();
  for (const name of TABLES) {
    contents.set(name, (await sql<Rows[number]>`select * from ${sql.table(name)}`.execute(db)).rows);
  }
  return contents;
}

/** `guesses` had all been answered before the backup began. `boards` are those of dailies and rounds, which are never deleted. */
export function* findsLeftOut(backup: Contents, guesses: Guess[], boards: Set<string>): Iterable<string> {
  const column = (table: string, name: string) => new Map(backup.get(table)?.map((row) => [row.id, row[name]]));
  const [people, rows] = [column('players', 'externalId'), column('puzzles', 'rows')];
  const finds = new Set(
    backup
      .get('finds')
      ?.map(({ playerId, puzzleId, word }) => `${people.get(playerId)}'s ${word} on ${rows.get(puzzleId)}`),
  );
  for (const { person, replies } of guesses) {
    for (const reply of replies) {
      if (reply.kind !== 'judged' || !boards.has(reply.board)) continue;
      const acknowledged = reply.scored.map(({ word }) => `${person}'s ${word} on ${reply.board}`);
      for (const find of acknowledged.filter((one) => !finds.has(one))) yield `${find} is not in the backup`;
    }
  }
}

export function* differences(backup: Contents, restored: Contents): Iterable<string> {
  // A claim to settle a puzzle belongs to a process, so an export leaves it out.
  const asText = (rows: Rows = []) =>
    new Set(rows.map(({ claimedUntil: _, ...row }) => JSON.stringify(row, Object.keys(row).sort())));
  const onlyIn = (one: Set<string>, other: Set<string>) => [...one].filter((row) => !other.has(row));
  for (const table of TABLES) {
    const [kept, stored] = [asText(backup.get(table)), asText(restored.get(table))];
    for (const row of onlyIn(kept, stored).slice(0, MOST_ROWS_SHOWN)) yield `The restored ${table} lack ${row}`;
    for (const row of onlyIn(stored, kept).slice(0, MOST_ROWS_SHOWN)) yield `The backup's ${table} lack ${row}`;
  }
}
