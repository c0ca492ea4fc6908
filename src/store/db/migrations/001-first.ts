import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column) => column.notNull();
const startingAt = (value: string | number) => (column: Column) => column.notNull().defaultTo(value);
const partOf = (table: string) => (column: Column) => column.notNull().references(`${table}.id`).onDelete('cascade');

export async function up(db: Kysely<unknown>, dialect: 'sqlite' | 'postgres'): Promise<void> {
  const table = (name: string) => db.schema.createTable(name);
  const tableWithId = (name: string) =>
    dialect === 'sqlite'
      ? table(name).addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
      : table(name).addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity());
  const keyedTable = (name: string) => (dialect === 'sqlite' ? table(name).modifyEnd(sql`without rowid`) : table(name));
  const index = (name: string, columns: string[]) =>
    db.schema
      .createIndex(`${name}_${columns.join('_')}`)
      .on(name)
      .columns(columns);

  const steps = [
    tableWithId('spaces')
      .addColumn('platform', 'text', required)
      .addColumn('externalId', 'text', required)
      .addColumn('removedAt', 'bigint')
      .addColumn('installation', 'text')
      .addColumn('installedAt', 'bigint')
      .addColumn('editAfter', 'bigint', startingAt(0))
      .addUniqueConstraint('spaces_key', ['platform', 'externalId']),
    index('spaces', ['removedAt']),

    tableWithId('channels')
      .addColumn('spaceId', 'bigint', partOf('spaces'))
      .addColumn('externalId', 'text', required)
      .addColumn('time', 'integer')
      .addColumn('zone', 'text')
      .addColumn('days', 'text', startingAt('daily'))
      .addColumn('size', 'integer', startingAt(5))
      .addColumn('posts', 'text')
      .addColumn('host', 'text')
      .addColumn('paused', 'text')
      .addColumn('idle', 'integer', startingAt(0))
      .addColumn('nextBoard', 'text')
      .addColumn('dueAt', 'bigint')
      .addColumn('editAfter', 'bigint', startingAt(0))
      .addUniqueConstraint('channels_key', ['spaceId', 'externalId']),
    index('channels', ['dueAt']),

    tableWithId('players')
      .addColumn('spaceId', 'bigint', partOf('spaces'))
      .addColumn('externalId', 'text', required)
      .addColumn('name', 'text')
      .addUniqueConstraint('players_key', ['spaceId', 'externalId']),
    index('players', ['externalId']),

    tableWithId('puzzles')
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('number', 'integer', required)
      .addColumn('day', 'text', required)
      .addColumn('opensAt', 'bigint', required)
      .addColumn('closesAt', 'bigint', required)
      .addColumn('rows', 'text', required)
      .addColumn('keystone', 'text')
      .addColumn('targets', 'text', required)
      .addColumn('bonus', 'text', required)
      .addColumn('threshold', 'integer', required)
      .addColumn('settled', 'integer', startingAt(0))
      .addUniqueConstraint('puzzles_key', ['channelId', 'number']),
    index('puzzles', ['channelId', 'closesAt']),
    index('puzzles', ['channelId', 'day']),
    index('puzzles', ['channelId', 'settled']),

    keyedTable('scores')
      .addColumn('puzzleId', 'bigint', partOf('puzzles'))
      .addColumn('playerId', 'bigint', partOf('players'))
      .addColumn('points', 'integer', required)
      .addColumn('hints', 'text', startingAt(''))
      .addPrimaryKeyConstraint('scores_key', ['puzzleId', 'playerId']),
    index('scores', ['playerId', 'puzzleId']),

    keyedTable('finds')
      .addColumn('puzzleId', 'bigint', required)
      .addColumn('playerId', 'bigint', required)
      .addColumn('word', 'text', required)
      .addColumn('points', 'integer', required)
      .addColumn('foundAt', 'bigint', required)
      .addPrimaryKeyConstraint('finds_key', ['puzzleId', 'playerId', 'word'])
      .addForeignKeyConstraint('finds_score', ['puzzleId', 'playerId'], 'scores', ['puzzleId', 'playerId'], (key) =>
        key.onDelete('cascade'),
      ),
    index('finds', ['puzzleId', 'word']),

    keyedTable('totals')
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('playerId', 'bigint', partOf('players'))
      .addColumn('through', 'integer', required)
      .addColumn('points', 'integer', required)
      .addColumn('played', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addColumn('keystones', 'integer', required)
      .addColumn('streak', 'integer', required)
      .addColumn('bestStreak', 'integer', required)
      .addColumn('longest', 'text', required)
      .addPrimaryKeyConstraint('totals_key', ['channelId', 'playerId']),
    index('totals', ['playerId']),

    tableWithId('posts')
      .addColumn('puzzleId', 'bigint', partOf('puzzles'))
      .addColumn('kind', 'text', required)
      .addColumn('sequence', 'integer', required)
      .addColumn('state', 'text', required)
      .addColumn('changes', 'integer', required)
      .addColumn('dueAt', 'bigint', required)
      .addColumn('claim', 'integer', startingAt(0))
      .addColumn('failures', 'integer', startingAt(0))
      .addColumn('sentAt', 'bigint')
      .addColumn('message', 'text')
      .addColumn('pictures', 'text', startingAt('{}'))
      .addUniqueConstraint('posts_key', ['puzzleId', 'kind', 'sequence']),
    index('posts', ['dueAt']).where(sql.ref('changes'), '>', 0),

    keyedTable('allowed')
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('word', 'text', required)
      .addPrimaryKeyConstraint('allowed_key', ['channelId', 'word']),
  ];
  for (const step of steps) await step.execute();
}
