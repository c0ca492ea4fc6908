// Adds teams, honours and suggested words.
import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column) => column.notNull();
const partOf = (table: string) => (column: Column) => column.notNull().references(`${table}.id`).onDelete('cascade');

export async function up(db: Kysely<unknown>, dialect: 'sqlite' | 'postgres'): Promise<void> {
  const table = (name: string) => db.schema.createTable(name);
  const keyedTable = (name: string, key: string[]) =>
    (dialect === 'sqlite' ? table(name).modifyEnd(sql`without rowid`) : table(name)).addPrimaryKeyConstraint(
      `${name}_key`,
      key as never[],
    );
  const index = (name: string, columns: string[]) =>
    db.schema
      .createIndex(`${name}_${columns.join('_')}`)
      .on(name)
      .columns(columns);
  const tableWithId = (name: string) =>
    dialect === 'sqlite'
      ? table(name).addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
      : table(name).addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity());

  const steps = [
    tableWithId('teams')
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('name', 'text', required)
      .addColumn('position', 'integer'),
    index('teams', ['channelId']),

    keyedTable('teamMembers', ['channelId', 'playerId'])
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('playerId', 'bigint', partOf('players'))
      .addColumn('teamId', 'bigint', partOf('teams')),
    index('teamMembers', ['playerId']),
    index('teamMembers', ['teamId']),

    tableWithId('teamEntries')
      .addColumn('puzzleId', 'bigint', partOf('puzzles'))
      .addColumn('playerId', 'bigint', (column) => column.references('players.id').onDelete('set null'))
      .addColumn('teamId', 'bigint', partOf('teams'))
      .addColumn('points', 'integer', required)
      .addColumn('solvedTheme', 'integer', required)
      .addUniqueConstraint('teamEntries_key', ['puzzleId', 'playerId']),
    index('teamEntries', ['playerId']),
    // This index lets an exclusion read only each team's best scores.
    index('teamEntries', ['teamId', 'puzzleId', 'points']),

    keyedTable('teamScores', ['teamId', 'span'])
      .addColumn('teamId', 'bigint', partOf('teams'))
      .addColumn('span', 'text', required)
      .addColumn('points', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addColumn('themes', 'integer', required),

    keyedTable('honours', ['puzzleId', 'playerId'])
      .addColumn('puzzleId', 'bigint', partOf('puzzles'))
      .addColumn('playerId', 'bigint', partOf('players'))
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('kind', 'text', required)
      .addColumn('word', 'text')
      .addColumn('figure', 'integer'),
    index('honours', ['playerId', 'channelId']),
    index('honours', ['channelId']),

    keyedTable('suggestions', ['channelId', 'playerId', 'word'])
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('playerId', 'bigint', partOf('players'))
      .addColumn('word', 'text', required)
      .addColumn('puzzleId', 'bigint', partOf('puzzles'))
      .addColumn('at', 'bigint', required),
    index('suggestions', ['playerId']),
    index('suggestions', ['puzzleId']),
  ];
  for (const step of steps) await step.execute();
}
