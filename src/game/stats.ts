import { readFinds } from '../store/finds.ts';
import { readRecentScores } from '../store/scores.ts';
import { readTotals, type Totals } from '../store/totals.ts';
import type { Game } from './game.ts';
import { addPuzzle, noTotals, settle } from './results.ts';
import type { Seat } from './seats.ts';

const RECENT_SCORES = 14;

/** A player's all-time figures in a channel, today's finds included. A win waits for the close. */
export async function totalsOf(game: Game, { channel, playerId }: Seat, time: number): Promise<Totals> {
  const unsettled = await settle(game, channel.id, time);
  let totals = (await readTotals(game.db.read, channel.id, playerId)) ?? noTotals(channel.id, playerId);
  for (const puzzle of unsettled) {
    const finds = await readFinds(game.db.read, { puzzleId: puzzle.id, playerId });
    if (finds.length > 0 && puzzle.number > totals.through) totals = addPuzzle(totals, puzzle, finds, false);
  }
  return totals;
}

export const recentScores = (game: Game, { channel, playerId }: Seat): Promise<number[]> =>
  readRecentScores(game.db.read, channel.id, playerId, RECENT_SCORES);
