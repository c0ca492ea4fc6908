import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Column = ColumnDefinitionBuilder;
type Dialect = 'sqlite' | 'postgres';

const required = (column: Column) => column.notNull();
const startingAt = (value: string | number) => (column: Column) => column.notNull().defaultTo(value);
const partOf = (table: string) => (column: Column) => column.notNull().references(`${table}.id`).onDelete('cascade');

/** The first format stored why a channel was paused as one of these sentences. */
const PAUSES = {
  'Wordtrail was removed. Make sure that it has been added back.': 'removed',
  'Add Wordtrail to this server again, with its invite link.': 'not-in-server',
  "In this channel's permissions, give Wordtrail View Channel, Send Messages and Attach Files.": 'no-permission',
  'This kind of channel takes no posts, so set Wordtrail up in a text channel.': 'not-text-channel',
  'Reopen this thread.': 'thread-archived',
  'Unlock this thread.': 'thread-locked',
  'Ask an admin to install Wordtrail again.': 'not-installed',
  'Type /invite @Wordtrail in this channel. (A direct message cannot have daily posts.)': 'not-invited',
  'Unarchive this channel.': 'archived',
  'Ask an admin to let Wordtrail post in this channel.': 'restricted',
};

export async function up(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  await (dialect === 'sqlite' ? rebuildPuzzles(db) : alterPuzzles(db));

  const table = (name: string) => db.schema.createTable(name);
  const keyedTable = (name: string) => (dialect === 'sqlite' ? table(name).modifyEnd(sql`without rowid`) : table(name));
  const index = (name: string, columns: string[]) =>
    db.schema
      .createIndex(`${name}_${columns.join('_')}`)
      .on(name)
      .columns(columns);

  const steps = [
    index('puzzles', ['closesAt']).where(sql.ref('settled'), '=', 0),
    index('puzzles', ['breaksStreaks']).where(sql<boolean>`settled = 1 and "breaksStreaks" is null and kind = 'daily'`),
    index('puzzles', ['ownerId']).where('ownerId', 'is not', null),
    db.schema.alterTable('spaces').addColumn('hashKey', 'text'),
    db.schema.alterTable('spaces').addColumn('organisation', 'text'),
    db.schema.alterTable('spaces').addColumn('commandsOnly', 'integer', startingAt(0)),
    index('spaces', ['organisation']).where('organisation', 'is not', null),
    db.schema.alterTable('channels').addColumn('setAside', 'integer', startingAt(0)),
    index('channels', ['externalId']),
    db.schema.alterTable('scores').addColumn('forgottenHints', 'integer', startingAt(0)),

    keyedTable('results')
      .addColumn('puzzleId', 'bigint', required)
      .addColumn('playerId', 'bigint', required)
      .addColumn('points', 'integer', required)
      .addColumn('place', 'integer', required)
      .addColumn('foundKeystone', 'integer', required)
      .addColumn('longest', 'text', required)
      .addPrimaryKeyConstraint('results_key', ['puzzleId', 'playerId'])
      .addForeignKeyConstraint('results_score', ['puzzleId', 'playerId'], 'scores', ['puzzleId', 'playerId'], (key) =>
        key.onDelete('cascade'),
      ),

    keyedTable('spans')
      .addColumn('channelId', 'bigint', partOf('channels'))
      .addColumn('name', 'text', required)
      .addColumn('playerId', 'bigint', partOf('players'))
      .addColumn('points', 'integer', required)
      .addPrimaryKeyConstraint('spans_key', ['channelId', 'name', 'playerId']),
    index('spans', ['playerId']),

    keyedTable('forgotten')
      .addColumn('puzzleId', 'bigint', partOf('puzzles'))
      .addColumn('hash', 'text', required)
      .addColumn('hints', 'integer', required)
      .addPrimaryKeyConstraint('forgotten_key', ['puzzleId', 'hash']),

    keyedTable('receipts')
      .addColumn('callId', 'text', (column) => column.notNull().primaryKey())
      .addColumn('at', 'bigint', required),
  ];
  for (const step of steps) await step.execute();

  await upgradeRows(db, dialect);
  await fillSpans(db, dialect);
}

async function alterPuzzles(db: Kysely<unknown>): Promise<void> {
  await sql`alter table puzzles
    add kind text not null default 'daily',
    add "ownerId" bigint references players (id) on delete cascade,
    add "breaksStreaks" integer,
    add "weekBest" integer,
    add "claimedUntil" bigint not null default 0,
    drop constraint puzzles_key,
    add constraint puzzles_key unique ("channelId", kind, number)`.execute(db);
  await sql`drop index "puzzles_channelId_closesAt", "puzzles_channelId_day"`.execute(db);
}

