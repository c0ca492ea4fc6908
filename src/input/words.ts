import type { Reading } from './problems.ts';
import { fold } from './text.ts';

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 16;
export const MOST_WORDS = 20;
export const LONGEST_LINE = 400;

export const isLetters = (word: string): boolean => /^[A-Z]+$/.test(word);

/** As Slack and Discord send them. Colons between words, as in `seat:test:line`, are not one. */
const EMOJI_CODE = /<a?:\w+:\d+>|(?<![a-z]):[\w+-]+:|:[\w+-]+:(?![a-z])/gi;
/** The `a.` or `b)` of a list. A numbered list needs no pattern, since a number is no word. */
const LETTER_MARKER = /(?<!\S)\(?[A-Z][.)]\s+(?=\p{L}{2})/gu;
/** A hyphen joins `X-RAY`, but parts two words, single letters, or a number and its word. */
const PARTING_HYPHEN = /(?<=\p{L}{3})-+(?=\p{L}{3})|(?<=(?<!\p{L})\p{L})-+(?=\p{L}(?!\p{L}))|(?<=\d)-/u;
/** What may stand between words, widest first. Single letters between gaps of one width spell a word. */
const GAPS = [/[\n,;、،/|]/, /\s/, /[^\p{L}\p{N}'’-]/u, PARTING_HYPHEN];

/** The words in a text, without the punctuation, formatting, list markers and emoji around them. */
export function wordsIn(text: string): string[] {
  const plain = fold(text.replace(EMOJI_CODE, ' ').replace(/[™®©]/g, ''));
  return splitAt(GAPS, plain.replace(LETTER_MARKER, ' '));
}

function splitAt([gap, ...narrower]: RegExp[], text: string): string[] {
  if (!gap) return /\p{L}/u.test(text) ? [text.replace(/^['’-]+|['’-]+$/g, '')] : [];
  const words = text.split(gap).flatMap((part) => splitAt(narrower, part));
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
