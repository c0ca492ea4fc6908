// Adds each puzzle's theme. A puzzle that is already stored keeps its words and scores, and has no theme.
import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('puzzles').addColumn('themeTitle', 'text').execute();
  await db.schema
    .alterTable('puzzles')
    .addColumn('themeWords', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
}
