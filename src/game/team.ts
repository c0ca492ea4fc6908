import { countFinders } from '../store/finds.ts';
import type { Puzzle } from '../store/puzzles.ts';
import type { Db } from '../store/schema.ts';

export interface Team {
  /** How many players have found each target. One that nobody has found is absent. */
  finders: Map<string, number>;
  covered: number;
  goal: number;
}

/** How many players must find a word to cover it, given how many played the last puzzle. */
export const thresholdFor = (players: number): number => Math.min(5, Math.max(1, Math.ceil(players / 8)));

export async function readTeam(db: Db, puzzle: Puzzle): Promise<Team> {
  const finders = await countFinders(db, puzzle.id, puzzle.targets);
  const covered = [...finders.values()].filter((count) => count >= puzzle.threshold).length;
  return { finders, covered, goal: Math.ceil((puzzle.targets.length * 80) / 100) };
}

/** What some newly stored targets did for the team. Only sound under the puzzle's lock. */
export async function teamGain(tx: Db, puzzle: Puzzle, targets: string[]): Promise<'none' | 'covered' | 'goal'> {
  if (targets.length === 0) return 'none';
  const finders = await countFinders(tx, puzzle.id, targets);
  const gained = [...finders.values()].filter((count) => count === puzzle.threshold).length;
  if (gained === 0) return 'none';
  const { covered, goal } = await readTeam(tx, puzzle);
  return covered >= goal && covered - gained < goal ? 'goal' : 'covered';
}
