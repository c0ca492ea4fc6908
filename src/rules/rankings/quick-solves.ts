// Who may be pasting a solver's output. A person who works on paper and types it all at once looks the same.
import { TOP_RANK } from '../scoring.ts';

/** How many of a channel's latest closed dailies are examined. */
export const DAILIES_EXAMINED = 10;
/** Leaving out a few words does not hide a player, since the rank below the top counts too. */
export const LOWEST_RANK_EXAMINED = TOP_RANK - 1;
const LONGEST_MS = 120_000;
const FEWEST_PUZZLES = 3;
/** The most players that one reply lists. */
export const MOST_QUICK_SOLVERS = 10;

/** One player's high rank in one daily, and the time from their first target to their last. */
export interface Solve {
  playerId: number;
  name: string | null;
  rank: number;
  ms: number;
}

export interface QuickSolver {
  name: string | null;
  /** How many puzzles the player solved quickly, and the longest that any of those took. */
  puzzles: number;
  seconds: number;
  foundAll: boolean;
}

/** The players who have been quick several times, most often first. */
export function quickSolversAmong(solves: Solve[]): QuickSolver[] {
  const solvers = new Map<number, QuickSolver>();
  for (const { playerId, name, rank, ms } of solves.filter(({ ms }) => ms <= LONGEST_MS)) {
    const { puzzles = 0, seconds = 1, foundAll = true } = solvers.get(playerId) ?? {};
    solvers.set(playerId, {
      name,
      puzzles: puzzles + 1,
      seconds: Math.max(seconds, Math.ceil(ms / 1000)),
      foundAll: foundAll && rank === TOP_RANK,
    });
  }
  const often = [...solvers.values()].filter(({ puzzles }) => puzzles >= FEWEST_PUZZLES);
  return often.sort((a, b) => b.puzzles - a.puzzles || a.seconds - b.seconds);
}
