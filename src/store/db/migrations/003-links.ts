import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('links')
    .addColumn('hash', 'text', (column) => column.notNull().primaryKey())
    .addColumn('channelId', 'bigint', partOf('channels'))
    .addColumn('playerId', 'bigint', partOf('players'))
    .addColumn('expiresAt', 'bigint', (column) => column.notNull())
    .execute();
  for (const column of ['channelId', 'playerId', 'expiresAt']) {
    await db.schema.createIndex(`links_${column}`).on('links').column(column).execute();
  }
}
