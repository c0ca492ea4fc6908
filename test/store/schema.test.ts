// What a new table or column must not forget, checked against a database that has had every migration.
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { LATEST } from '../../src/store/backup/formats.ts';
import { openDatabase } from '../../src/store/db/database.ts';
import { SETTER_TABLES } from '../../src/store/schema.ts';
import { sqliteUrl } from '../support/databases.ts';

const NOT_EXPORTED = /^(kysely_migration|receipts|heartbeats|spans|roundWins|links)\.|^puzzles\.claimedUntil$/;

async function migrated() {
  const db = await openDatabase(sqliteUrl());
  onTestFinished(db.close);
  const tables = await db.read.introspection.getTables();
  const columns = tables.flatMap((table) => table.columns.map(({ name }) => `${table.name}.${name}`));
  return { db: db.read, columns };
}

test('an export holds every column, apart from those that are left out on purpose', async () => {
  const { columns } = await migrated();
  const exported = Object.entries(LATEST.tables).flatMap(([table, { shape }]) =>
    Object.keys(shape).map((name) => `${table}.${name}`),
  );
  expect(exported.sort()).toEqual(columns.filter((column) => !NOT_EXPORTED.test(column)).sort());
});

test('every column that names a space, channel, player or puzzle follows its deletion', async () => {
  const { db, columns } = await migrated();
  const { rows } = await sql`select tables.name || '.' || keys."from" as name
    from sqlite_master as tables, pragma_foreign_key_list(tables.name) as keys
    where on_delete in ('CASCADE', 'SET NULL')`.execute(db);
  const following = rows.map(({ name }) => name);
  const references = columns.filter((column) => /\.(\w+(?<!external|call)Id|setBy)$/.test(column));
  expect(references).toContain('reminders.playerId');
  expect(references.filter((column) => !following.includes(column))).toEqual([]);
});

test('a table that names a setter is listed as one, so that forgetting and merging players reach it', async () => {
  const { columns } = await migrated();
  const expected = SETTER_TABLES.flatMap((table) => [`${table}.setBy`, `${table}.setByHash`]);
  expect(columns.filter((column) => column.includes('.setBy')).sort()).toEqual(expected.sort());
});
