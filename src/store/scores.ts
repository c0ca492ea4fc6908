import { type SelectQueryBuilder, sql } from 'kysely';
import { prepared } from './prepared.ts';
import type { Db, Schema } from './schema.ts';

export interface Score {
  playerId: number;
  name: string | null;
  points: number;
}

type Points = SelectQueryBuilder<Schema, keyof Schema, { playerId: number; points: number }>;

/** Adds up points by player, best first. */
const ranked = (db: Db, points: Points): Promise<Score[]> =>
  db
    .selectFrom((eb) =>
      eb
        .selectFrom(points.as('parts'))
        .select((part) => ['playerId', part.fn.sum<number>('points').as('points')])
        .groupBy('playerId')
        .as('sums'),
    )
    .innerJoin('players', 'players.id', 'sums.playerId')
    .select(['playerId', 'name', 'points'])
    .where('points', '>', 0)
    .orderBy('points', 'desc')
    .orderBy('playerId')
    .execute();

const scores = (db: Db) => db.selectFrom('scores').select(['playerId', 'points']);
const puzzles = (db: Db, channelId: number) => db.selectFrom('puzzles').select('id').where('channelId', '=', channelId);

export const readPuzzleScores = (db: Db, puzzleId: number) => ranked(db, scores(db).where('puzzleId', '=', puzzleId));

/** Over the puzzles that opened from one date to another, both included. */
export const readPeriodScores = (db: Db, channelId: number, from: string, to: string) =>
  ranked(
    db,
    scores(db).where('puzzleId', 'in', puzzles(db, channelId).where('day', '>=', from).where('day', '<=', to)),
  );

export function readAllTimeScores(db: Db, channelId: number) {
  const settled = db.selectFrom('totals').select(['playerId', 'points']).where('channelId', '=', channelId);
  const unsettled = scores(db).where('puzzleId', 'in', puzzles(db, channelId).where('settled', '=', 0));
  return ranked(db, settled.unionAll(unsettled));
}

const scoresAbove = prepared((db, puzzleId: number, points: number) =>
  db
    .selectFrom('scores')
    .select((eb) => eb.fn.countAll<number>().as('players'))
    .where('puzzleId', '=', puzzleId)
    .where('points', '>', points),
);

export const countScoresAbove = async (db: Db, puzzleId: number, points: number): Promise<number> =>
  (await scoresAbove(db, puzzleId, points))[0]?.players ?? 0;

/** A player's latest scores in a channel, oldest first. */
export async function readRecentScores(db: Db, channelId: number, playerId: number, most: number): Promise<number[]> {
  const rows = await db
    .selectFrom('scores')
    .select('points')
    .where('playerId', '=', playerId)
    .where('points', '>', 0)
    // In this form both planners walk back through the player's scores and stop early, rather than read all history.
    .where(sql<boolean>`(select "channelId" = ${channelId} from puzzles where id = "puzzleId")`)
    .orderBy('puzzleId', 'desc')
    .limit(most)
    .execute();
  return rows.map(({ points }) => points).reverse();
}
