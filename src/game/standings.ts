import type { Puzzle } from '../store/puzzles.ts';
import {
  countScoresAbove,
  readAllTimeScores,
  readPeriodScores,
  readPuzzleScores,
  type Score,
} from '../store/scores.ts';
import { periodOf } from './calendar.ts';
import type { Game } from './game.ts';

export type Period = 'today' | 'week' | 'month' | 'all';

export interface Standing extends Score {
  place: number;
}

/** Periods are those that hold `puzzle`, so every leaderboard includes it. */
export async function standings({ db }: Game, puzzle: Puzzle, period: Period): Promise<Standing[]> {
  if (period === 'today') return placed(await readPuzzleScores(db.read, puzzle.id));
  if (period === 'all') return placed(await readAllTimeScores(db.read, puzzle.channelId));
  return placed(await readPeriodScores(db.read, puzzle.channelId, ...periodOf(puzzle.day, period)));
}

export const lastWeeksStandings = async ({ db }: Game, puzzle: Puzzle): Promise<Standing[]> =>
  placed(await readPeriodScores(db.read, puzzle.channelId, ...periodOf(puzzle.day, 'week', 1)));

/** The place that a score holds in a puzzle. Someone with no points is not yet a player. */
export const placeOf = async ({ db }: Game, puzzle: Puzzle, points: number): Promise<number | undefined> =>
  points > 0 ? 1 + (await countScoresAbove(db.read, puzzle.id, points)) : undefined;

/** Ties share a place: 10, 10, 8 are 1st, 1st, 3rd. */
function placed(scores: Score[]): Standing[] {
  let place = 0;
  return scores.map((score, index) => {
    if (score.points !== scores[index - 1]?.points) place = index + 1;
    return { ...score, place };
  });
}
