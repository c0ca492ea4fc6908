import { pick, type Random } from '../src/engine/designer/random.ts';
import type { OpenPuzzle } from './database.ts';

const MOST_WORDS = 3;
/** How often a guess holds the keystone and every theme word. */
const CHANCE_OF_SOLVING = 0.03;

/** Mostly targets, which in time are repeats, with some theme words, bonus words and words spelt backwards. */
export function chooseWords({ themeAnswers, targets, bonus }: OpenPuzzle, random: Random): string[] {
  if (themeAnswers.length > 0 && random() < CHANCE_OF_SOLVING) return themeAnswers;
  const backwards = targets.map((word) => [...word].reverse().join(''));
  const lists = [targets, targets, themeAnswers, bonus, backwards].filter((list) => list.length > 0);
  const words = Array.from({ length: 1 + Math.floor(MOST_WORDS * random()) }, () => pick(pick(lists, random), random));
  return [...new Set(words)];
}
