import { sql } from 'kysely';
import { SetupError } from '../../config.ts';
import type { Database, Db } from '../db/db.ts';
import type { Row } from '../schema.ts';
import { type ExportedTable, FORMATS } from './formats.ts';

const PAGE = 1000;

/** Each exported table's primary key, by which its rows are ordered and paged. */
const KEYS: { [Table in ExportedTable]: (keyof Row<Table> & string)[] } = {
  spaces: ['id'],
  channels: ['id'],
  players: ['id'],
  puzzles: ['id'],
  scores: ['puzzleId', 'playerId'],
  finds: ['puzzleId', 'playerId', 'word'],
  totals: ['channelId', 'playerId'],
  posts: ['id'],
  allowed: ['channelId', 'word'],
  results: ['puzzleId', 'playerId'],
  forgotten: ['puzzleId', 'hash'],
  opened: ['channelId', 'playerId'],
  reminders: ['channelId', 'playerId'],
  customs: ['id'],
  exclusions: ['id'],
  hosts: ['channelId', 'playerId'],
  seasons: ['channelId', 'firstNumber'],
  endings: ['channelId', 'name'],
  teams: ['id'],
  teamMembers: ['channelId', 'playerId'],
  teamEntries: ['id'],
  teamScores: ['teamId', 'span'],
  honours: ['puzzleId', 'playerId'],
  suggestions: ['channelId', 'playerId', 'word'],
};

/**
 * Passes `consume` the export, a page of lines at a time, from one snapshot. The export is in the database's own
 * format, so the release that wrote the database can import it too.
 */
export const exportAll = (db: Database, consume: (pages: AsyncIterable<string>) => Promise<void>): Promise<void> =>
  db.snapshot((snapshot) => consume(pagesOfLines(snapshot, db.format)));

/** Writes one line of JSON in ASCII, which survives a shell that converts its output to another code page. */
const jsonLine = (value: object) =>
  `${JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;

async function* pagesOfLines(db: Db, version: number): AsyncGenerator<string> {
  const format = FORMATS[version];
  if (!format) throw new SetupError('The database is from between two releases. Start the bot once to upgrade it.');
  let count = 0;
  yield jsonLine({ wordtrail: version });
  for (const [table, { shape }] of Object.entries(format.tables)) {
    for await (const rows of pagesOfRows(db, table as ExportedTable, Object.keys(shape))) {
      count += rows.length;
      yield rows.map((row) => jsonLine({ table, row })).join('');
    }
  }
  yield jsonLine({ end: count });
}

async function* pagesOfRows(db: Db, table: ExportedTable, names: string[]): AsyncGenerator<object[]> {
  const list = (columns: string[]) => sql.join(columns.map((name) => sql.ref(name)));
  const [columns, key] = [list(names), list(KEYS[table])];
  let after = sql``;
  for (;;) {
    const { rows } = await sql<Record<string, unknown>>`
      select ${columns} from ${sql.table(table)} ${after} order by ${key} limit ${PAGE}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = sql`where (${key}) > (${sql.join(KEYS[table].map((column) => last[column]))})`;
  }
}
