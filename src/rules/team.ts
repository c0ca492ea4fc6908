import type { Puzzle } from './puzzle.ts';

const GOAL_PERCENT = 80;

/** How the channel is doing together. A target is covered once `threshold` players have found it. */
export interface TeamProgress {
  targets: number;
  covered: number;
  goal: number;
  threshold: number;
}

/** How many players must find a word to cover it, given how many played the last puzzle. */
export const thresholdFor = (players: number): number => Math.min(5, Math.max(1, Math.ceil(players / 8)));

/** Counts the covered targets. Once the goal has been reached, `covered` never falls below it. */
export function teamProgressOf(puzzle: Puzzle, finders: Map<string, number>): TeamProgress {
  const { targets, threshold, goalReached } = puzzle;
  const covered = targets.filter((word) => (finders.get(word) ?? 0) >= threshold).length;
  const goal = Math.ceil((targets.length * GOAL_PERCENT) / 100);
  return { targets: targets.length, covered: goalReached ? Math.max(covered, goal) : covered, goal, threshold };
}

export const hasReachedGoal = ({ covered, goal }: TeamProgress): boolean => covered >= goal;
