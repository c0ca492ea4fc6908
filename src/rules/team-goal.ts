// The goal that all of a channel's players share. The teams that compete within a channel are a feature of their own.
import type { Puzzle } from './puzzle.ts';

export const GOAL_PERCENT = 80;

/** How the channel is doing together. A target is covered once `threshold` players have found it. */
export interface TeamProgress {
  targets: number;
  covered: number;
  goal: number;
  threshold: number;
}

/** From this many players up, one person cannot reach the goal alone. */
const SMALLEST_TEAM = 4;

/** How many players must find a word to cover it, given how many played the last puzzle. */
export const thresholdFor = (players: number): number =>
  players < SMALLEST_TEAM ? 1 : Math.min(5, Math.max(2, Math.ceil(players / 8)));

/** Counts the covered targets. No exclusion undoes a goal, and no restored player reaches a settled puzzle's goal. */
export function teamProgressOf(puzzle: Puzzle, finders: Map<string, number>): TeamProgress {
  const { targets, threshold, goalReached, settled } = puzzle;
  const counted = targets.filter((word) => (finders.get(word) ?? 0) >= threshold).length;
  const goal = Math.ceil((targets.length * GOAL_PERCENT) / 100);
  const covered = goalReached ? Math.max(counted, goal) : settled ? Math.min(counted, goal - 1) : counted;
  return { targets: targets.length, covered, goal, threshold };
}

export const hasReachedGoal = ({ covered, goal }: TeamProgress): boolean => covered >= goal;

/** The lengths of enough words to reach the goal, shortest first. The words are those nearest to being covered. */
export function stillNeeded(puzzle: Puzzle, finders: Map<string, number>): number[] {
  const { covered, goal } = teamProgressOf(puzzle, finders);
  const findersOf = (word: string) => finders.get(word) ?? 0;
  return puzzle.targets
    .filter((word) => findersOf(word) < puzzle.threshold)
    .sort((a, b) => findersOf(b) - findersOf(a) || a.length - b.length)
    .slice(0, Math.max(0, goal - covered))
    .map(({ length }) => length)
    .sort((a, b) => a - b);
}

/** A run of dailies whose goal was reached. */
export interface TeamStreak {
  length: number;
  hasEnded: boolean;
}

/** A missed goal ends the streak only if missing the same daily would end a player's streak. */
export const teamStreakOf = ({ teamStreak, goalReached, breaksStreaks }: Puzzle): TeamStreak => ({
  length: teamStreak,
  hasEnded: !goalReached && breaksStreaks === true,
});

/** The `teamStreak` to store when a daily is settled. */
export function teamStreakAfter(previous: Puzzle | undefined, goalReached: boolean): number {
  const before = previous && !teamStreakOf(previous).hasEnded ? previous.teamStreak : 0;
  return before + Number(goalReached);
}
