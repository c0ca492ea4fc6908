import { sql } from 'kysely';
import type { Db } from '../db/db.ts';

/** A score and a result each equal the sum of the player's finds, except that a round's result may be up to double. */
const SUMS = [
  { name: 'score', table: 'scores', most: sql`1`, sinceFormat: 1 },
  {
    name: 'result',
    table: 'results',
    most: sql`(select case kind when 'round' then 2 else 1 end from puzzles where id = "puzzleId")`,
    sinceFormat: 2,
  },
];

/** Describes a score that its finds contradict, which shows that a backup was edited or torn. */
export async function findContradiction(db: Db, format = Number.POSITIVE_INFINITY): Promise<string | undefined> {
  for (const { name, table, most } of SUMS.filter(({ sinceFormat }) => sinceFormat <= format)) {
    const { rows } = await sql<{ puzzleId: number; playerId: number; points: number; found: number }>`
      select * from (
        select "puzzleId", "playerId", points, (
          select coalesce(sum(points), 0) from finds where "puzzleId" = own."puzzleId" and "playerId" = own."playerId"
        ) as found from ${sql.table(table)} as own
      ) as sums where points not between found and found * ${most} limit 1`.execute(db);
    for (const { puzzleId, playerId, points, found } of rows) {
      return `The ${name} of player ${playerId} in puzzle ${puzzleId} is ${points}, but their finds add up to ${found}.`;
    }
  }
  return undefined;
}
