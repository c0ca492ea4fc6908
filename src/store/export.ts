import { sql } from 'kysely';
import { FORMAT, TABLE_NAMES, TABLES, type Table } from './archive.ts';
import type { Database, Db } from './schema.ts';

const PAGE = 1000;

/** Hands `consume` the archive, a page of lines at a time, all as of one moment. */
export const exportArchive = (db: Database, consume: (pages: AsyncIterable<string>) => Promise<void>): Promise<void> =>
  db.snapshot((tx) => consume(archive(tx)));

async function* archive(tx: Db): AsyncGenerator<string> {
  const line = (value: object) => `${JSON.stringify(value)}\n`;
  let count = 0;
  yield line({ wordtrail: FORMAT });
  for (const table of TABLE_NAMES) {
    for await (const rows of pages(tx, table)) {
      count += rows.length;
      yield rows.map((row) => line({ table, row })).join('');
    }
  }
  yield line({ end: count });
}

async function* pages(tx: Db, table: Table): AsyncGenerator<object[]> {
  const { key } = TABLES[table];
  const columns = sql.join(key.map((column) => sql.ref(column)));
  let after = sql``;
  for (;;) {
    const page = sql<
      Record<string, unknown>
    >`select * from ${sql.table(table)} ${after} order by ${columns} limit ${PAGE}`;
    const { rows } = await page.execute(tx);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}
