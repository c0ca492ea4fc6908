// Leaderboards, recaps, stats and the public view. Nothing here settles a puzzle.
import { spanOf } from '../rules/calendar.ts';
import { KINDS, type Puzzle, type PuzzleHeading } from '../rules/puzzle.ts';
import { NO_TOTALS, type Totals, totalsSoFar, type Unsettled } from '../rules/results.ts';
import { type Period, placed, type Score, type Standings, standingsOf } from '../rules/standings.ts';
import { type ChannelView, channelView, type Finished, type RecapView, recapView } from '../rules/views.ts';
import { readDaily, readPuzzle, readUnsettled } from '../store/puzzles.ts';
import { readAttendance, readHauls, readTotals } from '../store/results.ts';
import type { Db } from '../store/schema.ts';
import {
  countFinders,
  readAllTimeScores,
  readFinderNames,
  readPlaces,
  readPuzzleScores,
  readRecentScores,
  readSpanScores,
} from '../store/scores.ts';
import type { Seat } from './calls.ts';
import type { Dailies } from './dailies.ts';
import type { Parts } from './parts.ts';
import { createOneAnswerQueue } from './queue.ts';

const LEADERBOARD_LINES = 10;
const RECENT_SCORES = 14;

/** A player's all-time figures in a channel, today's finds included. */
export type Stats = Totals & { recentScores: number[] };

export function createResults({ db }: Parts, { today }: Dailies) {
  // Both read a row for every player, so those who ask together share one reading.
  const readLeaderboard = createOneAnswerQueue(async (key: [channelId: number, today: PuzzleHeading, period: Period]) =>
    placed(await readScores(db.read, ...key)),
  );
  const readLast = createOneAnswerQueue((key: [channelId: number, number: number]) => readFinished(db.read, ...key));

  return {
    async standings(seat: Seat, period: Period): Promise<Standings> {
      const all = await readLeaderboard([seat.channel.id, await today(seat), period]);
      return standingsOf(all, LEADERBOARD_LINES, seat.playerId);
    },

    async keystoneFinders(seat: Seat): Promise<(string | null)[]> {
      const { id, keystone } = await readPuzzle(db.read, (await today(seat)).id);
      return keystone ? readFinderNames(db.read, id, keystone) : [];
    },

    async recap(seat: Seat): Promise<RecapView | undefined> {
      const last = await readLast([seat.channel.id, (await today(seat)).number - 1]);
      if (!last) return undefined;
      const [haul] = await readHauls(db.read, last.puzzle.id, [seat.playerId]);
      return recapView(last, seat.playerId, haul?.words ?? []);
    },

    async stats({ channel, playerId }: Seat): Promise<Stats> {
      const totalsOf = await readTotalsSoFar(db.read, channel.id, [playerId]);
      const recentScores = await readRecentScores(db.read, channel.id, playerId, RECENT_SCORES);
      return { ...totalsOf(playerId), recentScores };
    },

    async channelView(puzzle: Puzzle): Promise<ChannelView> {
      const { id, channelId, number, day, keystone } = puzzle;
      const last = await readLast([channelId, number - 1]);
      const startsWeek = last && last.puzzle.day < spanOf(day, 'week').firstDay;
      return channelView({
        puzzle,
        finders: await countFinders(db.read, id),
        keystoneFinders: keystone ? await readFinderNames(db.read, id, keystone) : [],
        last,
        lastWeek: startsWeek ? await readSpanScores(db.read, channelId, spanOf(day, 'week', 1)) : [],
      });
    },
  };
}

/** Every period is the one that holds today's puzzle. */
function readScores(db: Db, channelId: number, today: PuzzleHeading, period: Period): Promise<Score[]> {
  if (period === 'today') return readPuzzleScores(db, today.id);
  if (period === 'all') return readAllTimeScores(db, channelId);
  return readSpanScores(db, channelId, spanOf(today.day, period));
}

async function readFinished(db: Db, channelId: number, number: number): Promise<Finished | undefined> {
  const puzzle = await readDaily(db, channelId, number);
  if (!puzzle) return undefined;
  const places = puzzle.settled ? await readPlaces(db, puzzle.id) : placed(await readPuzzleScores(db, puzzle.id));
  return { puzzle, places, finders: await countFinders(db, puzzle.id) };
}

/** Gives each player's totals with the unsettled dailies counted in: all of them, or those before one puzzle. */
export async function readTotalsSoFar(
  db: Db,
  channelId: number,
  playerIds: number[],
  beforeId = Number.POSITIVE_INFINITY,
) {
  const all = await readUnsettled(db, channelId);
  const puzzles = all.filter(({ id, kind }) => KINDS[kind].countsToTotals && id <= beforeId);
  const unsettled: Unsettled[] = [];
  for (const puzzle of puzzles) {
    const hauls = puzzle.id === beforeId ? [] : await readHauls(db, puzzle.id, playerIds);
    // The last of them is still in play, so it cannot have ended a streak.
    const attendance = puzzle === puzzles.at(-1) ? undefined : await readAttendance(db, puzzle.id);
    unsettled.push({ puzzle, hauls, attendance });
  }
  const totals = await readTotals(db, channelId, playerIds);
  return (playerId: number): Totals => totalsSoFar(totals.get(playerId) ?? NO_TOTALS, unsettled, playerId);
}
