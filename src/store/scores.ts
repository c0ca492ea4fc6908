// Who scored what, for leaderboards, recaps and posts.
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Span } from '../rules/calendar.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import type { Effort, Placed, Score } from '../rules/standings.ts';
import { IS_DAILY, IS_UNSETTLED } from './puzzles.ts';
import type { Db, Schema } from './schema.ts';
import { isAmong, prepared } from './sql.ts';

type Points = SelectQueryBuilder<Schema, keyof Schema, { playerId: number; points: number }>;

/** Adds up points by player, best first. */
const ranked = (db: Db, points: Points) =>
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
    .orderBy('playerId');

const scores = (db: Db) => db.selectFrom('scores').select(['playerId', 'points']);

const unsettledDailies = (db: Db, channelId: number) =>
  db.selectFrom('puzzles').select('id').where('channelId', '=', channelId).where(IS_UNSETTLED).where(IS_DAILY);

export const readPuzzleScores: (db: Db, puzzleId: number) => Promise<Score[]> = prepared((db, puzzleId: number) =>
  ranked(db, scores(db).where('puzzleId', '=', puzzleId)),
);

const spanScores = prepared((db, channelId: number, name: string, firstDay: string, lastDay: string) => {
  const settled = db
    .selectFrom('spans')
    .select(['playerId', 'points'])
    .where('channelId', '=', channelId)
    .where('name', '=', name);
  const unsettled = unsettledDailies(db, channelId).where('day', '>=', firstDay).where('day', '<=', lastDay);
  return ranked(db, settled.unionAll(scores(db).where('puzzleId', 'in', unsettled)));
});

export const readSpanScores = (db: Db, channelId: number, { name, firstDay, lastDay }: Span): Promise<Score[]> =>
  spanScores(db, channelId, name, firstDay, lastDay);

export const readAllTimeScores: (db: Db, channelId: number) => Promise<Score[]> = prepared((db, channelId: number) => {
  const settled = db.selectFrom('totals').select(['playerId', 'points']).where('channelId', '=', channelId);
  return ranked(db, settled.unionAll(scores(db).where('puzzleId', 'in', unsettledDailies(db, channelId))));
});

/** The stored places of a settled puzzle, best first. */
export const readPlaces = (db: Db, puzzleId: number): Promise<Placed<Score>[]> =>
  db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.playerId')
    .select(['playerId', 'name', 'points', 'place'])
    .where('puzzleId', '=', puzzleId)
    .orderBy('place')
    .orderBy('playerId')
    .execute();

const efforts = prepared(
  (db, puzzleId: number, targets: string[], fewest: number) => sql<
    Record<'playerId' | 'hints' | 'finds' | 'targets', number>
  >`
    select scores."playerId", max(length(hints) + "forgottenHints") as hints, count(*) as finds,
      count(*) filter (where ${isAmong(db, 'word', targets)}) as targets
    from scores cross join finds
    where scores."puzzleId" = ${puzzleId} and scores.points >= ${fewest}
      and finds."puzzleId" = scores."puzzleId" and finds."playerId" = scores."playerId"
    group by scores."playerId"`,
);

/** By player, for those whose finds come to at least `fewest` points. */
export async function readEfforts(db: Db, puzzle: Puzzle, fewest: number): Promise<Map<number, Effort>> {
  const rows = await efforts(db, puzzle.id, puzzle.targets, fewest);
  return new Map(
    rows.map(({ playerId, hints, finds, targets }) => [
      playerId,
      { tookHint: hints > 0, targets, bonusWords: finds - targets },
    ]),
  );
}

export async function countPlayers(db: Db, puzzleId: number): Promise<number> {
  const { players } = await db
    .selectFrom('scores')
    .select((eb) => eb.fn.countAll<number>().as('players'))
    .where('puzzleId', '=', puzzleId)
    .where('points', '>', 0)
    .executeTakeFirstOrThrow();
  return players;
}

/** How many players have found each word. One that nobody has found is absent. */
export async function countFinders(db: Db, puzzleId: number): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('finds')
    .select((eb) => ['word', eb.fn.countAll<number>().as('finders')])
    .where('puzzleId', '=', puzzleId)
    .groupBy('word')
    .execute();
  return new Map(rows.map(({ word, finders }) => [word, finders]));
}

/** Earliest first. */
export async function readFinderNames(db: Db, puzzleId: number, word: string): Promise<(string | null)[]> {
  const rows = await db
    .selectFrom('finds')
    .innerJoin('players', 'players.id', 'finds.playerId')
    .select('players.name')
    .where('puzzleId', '=', puzzleId)
    .where('word', '=', word)
    .orderBy('foundAt')
    .orderBy('playerId')
    .execute();
  return rows.map(({ name }) => name);
}

const recentScores = prepared((db, channelId: number, playerId: number, most: number) =>
  db
    .selectFrom('scores')
    .select('points')
    .where('playerId', '=', playerId)
    .where('points', '>', 0)
    // In this form both planners walk back through the player's scores and stop early, rather than read all history.
    .where(sql<boolean>`(select "channelId" = ${channelId} and kind = 'daily' from puzzles where id = "puzzleId")`)
    .orderBy('puzzleId', 'desc')
    .limit(most),
);

/** A player's latest daily scores in a channel, oldest first. */
export const readRecentScores = async (db: Db, channelId: number, playerId: number, most: number): Promise<number[]> =>
  (await recentScores(db, channelId, playerId, most)).map(({ points }) => points).reverse();
