import type { Puzzle } from './puzzle.ts';

const GOAL_PERCENT = 80;

/** How the channel is doing together. A target is covered once `threshold` players have found it. */
export interface Team {
  targets: number;
  covered: number;
  goal: number;
  threshold: number;
}

/** How many players must find a word to cover it, given how many played the last puzzle. */
export const thresholdFor = (players: number): number => Math.min(5, Math.max(1, Math.ceil(players / 8)));

export const teamOf = ({ targets, threshold }: Puzzle, finders: Map<string, number>): Team => ({
  targets: targets.length,
  covered: targets.filter((word) => (finders.get(word) ?? 0) >= threshold).length,
  goal: Math.ceil((targets.length * GOAL_PERCENT) / 100),
  threshold,
});

export const hasReachedGoal = ({ covered, goal }: Team): boolean => covered >= goal;
