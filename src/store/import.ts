import { sql } from 'kysely';
import { z } from 'zod';
import { SetupError } from '../config.ts';
import { FORMAT, parseJson, TABLE_NAMES, TABLES, type Table } from './archive.ts';
import type { Database, Db, Row } from './schema.ts';

const BATCH = 500;

const Header = z.object({ wordtrail: z.int() });
const Line = z.union([z.object({ end: z.int() }), z.object({ table: z.enum(TABLE_NAMES), row: z.unknown() })]);

interface Numbered {
  number: number;
  table: Table;
  row: Row<Table>;
}

const refusal = (cause: string) => new SetupError(`${cause} Nothing was imported.`);

/** All or nothing, into an empty database. Returns the number of rows. */
export const importArchive = (db: Database, lines: AsyncIterable<string>): Promise<number> =>
  db.write(async (tx) => {
    // Every other row hangs from a space.
    if (db.dialect === 'postgres') await sql`lock table spaces in exclusive mode`.execute(tx);
    if (await tx.selectFrom('spaces').select('id').limit(1).executeTakeFirst()) {
      throw refusal('The database is not empty. Point DATABASE_URL at a new one.');
    }
    let count = 0;
    let batch: Numbered[] = [];
    for await (const next of readRows(lines)) {
      if (batch.length === BATCH || batch[0]?.table !== next.table) {
        await insert(tx, batch);
        batch = [];
      }
      batch.push(next);
      count++;
    }
    await insert(tx, batch);
    if (db.dialect === 'postgres') await advanceIds(tx);
    return count;
  });

async function* readRows(lines: AsyncIterable<string>): AsyncGenerator<Numbered> {
  let expecting: 'header' | 'rows' | 'nothing' = 'header';
  let number = 0;
  let count = 0;
  for await (const text of lines) {
    number++;
    if (!text.trim()) continue;
    const value = parseJson(text.trim());
    if (expecting === 'nothing') throw refusal(`Line ${number} comes after the end of the export.`);
    if (expecting === 'header') {
      const format = Header.safeParse(value).data?.wordtrail;
      if (!format) throw refusal(`Line ${number} is not the start of a Wordtrail export in UTF-8.`);
      if (format > FORMAT) throw refusal('The export is from a newer release. Upgrade Wordtrail to import it.');
      expecting = 'rows';
      continue;
    }
    if (value === undefined) throw refusal(`Line ${number} is not JSON: the file is damaged or cut off.`);
    const line = Line.safeParse(value).data;
    if (!line) throw refusal(`Line ${number} is not a row of any Wordtrail table.`);
    if ('end' in line) {
      if (line.end !== count) throw refusal(`Line ${number} counts ${line.end} rows, but the file holds ${count}.`);
      expecting = 'nothing';
      continue;
    }
    const { data: row, error } = TABLES[line.table].row.safeParse(line.row);
    const issue = error?.issues[0];
    if (!row)
      throw refusal(`Line ${number} has a bad ${[line.table, ...(issue?.path ?? [])].join('.')} (${issue?.message}).`);
    count++;
    yield { number, table: line.table, row };
  }
  if (expecting === 'header') throw refusal('The input is empty. Run: wordtrail import < FILE.');
  if (expecting === 'rows') throw refusal(`The file is cut off after line ${number}. Export it again.`);
}

/** A batch that the database refuses is tried again row by row, to name the line at fault. */
async function insert(tx: Db, batch: Numbered[]): Promise<void> {
  const [first] = batch;
  if (!first) return;
  await sql`savepoint batch`.execute(tx);
  try {
    await tx
      .insertInto(first.table)
      .values(batch.map(({ row }) => row))
      .execute();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const stop = refusal(`The database refused line ${first.number} (${cause}).`);
    if (batch.length === 1) throw stop;
    await sql`rollback to batch`.execute(tx).catch(() => Promise.reject(stop));
    for (const one of batch) await insert(tx, [one]);
  }
  await sql`release batch`.execute(tx);
}

/** PostgreSQL does not notice ids that it did not hand out. */
async function advanceIds(tx: Db): Promise<void> {
  for (const table of TABLE_NAMES.filter((name) => TABLES[name].key[0] === 'id')) {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), max(id)) from ${sql.table(table)}`.execute(tx);
  }
}
