// Every stored sum, against the finds. It shares no rule with the game.
import { AssertionError } from 'node:assert';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../src/store/db/db.ts';
import { expectTotalsToFollowResults } from '../test/support/books.ts';

interface Sum {
  name: string;
  points: number;
}

const inPuzzle = sql`format('player %s in puzzle %s', "playerId", "puzzleId")`;
const inChannel = sql`format('player %s in channel %s', "playerId", "channelId")`;
const settledFinds = sql`finds join puzzles on puzzles.id = "puzzleId" and settled = 1`;

/** Of the player in a row of `table`: they were not excluded when the round ended. */
const competed = (table: string) => sql`not exists (select 1 from exclusions
  where "channelId" = puzzles."channelId" and "playerId" = ${sql.table(table)}."playerId" and since < "closesAt")`;
const rivalFinds = sql`finds other where other."puzzleId" = puzzles.id and ${competed('other')}`;

/** In a round with two competitors or more, a target that one alone found counts twice. */
const isDoubled = sql`kind = 'round' and ${competed('finds')}
  and ' ' || targets || ' ' like '% ' || word || ' %'
  and (select count(distinct "playerId") from ${rivalFinds}) > 1
  and (select count(*) from ${rivalFinds} and other.word = finds.word) = 1`;

const SUMS: Record<string, { stored: RawBuilder<Sum>; found: RawBuilder<Sum> }> = {
  score: {
    // A player who has only taken a hint has a score of 0.
    stored: sql`select ${inPuzzle} as name, points from scores where points > 0 or hints = ''`,
    found: sql`select ${inPuzzle} as name, sum(points) as points from finds group by 1`,
  },
  result: {
    stored: sql`select ${inPuzzle} as name, points from results`,
    found: sql`select ${inPuzzle} as name, sum(case when ${isDoubled} then 2 * points else points end) as points
      from ${settledFinds} where kind != 'practice' group by 1`,
  },
  total: {
    stored: sql`select ${inChannel} as name, points from totals`,
    found: sql`select ${inChannel} as name, sum(points) as points from ${settledFinds} where kind = 'daily' group by 1`,
  },
};

export async function wrongTotals(db: Db): Promise<string[]> {
  const violations: string[] = [];
  for (const [what, { stored, found }] of Object.entries(SUMS)) {
    const { rows } = await sql<{ name: string; stored: number | null; found: number | null }>`
      select name, stored.points as stored, found.points as found
      from (${stored}) stored full join (${found}) found using (name)
      where stored.points is distinct from found.points`.execute(db);
    for (const row of rows) {
      violations.push(`The ${what} of ${row.name} is ${row.stored ?? 'missing'}, and the finds make ${row.found ?? 0}`);
    }
  }
  await expectTotalsToFollowResults(db).catch((error) => {
    if (!(error instanceof AssertionError)) throw error;
    violations.push(`Totals, spans or rounds won do not follow from the results. ${error.message}`);
  });
  return violations;
}
