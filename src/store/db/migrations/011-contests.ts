// Adds what tie-breaks, stats and the team streak need, and works it out for the puzzles that are already settled.
import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

type Dialect = 'sqlite' | 'postgres';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const OLD_BESTS = ['weekBest', 'monthBest', 'seasonBest'];

export async function up(db: Kysely<unknown>, dialect: Dialect): Promise<void> {
  const counts = {
    puzzles: ['teamStreak'],
    results: ['solvedTheme', 'rank'],
    spans: ['wins', 'themes'],
    totals: ['themes', 'bestScore'],
  };
  for (const [table, columns] of Object.entries(counts)) {
    for (const name of columns) {
      await db.schema
        .alterTable(table)
        .addColumn(name, 'integer', (column) => column.notNull().defaultTo(0))
        .execute();
    }
  }
  const steps = [
    db.schema.alterTable('totals').addColumn('ranks', 'text', (column) => column.notNull().defaultTo('0 0 0 0 0 0 0')),
    db.schema
      .createTable('endings')
      .addColumn('channelId', 'bigint', (column) => column.notNull().references('channels.id').onDelete('cascade'))
      .addColumn('name', 'text', required)
      .addColumn('breaksTies', 'integer', required)
      .addColumn('points', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addColumn('themes', 'integer', required)
      .addPrimaryKeyConstraint('endings_key', ['channelId', 'name']),
  ];
  for (const step of steps) await step.execute();
  await upgradeRows(db, dialect);
  await fillTieBreaks(db, dialect);
}

/** A table with three rows for each settled daily: its week, its month and its season. */
function contests(dialect: Dialect, bests = OLD_BESTS.map(() => sql`0`)) {
  const monday =
    dialect === 'sqlite'
      ? sql`date(day, '-6 days', 'weekday 1')`
      : sql`to_char(date_trunc('week', day::timestamp), 'YYYY-MM-DD')`;
  const season = sql`'season ' || coalesce((select max("firstNumber") from seasons
    where "channelId" = puzzles."channelId" and "firstNumber" <= puzzles.number), 1)`;
  const selects = [monday, sql`substr(day, 1, 7)`, season].map(
    (name, nth) => sql`select id, "channelId", number, ${name} as name, ${bests[nth]} as best
      from puzzles where kind = 'daily' and settled = 1`,
  );
  return sql`contests as materialized (${sql.join(selects, sql` union all `)})`;
}

const isExcluded = (channelId: string, playerId: string) =>
  sql`exists (select 1 from exclusions where "channelId" = ${sql.ref(channelId)} and "playerId" = ${sql.ref(playerId)})`;

/** Fills in what formats 1 and 2 did not store, and drops their best scores. An import runs it once `spans` is filled. */
export async function upgradeRows<Schema>(db: Kysely<Schema>, dialect: Dialect): Promise<void> {
  // Without figures for rows that were just imported, PostgreSQL plans the next steps as if there were none.
  if (dialect === 'postgres') await sql`analyze puzzles, finds, results, totals, spans`.execute(db);
  await fillRanks(db);
  await fillTeamStreaks(db);
  // Ties were shared until now. A contest that is still running loses its row when its next daily is settled.
  await sql`with ${contests(
    dialect,
    OLD_BESTS.map((column) => sql`${sql.id(column)}`),
  )}
    insert into endings ("channelId", name, "breaksTies", points, wins, themes)
    select "channelId", name, 0, case when best > coalesce((
        select max(points) from spans where "channelId" = latest."channelId" and name = latest.name
          and not ${isExcluded('spans.channelId', 'spans.playerId')}
      ), 0) then best else 0 end, 0, 0
    from (select *, row_number() over (partition by "channelId", name order by number desc) as nth from contests) as latest
    where nth = 1`.execute(db);
  for (const column of OLD_BESTS) await db.schema.alterTable('puzzles').dropColumn(column).execute();
}

/** An import of format 1 or 2 needs the best scores' columns back, until it runs `upgradeRows`. */
export async function restoreColumns<Schema>(db: Kysely<Schema>): Promise<void> {
  for (const column of OLD_BESTS) await db.schema.alterTable('puzzles').addColumn(column, 'integer').execute();
}

async function fillRanks<Schema>(db: Kysely<Schema>): Promise<void> {
  const wordsIn = (list: string) =>
    sql`(length(${sql.id(list)}) - length(replace(${sql.id(list)}, ' ', '')) + case ${sql.id(list)} when '' then 0 else 1 end)`;
  // A word scores its length minus 2. The keystone and the theme words score that twice.
  const worthOf = (list: string) => sql`length(replace(${sql.id(list)}, ' ', '')) - 2 * ${wordsIn(list)}`;
  const isIn = (list: string) => sql`${sql.id(list)} like '% ' || word || ' %'`;
  const steps = [10, 25, 40, 60, 80, 100].map(
    (percent) => sql`case when 100 * earned >= ${sql.lit(percent)} * worth then 1 else 0 end`,
  );
  await sql`with boards as materialized (
      select id, ' ' || targets || ' ' as targets, ' ' || "themeWords" || ' ' || keystone || ' ' as answers,
        ${worthOf('targets')} + ${worthOf('themeWords')} + coalesce(length(keystone) - 2, 0) as worth,
        ${wordsIn('themeWords')} as "themeWords"
      from puzzles where settled = 1 and kind <> 'practice'
    ), earnings as materialized (
      select "puzzleId", "playerId", worth, "themeWords", sum(points) as earned,
        sum(case when ${isIn('answers')} then 1 else 0 end) as answers
      from boards join finds on "puzzleId" = boards.id where ${isIn('targets')} group by 1, 2, 3, 4
    )
    update results set "rank" = ${sql.join(steps, sql` + `)},
      "solvedTheme" = case when "themeWords" > 0 and answers > "themeWords" then 1 else 0 end
    from earnings where results."puzzleId" = earnings."puzzleId" and results."playerId" = earnings."playerId"`.execute(
    db,
  );

  const timesAt = [0, 1, 2, 3, 4, 5, 6].map(
    (rank) => sql`cast(count(*) filter (where "rank" = ${sql.lit(rank)}) as text)`,
  );
  await sql`update totals set themes = sums.themes, "bestScore" = sums.best, ranks = sums.ranks from (
      select "channelId", "playerId", sum("solvedTheme") as themes, max(points) as best,
        ${sql.join(timesAt, sql` || ' ' || `)} as ranks
      from results join puzzles on puzzles.id = "puzzleId" where kind = 'daily' and place > 0 group by 1, 2
    ) as sums where totals."channelId" = sums."channelId" and totals."playerId" = sums."playerId"`.execute(db);
}

/** A run is the dailies since the last missed goal that ended a streak. */
async function fillTeamStreaks<Schema>(db: Kysely<Schema>): Promise<void> {
  await sql`update puzzles set "teamStreak" = runs.goals from (
      select id, sum("goalReached") over (partition by "channelId", run order by number) as goals from (
        select id, "channelId", number, "goalReached",
          count(*) filter (where "goalReached" = 0 and "breaksStreaks" = 1) over (
            partition by "channelId" order by number rows between unbounded preceding and 1 preceding
          ) as run
        from puzzles where kind = 'daily' and settled = 1
      ) as dailies
    ) as runs where puzzles.id = runs.id and runs.goals > 0`.execute(db);
}

/** Adds each player's wins and themes to `spans`. Every import runs it too, since exports leave those sums out. */
export async function fillTieBreaks<Schema>(db: Kysely<Schema>, dialect: Dialect): Promise<void> {
  const excludedAbove = sql`(select count(*) from exclusions cross join results as above
    where exclusions."channelId" = contests."channelId" and above."puzzleId" = contests.id
      and above."playerId" = exclusions."playerId" and above.place > 0 and above.points > results.points)`;
  await sql`with ${contests(dialect)}, sums as materialized (
      select "channelId", name, "playerId", sum("solvedTheme") as themes,
        count(*) filter (where place = 1 + ${excludedAbove} and not ${isExcluded('contests.channelId', 'results.playerId')}) as wins
      from contests join results on "puzzleId" = contests.id where place > 0 group by 1, 2, 3
    )
    update spans set wins = sums.wins, themes = sums.themes from sums
    where spans."channelId" = sums."channelId" and spans.name = sums.name and spans."playerId" = sums."playerId"
      and sums.wins + sums.themes > 0`.execute(db);
}
