// What is needed to delete data in time, to post and open direct messages once, and to know whether a bot is running.
import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const index = (table: string, column: string) => db.schema.createIndex(`${table}_${column}`).on(table).column(column);

  const steps = [
    db.schema.alterTable('spaces').addColumn('calledAt', 'bigint'),
    db.schema.alterTable('spaces').addColumn('checkedAt', 'bigint', (column) => column.notNull().defaultTo(0)),
    index('spaces', 'platform').column('checkedAt').where(sql.ref('removedAt'), 'is', null),
    db.schema.alterTable('channels').addColumn('deletedAt', 'bigint'),
    index('channels', 'deletedAt').where('deletedAt', 'is not', null),
    // Recounting wins reads only the top of each puzzle's table.
    index('results', 'puzzleId').column('place'),
    db.schema.alterTable('posts').addColumn('cancelled', 'integer', (column) => column.notNull().defaultTo(0)),
    db.schema.alterTable('players').addColumn('directChannel', 'text'),
    db.schema
      .createTable('heartbeats')
      .addColumn('process', 'text', (column) => column.notNull().primaryKey())
      .addColumn('at', 'bigint', (column) => column.notNull()),
  ];
  for (const step of steps) await step.execute();
}
