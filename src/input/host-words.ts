// Reads the words that a host wants on a board.

import type { WhichDay } from '../rules/time/days.ts';
import { readWhichDay } from './days.ts';
import type { Reading } from './problems.ts';
import { accentedWordsIn, compoundsIn, LONGEST_LINE } from './words.ts';

export interface HostWords {
  /** The words as typed, in capitals. The game checks them once the channel's language is known. */
  words: string[];
  /** The words that were typed with accents, with the accents kept. */
  accented: string[];
  /** Another reading of a text that ends in a day, as `picnic friday` does. It applies if no other day is given. */
  dated?: { words: string[]; on: WhichDay };
}

const CONJUNCTIONS = ['AND', 'Y', 'E', 'ET'];
/** Matches text that ends where a list's next item would start. */
const ENDS_IN_SEPARATOR = /[,;\n]\s*$/;
const ENDS_IN_CONJUNCTION = /\S\s+(?:and|y|e|et|&)\s+$/i;
/** The English names of the option that takes a day. The others, such as DÍA and JOUR, are likelier to be a host's words. */
const DAY_LABEL = /^(?:on|days?|dates?|for)[\s,;]+/i;
/** A number that is meant as a word, such as a year. A shorter number is taken for the numbering of a list. */
const NUMBER = /(?<![^\s,;])\d{3,}(?![^\s,;])/g;
/** A word that is too short to be a day's full name. Many, such as SUN, SAM, MAR and JEU, are words or names too. */
const SHORT_WORD = /^\p{L}{1,4}[\s.,;]*$/u;
/** `compoundsIn` skips numbers, so it would silently drop a date that is mistyped. */
const NUMERIC_DATE = /\d+[-/.]\d\S*/;
/** The most words that a day has, with its label, as in `on Sunday the 14th of March 2027`. */
const MOST_WORDS_IN_A_DAY = 9;

export function readHostWords(text: string): Reading<HostWords> {
  if (text.length > LONGEST_LINE) return { problem: { kind: 'line-too-long' } };
  const words = listIn(text);
  if (words.length === 0) return { problem: { kind: 'not-word-list' } };
  const accented = accentedWordsIn(text);
  const dated = splitOffDay(text);
  if (dated) return { value: { words, accented, dated } };
  const [date] = NUMERIC_DATE.exec(text) ?? [];
  if (!date) return { value: { words, accented } };
  const day = readWhichDay(date);
  return 'problem' in day ? day : { problem: { kind: 'which-option', typed: date, options: ['word', 'on'] } };
}

/** The words of a list, without any "and" between them. Numbers are kept, so that the game's refusal can name them. */
const listIn = (text: string): string[] => [
  ...compoundsIn(text).filter(
    (word, nth, { length }) => nth === 0 || nth === length - 1 || !CONJUNCTIONS.includes(word),
  ),
  ...(text.match(NUMBER) ?? []),
];

/** Splits a text into a list of words and the longest day that ends the text. */
function splitOffDay(text: string): HostWords['dated'] {
  for (const { index } of [...text.matchAll(/(?<=[\s,;])[^\s,;]/g)].slice(-MOST_WORDS_IN_A_DAY)) {
    const [before, rest] = [text.slice(0, index), text.slice(index)];
    const words = listIn(before);
    if (words.length === 0 || isLastItem(before, words, rest)) continue;
    const day = readWhichDay(rest.replace(DAY_LABEL, ''));
    if ('value' in day) return { words, on: day.value };
  }
  return undefined;
}

/** Whether the `rest` of a text is one more word of the list before it, even though it could name a day. */
function isLastItem(before: string, words: string[], rest: string): boolean {
  if (/[\s\d]/.test(rest.trim())) return false;
  if (ENDS_IN_CONJUNCTION.test(before)) return true;
  const [followsSeveral, followsSeparator] = [words.length > 1, ENDS_IN_SEPARATOR.test(before)];
  // SUN is a word in `sea, sun` and in `sea sand sun`. SUNDAY is a word only in `sea, sand, sunday`.
  return SHORT_WORD.test(rest) ? followsSeveral || followsSeparator : followsSeveral && followsSeparator;
}
