// Leaderboards, recaps and stats. Nothing here settles a puzzle.

import type { Named } from '../../rules/channel.ts';
import { KINDS } from '../../rules/kinds.ts';
import type { PuzzleHeading } from '../../rules/puzzle.ts';
import { NO_TOTALS, type Totals, totalsSoFar, type UnsettledDaily } from '../../rules/results.ts';
import type { Seasons } from '../../rules/seasons.ts';
import {
  isPast,
  LEADERBOARD_LINES,
  type Leaderboard,
  type Period,
  placed,
  standingsOf,
} from '../../rules/standings.ts';
import { spanOf } from '../../rules/time/calendar.ts';
import type { WhichDaily } from '../../rules/time/days.ts';
import { type RecapView, recapView } from '../../rules/views.ts';
import type { Db } from '../../store/db/db.ts';
import { readPlayersNamed } from '../../store/players.ts';
import { readDaily, readPuzzle, readUnsettled } from '../../store/puzzles.ts';
import { readAttendance, readPlayerFinds, readTotals } from '../../store/results.ts';
import {
  readAllTimeScores,
  readFinderNames,
  readRecentScores,
  readSeasonScores,
  readSpanScores,
} from '../../store/scores.ts';
import { readSeasons } from '../../store/seasons.ts';
import { readRoundWins } from '../../store/wins.ts';
import type { Core } from '../dependencies.ts';
import { closedDailyNumber, type Dailies } from '../play/dailies.ts';
import { createSharedResultQueue } from '../queue.ts';
import { Refusal, type Seat } from '../seats/calls.ts';
import { type Rankings, readRanking, readSeasonRanking } from './rankings.ts';

const RECENT_SCORES = 14;

/** A player's all-time figures in a channel, today's finds included. */
export type Stats = Totals & { roundsWon: number; recentScores: number[] };

type Colleague = Stats & { name: string | null; isYou: boolean };

export function createResults({ db }: Core, { today }: Dailies, { finished }: Rankings) {
  // This reads a row for every player, so callers who ask together share one read.
  const readLeaderboard = createSharedResultQueue(
    async ([channelId, daily, period]: [number, PuzzleHeading, Period]) => {
      const seasons = await readSeasons(db.read, channelId, daily.number);
      return { seasons, places: await readPlacesIn(db.read, channelId, daily, seasons, period) };
    },
  );

  return {
    async leaderboard(seat: Seat, period: Period): Promise<Leaderboard> {
      const { seasons, places } = await readLeaderboard([seat.channel.id, await today(seat), period]);
      return { ...standingsOf(places, LEADERBOARD_LINES, seat.playerId), seasons };
    },

    /** The names of the players who have found today's keystone, earliest first. */
    async keystoneFinders(seat: Seat): Promise<(string | null)[]> {
      const { id, keystone } = await readPuzzle(db.read, (await today(seat)).id);
      return keystone ? readFinderNames(db.read, id, keystone) : [];
    },

    async recap(seat: Seat, which: WhichDaily): Promise<RecapView> {
      const past = await finished([seat.channel.id, closedDailyNumber(await today(seat), which)]);
      if (!past) throw new Refusal({ kind: 'no-such-puzzle' });
      const [playerFinds] = await readPlayerFinds(db.read, past.puzzle.id, [seat.playerId]);
      return recapView(past, playerFinds);
    },

    stats: ({ channel, playerId }: Seat): Promise<Stats> => readStats(db.read, channel.id, playerId),

    /** Returns the stats of each player in this channel who matches a name or a mention. */
    async colleagues({ channel, playerId }: Seat, named: Named): Promise<Colleague[]> {
      const colleagues: Colleague[] = [];
      for (const { id, name } of await readPlayersNamed(db.read, channel.spaceId, named)) {
        const stats = await readStats(db.read, channel.id, id);
        const isYou = id === playerId;
        if (isYou || stats.played + stats.roundsWon > 0) colleagues.push({ ...stats, name, isYou });
      }
      return colleagues;
    },
  };
}

/** Ranks the players over a period. Periods such as "last week" are relative to today's daily, not to the clock. */
async function readPlacesIn(db: Db, channelId: number, today: PuzzleHeading, seasons: Seasons, period: Period) {
  const { number, day } = today;
  const { last, current } = seasons;
  if (period === 'season') return placed(await readSeasonScores(db, channelId, current, number));
  if (period === 'last season') return last ? readSeasonRanking(db, channelId, last, current.firstNumber - 1) : [];
  if (period === 'all') return placed(await readAllTimeScores(db, channelId));
  if (period === 'today' || period === 'yesterday') {
    const puzzle = await readDaily(db, channelId, period === 'today' ? number : number - 1);
    return puzzle ? (await readRanking(db, puzzle)).places : [];
  }
  const span = spanOf(day, period.endsWith('week') ? 'week' : 'month', isPast(period) ? 1 : 0);
  return placed(await readSpanScores(db, channelId, span));
}

async function readStats(db: Db, channelId: number, playerId: number): Promise<Stats> {
  const totals = (await readTotalsSoFar(db, channelId, [playerId]))(playerId);
  // Asking for more scores than the player has would scan every round that they have played.
  const recentScores = await readRecentScores(db, channelId, playerId, Math.min(RECENT_SCORES, totals.played));
  return { ...totals, recentScores, roundsWon: await readRoundWins(db, channelId, playerId) };
}

/** Returns a lookup of players' totals that includes the unsettled dailies: all, or only those before `beforeId`. */
export async function readTotalsSoFar(db: Db, channelId: number, playerIds: number[], beforeId = Infinity) {
  const allUnsettled = await readUnsettled(db, channelId);
  const puzzles = allUnsettled.filter(({ id, kind }) => KINDS[kind].countsToTotals && id <= beforeId);
  const unsettled: UnsettledDaily[] = [];
  for (const puzzle of puzzles) {
    const playerFinds = puzzle.id === beforeId ? [] : await readPlayerFinds(db, puzzle.id, playerIds);
    // The last daily is still in play, so it cannot have ended a streak.
    const attendance = puzzle === puzzles.at(-1) ? undefined : await readAttendance(db, puzzle.id);
    unsettled.push({ puzzle, playerFinds, attendance });
  }
  const totals = await readTotals(db, channelId, playerIds);
  return (playerId: number): Totals => totalsSoFar(totals.get(playerId) ?? NO_TOTALS, unsettled, playerId);
}
