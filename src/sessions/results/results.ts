// Leaderboards, recaps and stats. Nothing here settles a puzzle.

import { createLeaderboard } from './leaderboards.ts';
import { readTotalsSoFar } from './totals.ts';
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
  readFinderNames,
  readRecentScores,
} from '../../store/scores.ts';
import { readSeasons } from '../../store/seasons.ts';
import { readRoundWins } from '../../store/wins.ts';
import type { Core } from '../dependencies.ts';
import { closedDailyNumber, type Dailies } from '../play/dailies.ts';
import { createSharedResultQueue } from '../queue.ts';
import { Refusal, type Seat } from '../seats/calls.ts';
import { type Rankings } from './rankings.ts';

const RECENT_SCORES = 14;

/** A player's all-time figures in a channel, today's finds included. */
export type Stats = Totals & { roundsWon: number; recentScores: number[] };

type Colleague = Stats & { name: string | null; isYou: boolean };

export function createResults(core: Core, dailies: Dailies, { finished }: Rankings) {
  const [{ db }, { today }] = [core, dailies];
  return {
    leaderboard: createLeaderboard(core, dailies),

    /** The names of the players who have found today's keystone, earliest first. */
    async keystoneFinders(seat: Seat): Promise<(string | null)[]> {
      const { id, keystone } = await readPuzzle(db.read, (await today(seat)).id);
      return keystone ? readFinderNames(db.read, id, [keystone]) : [];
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

async function readStats(db: Db, channelId: number, playerId: number): Promise<Stats> {
  const totals = (await readTotalsSoFar(db, channelId, [playerId]))(playerId);
  // Asking for more scores than the player has would scan every round that they have played.
  const recentScores = await readRecentScores(db, channelId, playerId, Math.min(RECENT_SCORES, totals.played));
  return { ...totals, recentScores, roundsWon: await readRoundWins(db, channelId, playerId) };
}
