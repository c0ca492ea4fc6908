import { sql } from 'kysely';
import type { Database, Db } from './db.ts';
import { type ExportedTable, LATEST } from './formats.ts';
import type { Row } from './schema.ts';

const PAGE = 1000;

/** What each table is ordered and paged by. */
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
};

/** Hands `consume` the export, a page of lines at a time, all as of one moment. */
export const exportAll = (db: Database, consume: (pages: AsyncIterable<string>) => Promise<void>): Promise<void> =>
  db.snapshot((moment) => consume(pagesOfLines(moment)));

async function* pagesOfLines(db: Db): AsyncGenerator<string> {
  const line = (value: object) => `${JSON.stringify(value)}\n`;
  let count = 0;
  yield line({ wordtrail: LATEST.version });
  for (const table of Object.keys(LATEST.tables) as ExportedTable[]) {
    for await (const rows of pagesOfRows(db, table)) {
      count += rows.length;
      yield rows.map((row) => line({ table, row })).join('');
    }
  }
  yield line({ end: count });
}

async function* pagesOfRows(db: Db, table: ExportedTable): AsyncGenerator<object[]> {
  const list = (names: string[]) => sql.join(names.map((name) => sql.ref(name)));
  const [columns, key] = [list(Object.keys(LATEST.tables[table].shape)), list(KEYS[table])];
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