/** SQLite cannot change a table's key in place. Foreign keys are off while it migrates, so the drop takes nothing with it. */
async function rebuildPuzzles(db: Kysely<unknown>): Promise<void> {
  const steps = [
    sql`create table new_puzzles (
      id integer primary key autoincrement,
      "channelId" bigint not null references channels (id) on delete cascade,
      number integer not null,
      day text not null,
      "opensAt" bigint not null,
      "closesAt" bigint not null,
      rows text not null,
      keystone text,
      targets text not null,
      bonus text not null,
      threshold integer not null,
      settled integer not null default 0,
      kind text not null default 'daily',
      "ownerId" bigint references players (id) on delete cascade,
      "breaksStreaks" integer,
      "weekBest" integer,
      "claimedUntil" bigint not null default 0,
      constraint puzzles_key unique ("channelId", kind, number))`,
    sql`insert into new_puzzles select *, 'daily', null, null, null, 0 from puzzles`,
    sql`drop table puzzles`,
    sql`alter table new_puzzles rename to puzzles`,
    sql`create index "puzzles_channelId_settled" on puzzles ("channelId", settled)`,
  ];
  for (const step of steps) await step.execute(db);
}

/** Turns the first format's sentences into codes. */
export async function recodePauses<Schema>(db: Kysely<Schema>): Promise<void> {
  const codes = Object.entries(PAUSES).map(([sentence, code]) => sql`when ${sentence} then ${code}`);
  await sql`update channels set paused = case paused ${sql.join(codes, sql` `)} else 'restricted' end
    where paused like '% %'`.execute(db);
}

/** Fills in what the first format did not store. It changes no total. An import of that format runs it too. */
export async function upgradeRows<Schema>(db: Kysely<Schema>, dialect: Dialect): Promise<void> {
  await recodePauses(db);

  // Someone who now has the most points in a puzzle did not win it if the winner has since been forgotten. The totals
  // know how many wins are real but not which, so a player keeps those with the highest scores.
  const falseWins = sql`(
    select "puzzleId", results."playerId", wins, row_number() over (
      partition by puzzles."channelId", results."playerId" order by results.points desc, "puzzleId"
    ) as nth
    from results
    join puzzles on puzzles.id = "puzzleId"
    join totals on totals."channelId" = puzzles."channelId" and totals."playerId" = results."playerId"
    where place = 1
  ) as firsts where nth > wins`;

  const steps = [
    // Three digits that shrink as a word grows, put in front of it, make the least of them the first of the longest.
    sql`insert into results ("puzzleId", "playerId", points, place, "foundKeystone", longest)
      select "puzzleId", "playerId", sum(points), rank() over (partition by "puzzleId" order by sum(points) desc),
        max(case when word = keystone then 1 else 0 end), substr(min(cast(999 - length(word) as text) || word), 4)
      from finds join puzzles on puzzles.id = "puzzleId"
      where settled = 1 group by "puzzleId", "playerId"`,
    // Without figures for rows that are this new, PostgreSQL plans the next steps as if there were none.
    ...(dialect === 'postgres' ? [sql`analyze results, puzzles, totals, posts`] : []),
    sql`update results set place = place + 1 where place > 1 and "puzzleId" in (select "puzzleId" from ${falseWins})`,
    sql`update results set place = 2 where ("puzzleId", "playerId") in (select "puzzleId", "playerId" from ${falseWins})`,

    sql`update puzzles set "breaksStreaks" = case
        when exists (select 1 from posts where "puzzleId" = puzzles.id and kind = 'daily' and message is not null)
          then (select count(*) from puzzles as next where next."channelId" = puzzles."channelId"
            and next.kind = 'daily' and next.number = puzzles.number + 1 and next."opensAt" = puzzles."closesAt")
        when exists (select 1 from results where "puzzleId" = puzzles.id) then 1
        else 0 end
      where settled = 1`,
  ];
  for (const step of steps) await step.execute(db);
}

/** Adds up the results by week and by month. An import runs it too, since exports leave these sums out. */
export async function fillSpans<Schema>(db: Kysely<Schema>, dialect: Dialect): Promise<void> {
  const monday =
    dialect === 'sqlite'
      ? sql`date(day, '-6 days', 'weekday 1')`
      : sql`to_char(date_trunc('week', day::timestamp), 'YYYY-MM-DD')`;
  for (const name of [monday, sql`substr(day, 1, 7)`]) {
    await sql`insert into spans ("channelId", name, "playerId", points)
      select "channelId", ${name}, "playerId", sum(points)
      from results join puzzles on puzzles.id = "puzzleId"
      where kind = 'daily' and place > 0 group by 1, 2, 3`.execute(db);
  }
}
