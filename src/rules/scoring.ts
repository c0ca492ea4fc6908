import type { Board } from '../engine/designer/solver.ts';

export const SCORING_BONUS_WORDS = 5;
export const BONUS_WORDS_PER_HINT = 3;

/** Each rank, with the percentage of the target points that earns it. */
export const RANKS = [
  ['Trailhead', 0],
  ['Stroller', 10],
  ['Hiker', 25],
  ['Scout', 40],
  ['Pathfinder', 60],
  ['Trailblazer', 80],
  ['Cartographer', 100],
] as const;

export type Rank = (typeof RANKS)[number][0];

export interface Find {
  word: string;
  points: number;
}

/** One player's progress on a board. `missing` holds answers, so this must never leave the rules. */
export interface Progress {
  targets: string[];
  missing: string[];
  bonus: string[];
  points: number;
  /** The player's share of the target points. */
  percent: number;
  rank: Rank;
  /** The next rank, and the points still needed for it. */
  next?: { rank: Rank; points: number };
}

/** The keystone and the theme words score double. */
export const targetPoints = ({ keystone, theme }: Board, word: string): number =>
  (word.length - 2) * (word === keystone || theme?.words.includes(word) ? 2 : 1);

export const worthOf = (board: Board, targets: string[]): number =>
  targets.reduce((sum, word) => sum + targetPoints(board, word), 0);

export function bonusPoints(board: Board, earlier: Find[]): number {
  const bonusWords = earlier.filter(({ word }) => !board.targets.includes(word));
  return bonusWords.length < SCORING_BONUS_WORDS ? 1 : 0;
}

export const pointsOf = (finds: Find[]): number => finds.reduce((sum, { points }) => sum + points, 0);

export function progressOf(board: Board, finds: Find[]): Progress {
  const found = new Set(finds.map(({ word }) => word));
  const targets = board.targets.filter((word) => found.has(word));
  const [earned, total] = [worthOf(board, targets), worthOf(board, board.targets)];
  const ladder = RANKS.map(([rank, percent]) => ({ rank, points: Math.ceil((total * percent) / 100) - earned }));
  return {
    targets,
    missing: board.targets.filter((word) => !found.has(word)),
    bonus: [...found].filter((word) => !targets.includes(word)).sort(),
    points: pointsOf(finds),
    percent: (100 * earned) / total,
    rank: ladder.findLast(({ points }) => points <= 0)?.rank ?? 'Trailhead',
    next: ladder.find(({ points }) => points > 0),
  };
}

/** A rank's position in `RANKS`, from 0. */
export const rankIndex = (rank: Rank) => RANKS.findIndex(([name]) => name === rank);

export const hasReached = (progress: Progress, rank: Rank): boolean => rankIndex(progress.rank) >= rankIndex(rank);

/** The position in `RANKS` that some found words earn. */
export function rankEarned(board: Board, words: string[]): number {
  const targets = words.filter((word) => board.targets.includes(word));
  const [earned, total] = [worthOf(board, targets), worthOf(board, board.targets)];
  return RANKS.findLastIndex(([, percent]) => 100 * earned >= percent * total);
}

/** The top rank needs every target. */
export const TOP_RANK = RANKS.length - 1;
