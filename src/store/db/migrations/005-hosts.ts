// Exclusions, seasons, more hosts, custom puzzles for later days, and games that are switched off or moved.
import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column) => column.notNull();
const startingAt = (value: string | number) => (column: Column) => column.notNull().defaultTo(value);
const partOf = (table: string) => (column: Column) => column.notNull().references(`${table}.id`).onDelete('cascade');
const untilForgotten = (column: Column) => column.references('players.id').onDelete('set null');

export async function up(db: Kysely<unknown>, dialect: 'sqlite' | 'postgres'): Promise<void> {
  const ofChannel = (name: string) => db.schema.createTable(name).addColumn('channelId', 'bigint', partOf('channels'));
  const withId = (name: string) =>
    dialect === 'sqlite'
      ? ofChannel(name).addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
      : ofChannel(name).addColumn('id', 'bigint', (column) => column.primaryKey().generatedByDefaultAsIdentity());
  const index = (name: string, column: string) =>
    db.schema.createIndex(`${name}_${column}`).on(name).column(column).where(column, 'is not', null);
  const [channels, puzzles] = [db.schema.alterTable('channels'), db.schema.alterTable('puzzles')];

  const steps = [
    channels.addColumn('ping', 'text'),
    channels.addColumn('game', 'text', startingAt('on')),
    channels.addColumn('reopenedAt', 'bigint', startingAt(0)),
    channels.addColumn('movedTo', 'bigint'),

    puzzles.addColumn('title', 'text'),
    puzzles.addColumn('clue', 'text'),
    puzzles.addColumn('setBy', 'bigint', untilForgotten),
    puzzles.addColumn('setByHash', 'text'),
    puzzles.addColumn('goalReached', 'integer', startingAt(0)),
    puzzles.addColumn('entrants', 'integer'),
    puzzles.addColumn('seasonBest', 'integer'),
    index('puzzles', 'setBy'),
    index('puzzles', 'setByHash'),

    withId('customs')
      .addColumn('day', 'text')
      .addColumn('board', 'text', required)
      .addColumn('title', 'text')
      .addColumn('clue', 'text')
      .addColumn('setBy', 'bigint', untilForgotten)
      .addColumn('setByHash', 'text'),
    index('customs', 'channelId'),
    index('customs', 'setBy'),
    index('customs', 'setByHash'),

    withId('exclusions')
      .addColumn('playerId', 'bigint', untilForgotten)
      .addColumn('hash', 'text')
      .addColumn('since', 'bigint', required)
      .addUniqueConstraint('exclusions_key', ['channelId', 'playerId']),
    index('exclusions', 'playerId'),
    index('exclusions', 'hash'),

    ofChannel('hosts')
      .addColumn('playerId', 'bigint', partOf('players'))
      .addPrimaryKeyConstraint('hosts_key', ['channelId', 'playerId']),
    index('hosts', 'playerId'),

    ofChannel('seasons')
      .addColumn('firstNumber', 'integer', required)
      .addColumn('name', 'text')
      .addPrimaryKeyConstraint('seasons_key', ['channelId', 'firstNumber']),
  ];
  for (const step of steps) await step.execute();

  await upgradeRows(db);
  await fillSeasons(db);
}

/** Fills in what the first format did not store. An import of that format runs it too. */
export async function upgradeRows<Schema>(db: Kysely<Schema>): Promise<void> {
  await adoptNextBoards(db);
  // The goal is four fifths of the targets.
  await sql`update puzzles set "goalReached" = 1 where kind = 'daily' and 5 * (
      select count(*) from (
        select word from finds where "puzzleId" = puzzles.id group by word having count(*) >= puzzles.threshold
      ) as covered where ' ' || puzzles.targets || ' ' like '% ' || word || ' %'
    ) >= 4 * (1 + length(targets) - length(replace(targets, ' ', '')))`.execute(db);
}

/** The first format kept a channel's one custom board in its row. */
export async function adoptNextBoards<Schema>(db: Kysely<Schema>): Promise<void> {
  const { rows } = await sql<{ id: number }>`select id from channels where "nextBoard" is not null order by id`.execute(
    db,
  );
  for (const { id } of rows) {
    // This locks the row, so that of two processes only one finds the board.
    await sql`update channels set "nextBoard" = "nextBoard" where id = ${id}`.execute(db);
    await sql`insert into customs ("channelId", board)
      select id, "nextBoard" from channels where id = ${id} and "nextBoard" is not null`.execute(db);
    await sql`update channels set "nextBoard" = null where id = ${id}`.execute(db);
  }
}

/** Adds up the results by season. An import runs it too, since exports leave these sums out. */
export async function fillSeasons<Schema>(db: Kysely<Schema>): Promise<void> {
  await sql`with dailies as materialized (
      select id, "channelId", 'season ' || coalesce((select max("firstNumber") from seasons
        where "channelId" = puzzles."channelId" and "firstNumber" <= puzzles.number), 1) as name
      from puzzles where kind = 'daily'
    )
    insert into spans ("channelId", name, "playerId", points)
    select "channelId", name, "playerId", sum(points) from dailies join results on "puzzleId" = dailies.id
    where place > 0 group by 1, 2, 3`.execute(db);
}
