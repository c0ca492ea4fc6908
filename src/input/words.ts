import type { Reading } from './problems.ts';
import { fold } from './text.ts';

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 16;
export const MOST_WORDS = 20;
export const WORDS_A_MINUTE = 120;
export const LONGEST_LINE = 400;

export const isLetters = (word: string): boolean => /^[A-Z]+$/.test(word);

/** The words in a text, each without the punctuation, formatting or emoji around it. */
export function wordsIn(text: string): string[] {
  const parts = fold(text.replace(/[™®©]/g, '')).split(/[\s,;、،]+/);
  const words = parts.flatMap((part) => /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u.exec(part) ?? []);
  const isSpeltOut = words.length >= SHORTEST_WORD && words.every((word) => word.length === 1);
  return isSpeltOut ? [words.join('')] : words;
}

export function readGuess(text: string): Reading<string[]> {
  if (text.length > LONGEST_LINE) return { problem: { kind: 'guess-too-long' } };
  const words = wordsIn(text);
  if (words.length > MOST_WORDS) return { problem: { kind: 'guess-too-long' } };
  return words.length > 0 ? { value: words } : { problem: { kind: 'no-guess' } };
}

export function readWord(text: string): Reading<string> {
  const [word = '', ...others] = text.length > LONGEST_LINE ? [] : wordsIn(text);
  const fits = word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD;
  return fits && isLetters(word) && others.length === 0 ? { value: word } : { problem: { kind: 'not-one-word' } };
}
