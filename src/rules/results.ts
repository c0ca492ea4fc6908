import type { Board } from '../engine/designer/solver.ts';
import type { Puzzle, PuzzleHeading } from './puzzle.ts';
import { placed } from './standings.ts';

/** What one player found in one puzzle. */
export interface PlayerFinds {
  playerId: number;
  points: number;
  words: string[];
}

/** The place of whoever set the puzzle. */
export const UNPLACED = 0;

/**
 * A fact, fixed when a puzzle settles. If the winner is later forgotten, the runner-up is still second.
 * Excluded players have places too, so that they can be restored: `ranked` takes them out.
 */
export interface Result {
  playerId: number;
  points: number;
  place: number;
  foundKeystone: boolean;
  longest: string;
}

/** One player's all-time figures in a channel: their results, folded with `addResult` and `endStreak`. */
export interface Totals {
  /** The number of the last puzzle that they played. */
  through: number;
  points: number;
  played: number;
  wins: number;
  keystones: number;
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
  streak: 0,
  bestStreak: 0,
  longest: '',
};

export function resultsOf(puzzle: Puzzle, hauls: PlayerFinds[]): Result[] {
  const rivals = hauls.filter(({ playerId }) => playerId !== puzzle.setBy).sort((a, b) => b.points - a.points);
  const setters = hauls.filter(({ playerId }) => playerId === puzzle.setBy);
  return [
    ...placed(rivals).map((haul) => resultOf(puzzle, haul, haul.place)),
    ...setters.map((haul) => resultOf(puzzle, haul, UNPLACED)),
  ];
}

export interface Exclusion {
  /** Null once they have been forgotten. */
  playerId: number | null;
  since: number;
}

export const excludedBy = (exclusions: Exclusion[]): Set<number> =>
  new Set(exclusions.flatMap(({ playerId }) => playerId ?? []));

export type Placing = Pick<Result, 'playerId' | 'points' | 'place'>;

/** One puzzle's results as everyone sees them: each player moves up a place for every excluded one who beat them. */
export function ranked<T extends Placing>(results: T[], excluded: Set<number>): T[] {
  const rivals = results.filter(({ place }) => place !== UNPLACED);
  const struckOut = rivals.filter(({ playerId }) => excluded.has(playerId));
  return rivals
    .filter(({ playerId }) => !excluded.has(playerId))
    .map((one) => ({ ...one, place: one.place - struckOut.filter(({ points }) => points > one.points).length }));
}

export const winnerIdsOf = (results: Placing[], excluded: Set<number>): number[] =>
  ranked(results, excluded).flatMap(({ playerId, place }) => (place === 1 ? playerId : []));

const resultOf = ({ keystone }: Board, { playerId, points, words }: PlayerFinds, place: number): Result => ({
  playerId,
  points,
  place,
  foundKeystone: words.some((word) => word === keystone),
  longest: words.toSorted().reduce(longer, ''),
});

/** The first, if they are as long as each other. */
const longer = (first: string, second: string) => (second.length > first.length ? second : first);

/** Whoever set a puzzle keeps their streak by playing it, and gains no point or keystone. */
export function addResult(totals: Totals, number: number, result: Result, hasWon: boolean): Totals {
  const counts = result.place !== UNPLACED;
  return {
    through: number,
    points: totals.points + (counts ? result.points : 0),
    played: totals.played + 1,
    wins: totals.wins + (hasWon ? 1 : 0),
    keystones: totals.keystones + (counts && result.foundKeystone ? 1 : 0),
    streak: totals.streak + 1,
    bestStreak: Math.max(totals.bestStreak, totals.streak + 1),
    longest: longer(totals.longest, result.longest),
  };
}

export const endStreak = (totals: Totals): Totals => ({ ...totals, streak: 0 });

/** What is known of whether a channel had a fair chance to play a daily. */
export interface Attendance {
  wasPosted: boolean;
  wasPlayed: boolean;
}

/**
 * Whether those who missed a daily lose their streak. If it was posted they do, unless whole days are missing before
 * the next: that means an outage or a pause, which may have begun before they could play. If it was never posted,
 * they do only if somebody else found it and played.
 */
export function breaksStreaks(missed: Puzzle, { wasPosted, wasPlayed }: Attendance, next: PuzzleHeading): boolean {
  if (missed.breaksStreaks !== null) return missed.breaksStreaks;
  const isFollowedAtOnce = next.opensAt === missed.closesAt;
  return wasPosted ? isFollowedAtOnce : wasPlayed;
}

/** A daily that is not yet in the totals. */
export interface Unsettled {
  puzzle: Puzzle;
  hauls: PlayerFinds[];
  /** Absent while it is still the one to play. */
  attendance?: Attendance;
}

/** A player's totals with the unsettled dailies, oldest first, counted in. A win waits until its puzzle is settled. */
export function totalsSoFar(settled: Totals, dailies: Unsettled[], playerId: number): Totals {
  let totals = settled;
  for (const [index, { puzzle, hauls, attendance }] of dailies.entries()) {
    // It was settled between the reading of the dailies and that of the totals.
    if (puzzle.number <= settled.through) continue;
    const own = hauls.filter((one) => one.playerId === playerId);
    const [result] = resultsOf(puzzle, own);
    const next = dailies[index + 1]?.puzzle;
    if (result) totals = addResult(totals, puzzle.number, result, false);
    else if (next && attendance && breaksStreaks(puzzle, attendance, next)) totals = endStreak(totals);
  }
  return totals;
}
