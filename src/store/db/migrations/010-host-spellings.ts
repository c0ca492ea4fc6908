// Keeps the accents that a host typed in their own words. A puzzle that is already stored has none.
import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('puzzles')
    .addColumn('hostSpellings', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
}
