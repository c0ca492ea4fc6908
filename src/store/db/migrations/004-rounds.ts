// Rounds, practice and reminders.
import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column) => column.notNull();
const startingAt = (value: string | number) => (column: Column) => column.notNull().defaultTo(value);
const partOf = (table: string) => (column: Column) => column.notNull().references(`${table}.id`).onDelete('cascade');

export async function up(db: Kysely<unknown>): Promise<void> {
  const ofSeat = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('playerId', 'bigint', partOf('players'))
      .addPrimaryKeyConstraint(`${name}_key`, ['channelId', 'playerId']);
  const index = (name: string, column: string) => db.schema.createIndex(`${name}_${column}`).on(name).column(column);

  const steps = [
    db.schema.alterTable('channels').addColumn('rounds', 'text', startingAt('anyone')),
    db.schema.alterTable('puzzles').addColumn('copyOf', 'integer'),
    db.schema.alterTable('puzzles').addColumn('monthBest', 'integer'),
    // A practice can stay unsettled for ever, and must not be in the way of those that the channel plays.
    db.schema.dropIndex('puzzles_channelId_settled'),
    index('puzzles', 'channelId').where(sql<boolean>`settled = 0 and "ownerId" is null`),
    // Rounds and reminders take turns of their own, and are found without reading past a changeover's backlog.
    db.schema
      .createIndex('puzzles_rounds')
      .on('puzzles')
      .column('closesAt')
      .where(sql<boolean>`settled = 0 and kind = 'round'`),
    index('posts', 'kind').column('dueAt').where(sql.ref('changes'), '>', 0),
    db.schema.alterTable('posts').addColumn('refusal', 'text'),
    db.schema
      .alterTable('posts')
      .addColumn('playerId', 'bigint', (column) => column.references('players.id').onDelete('cascade')),
    index('posts', 'playerId').where('playerId', 'is not', null),

    ofSeat('opened').addColumn('puzzleId', 'bigint', partOf('puzzles')).addColumn('activeAt', 'bigint', required),
    index('opened', 'playerId'),
    index('opened', 'puzzleId'),

    ofSeat('roundWins').addColumn('wins', 'integer', required),
    index('roundWins', 'playerId'),

    ofSeat('reminders')
      .addColumn('time', 'integer', required)
      .addColumn('zone', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('dueAt', 'bigint', required)
      .addColumn('lastDay', 'text')
      .addColumn('lastNumber', 'integer', required)
      .addColumn('unplayed', 'integer', required),
    index('reminders', 'playerId'),
    index('reminders', 'dueAt').where(sql<boolean>`state = 'on'`),
  ];
  for (const step of steps) await step.execute();
}
