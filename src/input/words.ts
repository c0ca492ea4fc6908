import { isSpelledWord, isTiles, LONGEST_WORD, SHORTEST_WORD, toTiles } from '../engine/words/languages.ts';
import type { Reading } from './problems.ts';

export const MOST_WORDS = 20;
export const LONGEST_LINE = 400;

/** An emoji as Slack and Discord send it. The colons between words in `seat:test:line` do not match. */
const EMOJI_CODE = /<a?:\w+:\d+>|(?<![\p{L}\p{M}]):[\w+-]+:|:[\w+-]+:(?!\p{L})/giu;
/** The `a.` or `b)` of a list. A numbered list needs no pattern, since numbers are dropped anyway. */
const LETTER_MARKER = /(?<!\S)\(?[A-Z][.)]\s+(?=\p{L}{2})/gu;
/** A hyphen that separates single letters, or a number and a word. */
const SEPARATING_HYPHEN = /(?<=(?<!\p{L})\p{L})-+(?=\p{L}(?!\p{L}))|(?<=\d)-/u;
/** The separators between words, strongest first. Single letters between separators of one strength spell a word. */
const GAPS = [/[\n,;、،/|]/, /\s/, /[^\p{L}\p{N}'’-]/u, SEPARATING_HYPHEN];
/** A hyphen between two words, as in `SEAT-TEST`. The hyphen in `X-RAY` does not match. */
const HYPHEN_BETWEEN_WORDS = /(?<=\p{L}{3})-+(?=\p{L}{3})/u;

/**
 * The words in a text, without the punctuation, formatting, list markers and emoji around them. They keep any Ñ, so
 * each still needs `toTiles` once its language is known.
 */
export const wordsIn = (text: string): string[] =>
  compoundsIn(text).flatMap((word) => word.split(HYPHEN_BETWEEN_WORDS));

/** The same as `wordsIn`, except that a word such as `WEEK-END` stays whole. */
export function compoundsIn(text: string): string[] {
  const plain = toTiles(text.replace(EMOJI_CODE, ' ').replace(/[™®©]/g, ''), 'any');
  return splitAt(GAPS, plain.replace(LETTER_MARKER, ' '));
}

function splitAt([gap, ...weakerGaps]: RegExp[], text: string): string[] {
  if (!gap) return /\p{L}/u.test(text) ? [text.replace(/^['’-]+|['’-]+$/g, '')] : [];
  const words = text.split(gap).flatMap((part) => splitAt(weakerGaps, part));
  const isSpeltOut = words.length >= SHORTEST_WORD && words.every((word) => word.length === 1);
  return isSpeltOut ? [words.join('')] : words;
}

/** The words in a text that have accents, in capitals. The other readers drop those accents. */
export function accentedWordsIn(text: string): string[] {
  const words =
    text
      .normalize()
      .toUpperCase()
      .match(/\p{L}+/gu) ?? [];
  return [...new Set(words.filter((word) => isSpelledWord(word) && /[^A-Z]/.test(word)))];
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
  return fits && isTiles(word, 'any') && others.length === 0 ? { value: word } : { problem: { kind: 'not-one-word' } };
}

/** The same as `readWord`, but the word keeps any accents that were typed. They tell PÂTÉ from PÂTE. */
export function readSpelledWord(text: string): Reading<string> {
  const word = readWord(text);
  if ('problem' in word) return word;
  return { value: accentedWordsIn(text).find((typed) => toTiles(typed, 'any') === word.value) ?? word.value };
}
