// Reads scores for leaderboards, recaps and posts. A read leaves out unranked players, unless it says otherwise.
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Puzzle } from '../rules/puzzle.ts';
import type { Season } from '../rules/seasons.ts';
import type { Effort, Placed, Score } from '../rules/standings.ts';
import type { CalendarSpan } from '../rules/time/calendar.ts';
import type { Db } from './db/db.ts';
import { isAmong, prepared } from './db/sql.ts';
import { IS_RANKED, isExcludedIn } from './exclusions.ts';
import { IS_DAILY, IS_UNSETTLED } from './puzzles.ts';
import type { Schema } from './schema.ts';
import { spanNameOf } from './seasons.ts';

type Points = SelectQueryBuilder<Schema, keyof Schema, { playerId: number; points: number }>;

/** Adds up points by player, best first. */
const bestFirst = (db: Db, points: Points) =>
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

// SQLite keeps cross joins in the order written, so these two queries start from `puzzles`.
const rankedScores = (db: Db) =>
  db.selectFrom('puzzles').crossJoin('scores').whereRef('puzzleId', '=', 'puzzles.id').where(IS_RANKED);

const rankedFinds = (db: Db, puzzleId: number) =>
  db
    .selectFrom('puzzles')
    .crossJoin('finds')
    .where('puzzles.id', '=', puzzleId)
    .where('puzzleId', '=', puzzleId)
    .where(IS_RANKED);

const POINTS = ['playerId', 'points'] as const;

const unsettledScores = (db: Db, channelId: number) =>
  rankedScores(db).select(POINTS).where('channelId', '=', channelId).where(IS_UNSETTLED).where(IS_DAILY);

const settledSums = (db: Db, table: 'spans' | 'totals', channelId: number) =>
  db
    .selectFrom(table)
    .select(POINTS)
    .where('channelId', '=', channelId)
    .where(sql<boolean>`not ${isExcludedIn(channelId)}`);

export const readPuzzleScores: (db: Db, puzzleId: number) => Promise<Score[]> = prepared((db, puzzleId: number) =>
  bestFirst(db, rankedScores(db).select(POINTS).where('puzzles.id', '=', puzzleId)),
);

const scoresBetween = <Bound extends string | number>(column: RawBuilder<unknown>) =>
  prepared((db, channelId: number, name: string, first: Bound, last: Bound) => {
    const unsettled = unsettledScores(db, channelId).where(sql<boolean>`${column} between ${first} and ${last}`);
    return bestFirst(db, settledSums(db, 'spans', channelId).where('name', '=', name).unionAll(unsettled));
  });

const betweenDays = scoresBetween<string>(sql`day`);
/** The `+ 0` stops a planner from reading the index of all a channel's puzzles. */
const betweenNumbers = scoresBetween<number>(sql`number + 0`);

export const readSpanScores = (db: Db, channelId: number, span: CalendarSpan): Promise<Score[]> =>
  betweenDays(db, channelId, span.name, span.firstDay, span.lastDay);

export const readSeasonScores = (db: Db, channelId: number, season: Season, lastNumber: number): Promise<Score[]> =>
  betweenNumbers(db, channelId, spanNameOf(season), season.firstNumber, lastNumber);

export const readAllTimeScores: (db: Db, channelId: number) => Promise<Score[]> = prepared((db, channelId: number) =>
  bestFirst(db, settledSums(db, 'totals', channelId).unionAll(unsettledScores(db, channelId))),
);

/** Reads the stored places of a settled puzzle, best first, including the unranked players. */
export const readPlaces = (db: Db, puzzleId: number): Promise<Placed<Score>[]> =>
  db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.playerId')
    .select(['playerId', 'name', 'points', 'place'])
    .where('puzzleId', '=', puzzleId)
    .orderBy('place')
    .orderBy('playerId')
    .execute();

type EffortRow = Record<'playerId' | 'hints' | 'finds' | 'targets', number>;
const efforts = prepared(
  (db, puzzleId: number, targets: string[], fewest: number) => sql<EffortRow>`
    select scores."playerId", max(length(hints) + "forgottenHints") as hints, count(*) as finds,
      count(*) filter (where ${isAmong(db, 'word', targets)}) as targets
    from scores cross join finds
    where scores."puzzleId" = ${puzzleId} and scores.points >= ${fewest}
      and finds."puzzleId" = scores."puzzleId" and finds."playerId" = scores."playerId"
    group by scores."playerId"`,
);

/** Reads the hints and finds of each player, ranked or not, who scored at least `fewest` points. */
export async function readEfforts(db: Db, puzzle: Puzzle, fewest: number): Promise<Map<number, Effort>> {
  const rows = await efforts(db, puzzle.id, puzzle.targets, fewest);
  return new Map(
    rows.map(({ playerId, hints, finds, targets }) => [
      playerId,
      { tookHint: hints > 0, targets, bonusWords: finds - targets },
    ]),
  );
}

export const countPlayers = (db: Db, puzzleId: number) =>
  db
    .selectFrom('puzzles')
    .crossJoin('scores')
    .select([sql<number>`count(*)`.as('all'), sql<number>`count(*) filter (where ${IS_RANKED})`.as('ranked')])
    .where('puzzles.id', '=', puzzleId)
    .where('puzzleId', '=', puzzleId)
    .where('points', '>', 0)
    .executeTakeFirstOrThrow();

/** Whether a player, ranked or not, has scored in any of the channel's dailies or rounds. */
export async function hasPlayedIn(db: Db, channelId: number, playerId: number): Promise<boolean> {
  const isHere = sql<boolean>`(select "channelId" = ${channelId} and "ownerId" is null from puzzles where id = "puzzleId")`;
  const scores = db.selectFrom('scores').select('points').where('playerId', '=', playerId).where('points', '>', 0);
  return (await scores.where(isHere).limit(1).execute()).length > 0;
}

/** Counts each word's finders. A word that nobody has found is absent. */
export async function countFinders(db: Db, puzzleId: number): Promise<Map<string, number>> {
  const rows = await rankedFinds(db, puzzleId)
    .select((eb) => ['word', eb.fn.countAll<number>().as('finders')])
    .groupBy('word')
    .execute();
  return new Map(rows.map(({ word, finders }) => [word, finders]));
}

/** Reads the names of the players who have found all of some words, earliest first. */
export async function readFinderNames(db: Db, puzzleId: number, ...words: string[]): Promise<(string | null)[]> {
  const rows = await rankedFinds(db, puzzleId)
    .innerJoin('players', 'players.id', 'finds.playerId')
    .select('players.name')
    .where('word', 'in', words)
    .groupBy(['playerId', 'players.name'])
    .having((eb) => eb.fn.countAll(), '=', words.length)
    .orderBy((eb) => eb.fn.max('foundAt'))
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

/** Reads a player's latest daily scores in a channel, ranked or not, oldest first. */
export const readRecentScores = async (db: Db, channelId: number, playerId: number, most: number): Promise<number[]> =>
  (await recentScores(db, channelId, playerId, most)).map(({ points }) => points).reverse();
