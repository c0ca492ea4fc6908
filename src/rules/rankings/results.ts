import type { Board } from '../../engine/designer/solver.ts';
import type { Puzzle, PuzzleHeading } from '../puzzle.ts';
import { RANKS, rankEarned } from '../scoring.ts';
import { hasSolved } from '../theme.ts';
import { placed } from './standings.ts';

export interface PlayerFinds {
  playerId: number;
  points: number;
  words: string[];
}

/** The place that is stored for a puzzle's setter. */
export const UNPLACED = 0;

/**
 * A player's final result, fixed when the puzzle settles. If the winner is later forgotten, the runner-up stays second.
 * Excluded players get places too, so that an exclusion can be undone: `ranked` filters them out.
 */
export interface Result {
  playerId: number;
  points: number;
  place: number;
  foundKeystone: boolean;
  solvedTheme: boolean;
  /** A position in `RANKS`. */
  rank: number;
  longest: string;
}

/** One player's all-time figures in a channel, built up with `addResult` and `endStreak`. */
export interface Totals {
  /** The number of the last daily that the player played. */
  through: number;
  points: number;
  played: number;
  wins: number;
  keystones: number;
  themes: number;
  bestScore: number;
  /** How many dailies the player finished at each of `RANKS`. */
  ranks: number[];
  streak: number;
  bestStreak: number;
  longest: string;
}

export const NO_TOTALS: Totals = {
  through: 0,
  points: 0,
  played: 0,
  wins: 0,
  keystones: 0,
  themes: 0,
  bestScore: 0,
  ranks: RANKS.map(() => 0),
  streak: 0,
  bestStreak: 0,
  longest: '',
};

export function resultsOf(puzzle: Puzzle, playerFinds: PlayerFinds[]): Result[] {
  const rivals = playerFinds.filter(({ playerId }) => playerId !== puzzle.setBy);
  const setters = playerFinds.filter(({ playerId }) => playerId === puzzle.setBy);
  return [
    ...placed(rivals).map((finds) => resultOf(puzzle, finds, finds.place)),
    ...setters.map((finds) => resultOf(puzzle, finds, UNPLACED)),
  ];
}

export interface Exclusion {
  /** Null once the player has been forgotten. */
  playerId: number | null;
  since: number;
}

export const excludedIdsOf = (exclusions: Exclusion[]): Set<number> =>
  new Set(exclusions.flatMap(({ playerId }) => playerId ?? []));

export type Placing = Pick<Result, 'playerId' | 'points' | 'place'>;

/** Drops a puzzle's setter and excluded players. The others gain a place for each excluded player who beat them. */
export function ranked<T extends Placing>(results: T[], excluded: Set<number>): T[] {
  const rivals = results.filter(({ place }) => place !== UNPLACED);
  const excludedResults = rivals.filter(({ playerId }) => excluded.has(playerId));
  const placesGained = (result: T) => excludedResults.filter(({ points }) => points > result.points).length;
  return rivals
    .filter(({ playerId }) => !excluded.has(playerId))
    .map((result) => ({ ...result, place: result.place - placesGained(result) }));
}

export const winnerIdsOf = (results: Placing[], excluded: Set<number>): number[] =>
  ranked(results, excluded).flatMap(({ playerId, place }) => (place === 1 ? playerId : []));

const resultOf = (board: Board, { playerId, points, words }: PlayerFinds, place: number): Result => ({
  playerId,
  points,
  place,
  foundKeystone: words.some((word) => word === board.keystone),
  solvedTheme: hasSolved(board, words),
  rank: rankEarned(board, words),
  longest: words.toSorted().reduce(longer, ''),
});

/** The longer of two words, or the first if their lengths are equal. */
const longer = (first: string, second: string) => (second.length > first.length ? second : first);

/** Adds a result to a player's totals. A setter keeps their streak by playing, but gains nothing else. */
export function addResult(totals: Totals, number: number, result: Result, hasWon: boolean): Totals {
  const counts = result.place !== UNPLACED;
  return {
    through: number,
    points: totals.points + (counts ? result.points : 0),
    played: totals.played + 1,
    wins: totals.wins + (hasWon ? 1 : 0),
    keystones: totals.keystones + (counts && result.foundKeystone ? 1 : 0),
    themes: totals.themes + (counts && result.solvedTheme ? 1 : 0),
    bestScore: Math.max(totals.bestScore, counts ? result.points : 0),
    ranks: totals.ranks.map((times, rank) => times + (counts && rank === result.rank ? 1 : 0)),
    streak: totals.streak + 1,
    bestStreak: Math.max(totals.bestStreak, totals.streak + 1),
    longest: longer(totals.longest, result.longest),
  };
}

export const endStreak = (totals: Totals): Totals => ({ ...totals, streak: 0 });

/** The evidence of whether a channel had a fair chance to play a daily. */
export interface Attendance {
  wasPosted: boolean;
  wasPlayed: boolean;
}

/**
 * Whether players who missed a daily lose their streak. A posted daily breaks streaks, unless there is a gap before the
 * next daily: a gap means an outage or a pause, which may have begun before they could play. A daily that was never
 * posted breaks streaks only if somebody played it.
 */
export function breaksStreaks(missed: Puzzle, { wasPosted, wasPlayed }: Attendance, next: PuzzleHeading): boolean {
  if (missed.breaksStreaks !== null) return missed.breaksStreaks;
  const isFollowedAtOnce = next.opensAt === missed.closesAt;
  return wasPosted ? isFollowedAtOnce : wasPlayed;
}

/** A daily that is not yet in the totals. */
export interface UnsettledDaily {
  puzzle: Puzzle;
  /** By player id. */
  playerFinds: Map<number, PlayerFinds>;
  /** Absent for the current daily. */
  attendance?: Attendance;
}

/** Adds the unsettled dailies, oldest first, to a player's totals. A win counts only once its puzzle is settled. */
export function totalsSoFar(settled: Totals, dailies: UnsettledDaily[], playerId: number): Totals {
  let totals = settled;
  for (const [index, { puzzle, playerFinds, attendance }] of dailies.entries()) {
    // This daily was settled after the dailies were read and before the totals were, so it is already counted.
    if (puzzle.number <= settled.through) continue;
    const ownFinds = playerFinds.get(playerId);
    const [result] = resultsOf(puzzle, ownFinds ? [ownFinds] : []);
    const next = dailies[index + 1]?.puzzle;
    if (result) totals = addResult(totals, puzzle.number, result, false);
    else if (next && attendance && breaksStreaks(puzzle, attendance, next)) totals = endStreak(totals);
  }
  return totals;
}
