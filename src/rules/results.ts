import type { Board } from '../puzzle/solver.ts';
import type { Puzzle, PuzzleHeading } from './puzzle.ts';
import { placed } from './standings.ts';

/** What one player found in one puzzle. */
export interface Haul {
  playerId: number;
  points: number;
  words: string[];
}

/** A fact, fixed when a puzzle settles. If the winner is later forgotten, the runner-up is still second. */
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

export function resultsOf(board: Board, hauls: Haul[]): Result[] {
  const bestFirst = hauls.toSorted((a, b) => b.points - a.points);
  return placed(bestFirst).map((haul) => resultOf(board, haul, haul.place));
}

const resultOf = ({ keystone }: Board, { playerId, points, words }: Haul, place: number): Result => ({
  playerId,
  points,
  place,
  foundKeystone: words.some((word) => word === keystone),
  longest: words.toSorted().reduce(longer, ''),
});

/** The first, if they are as long as each other. */
const longer = (first: string, second: string) => (second.length > first.length ? second : first);

export const addResult = (totals: Totals, number: number, result: Result): Totals => ({
  through: number,
  points: totals.points + result.points,
  played: totals.played + 1,
  wins: totals.wins + (result.place === 1 ? 1 : 0),
  keystones: totals.keystones + (result.foundKeystone ? 1 : 0),
  streak: totals.streak + 1,
  bestStreak: Math.max(totals.bestStreak, totals.streak + 1),
  longest: longer(totals.longest, result.longest),
});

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
  hauls: Haul[];
  /** Absent while it is still the one to play. */
  attendance?: Attendance;
}

const NO_PLACE_YET = 0;

/** A player's totals with the unsettled dailies, oldest first, counted in. A win waits until its puzzle is settled. */
export function totalsSoFar(settled: Totals, dailies: Unsettled[], playerId: number): Totals {
  let totals = settled;
  for (const [index, { puzzle, hauls, attendance }] of dailies.entries()) {
    // It was settled between the reading of the dailies and that of the totals.
    if (puzzle.number <= settled.through) continue;
    const haul = hauls.find((one) => one.playerId === playerId);
    const next = dailies[index + 1]?.puzzle;
    if (haul) totals = addResult(totals, puzzle.number, resultOf(puzzle, haul, NO_PLACE_YET));
    else if (next && attendance && breaksStreaks(puzzle, attendance, next)) totals = endStreak(totals);
  }
  return totals;
}
