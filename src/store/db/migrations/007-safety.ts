// Adds what is needed to delete data on time, avoid duplicate posts, reuse direct channels and detect a running bot.
import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const index = (table: string, column: string) => db.schema.createIndex(`${table}_${column}`).on(table).column(column);

  const steps = [
    db.schema.alterTable('spaces').addColumn('calledAt', 'bigint'),
    db.schema.alterTable('spaces').addColumn('checkedAt', 'bigint', (column) => column.notNull().defaultTo(0)),
    index('spaces', 'platform').column('checkedAt').where(sql.ref('removedAt'), 'is', null),
    db.schema.alterTable('channels').addColumn('deletedAt', 'bigint'),
    index('channels', 'deletedAt').where('deletedAt', 'is not', null),
    // This index lets a recount of wins read only each puzzle's top places.
    index('results', 'puzzleId').column('place'),
    db.schema.alterTable('posts').addColumn('cancelled', 'integer', (column) => column.notNull().defaultTo(0)),
    db.schema.alterTable('reminders').addColumn('directChannel', 'text'),
    db.schema
      .createTable('heartbeats')
      .addColumn('process', 'text', (column) => column.notNull().primaryKey())
      .addColumn('at', 'bigint', (column) => column.notNull()),
  ];
  for (const step of steps) await step.execute();
}
