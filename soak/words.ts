import { pick, type Random } from '../src/engine/designer/random.ts';
import type { OpenPuzzle } from './database.ts';

const MOST_WORDS = 3;

/** Mostly targets, which in time are repeats, with some bonus words and some that are spelt backwards. */
export function chooseWords({ targets, bonus }: OpenPuzzle, random: Random): string[] {
  const backwards = targets.map((word) => [...word].reverse().join(''));
  const lists = [targets, targets, targets, bonus, backwards].filter((list) => list.length > 0);
  const words = Array.from({ length: 1 + Math.floor(MOST_WORDS * random()) }, () => pick(pick(lists, random), random));
  return [...new Set(words)];
}
