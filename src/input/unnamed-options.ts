// Reads words that were typed with no `name:`. It tries every way to divide them among the options, and takes the best.

import { isEnglishName, isExactName, isOptionNamed } from './names.ts';
import type { Problem, Reading } from './problems.ts';
import { oneLine } from './text.ts';

export interface Option<T = unknown> {
  read(text: string): Reading<T>;
  /** Replaces `read` for a value that is typed without the option's name. */
  readUnnamed?(text: string): Reading<T>;
  /** A required option takes the command's whole line as its value. */
  required?: boolean;
  /** The option takes a value only after its name: `setup game off`, and never `setup off`. */
  needsName?: boolean;
  /** The option's values are ordinary words, so it is not looked for inside another option's value. */
  takesPlainWords?: boolean;
  /** The kind of picker to show, on platforms that have pickers. */
  picks?: 'person' | 'channel';
  /** The option takes any text. A colon in the text starts another option only if it follows that option's name. */
  isText?: boolean;
  /** The problem to return for `name:` with no value. By default a blank value is ignored. */
  ifBlank?: Problem;
  choices?: string[];
  /** When no option can read some words, the last option whose pattern matches them explains the mistake. */
  looksLike?: RegExp;
  suggest?(text: string): string[];
}

export type Options = Record<string, Option>;
export type Values = Record<string, unknown>;

export interface LineValues {
  values: Values;
  /** Words that no option was left to take. */
  leftOut: string;
}

export type OptionEntry = [name: string, option: Option];

/** The words that one option has read, and their value. */
interface Match {
  name: string;
  option: Option;
  text: string;
  value: unknown;
  /** Whether the option's name came before the value, as in `size 6`. */
  isNamed: boolean;
}

/** One way to read the start of a line, with the options and words that remain. */
interface Parse {
  matches: Match[];
  unfilled: OptionEntry[];
  unread: string[];
}

/** A value with more words, such as a grid, must run to the end of the line. */
const MOST_WORDS_IN_A_VALUE = 8;

const joinWords = (words: string[]) => words.join('').replace(/[\s,;]+$/, '');

export const isNameOf = ([name]: OptionEntry, typed: string): boolean => isOptionNamed(name, typed);

export function readUnnamedOptions(options: OptionEntry[], line: string): Reading<LineValues> {
  if (options.length === 0) return { value: { values: {}, leftOut: line.trim() } };
  const words = line.match(/[^\s,;]+[\s,;]*/g) ?? [];
  const nothingRead: Parse = { matches: [], unfilled: options, unread: words };
  const [best = nothingRead, ...others] = [...allParses(nothingRead)].sort(bestFirst);
  // Unread words are a mistake if an unfilled option could have taken them. Otherwise they are left out.
  const candidates = best.unfilled.filter((entry) => !entry[1].needsName || startsWithName(entry, best.unread));
  if (best.unread.length > 0 && candidates.length > 0) {
    return { problem: explainUnread({ ...best, unfilled: candidates }, options) };
  }

  const ties = others.filter((other) => bestFirst(other, best) === 0);
  const inOrder = [best, ...ties].find(({ matches }) => isInDeclaredOrder(matches, options));
  const ambiguity = !inOrder && ties.map((tie) => ambiguityBetween(best.matches, tie.matches)).find(Boolean);
  if (ambiguity) return { problem: ambiguity };
  const { matches, unread } = inOrder ?? best;
  const values = Object.fromEntries(matches.map(({ name, value }) => [name, value]));
  return { value: { values, leftOut: joinWords(unread) } };
}

/** Yields the parse, and every parse that extends it with more values. */
function* allParses(parse: Parse): Generator<Parse> {
  yield parse;
  const { matches, unfilled, unread } = parse;
  for (const entry of unfilled) {
    for (const { match, end } of matchesAtStart(entry, unread, matches.at(-1)?.option.isText)) {
      const stillUnfilled = unfilled.filter((other) => other !== entry);
      yield* allParses({ matches: [...matches, match], unfilled: stillUnfilled, unread: unread.slice(end) });
    }
  }
}

/** Each value that an option can read from the start of these words, longest first. */
function* matchesAtStart(
  entry: OptionEntry,
  words: string[],
  isAfterText = false,
): Generator<{ match: Match; end: number }> {
  const [name, option] = entry;
  const start = isPartOfValue(entry, words, isAfterText) ? 0 : wordsInName(entry, words);
  if (start === 0 && option.needsName) return;
  const read = readerFor(option, start > 0);
  for (let end = words.length; end > start; end = Math.min(end - 1, start + MOST_WORDS_IN_A_VALUE)) {
    const text = joinWords(words.slice(start, end));
    const reading = read(text);
    if ('problem' in reading) continue;
    yield { match: { name, option, text, value: reading.value, isNamed: start > 0 }, end };
  }
}

/**
 * Whether the first words are a value's own, although they are a translated name of the option. They are in free text,
 * in `6 heures 15`, and wherever the option can read them too, as in `días de semana` and `Con Murphy`.
 */
function isPartOfValue(entry: OptionEntry, words: string[], isAfterText: boolean): boolean {
  const [name, option] = entry;
  const start = wordsInName(entry, words);
  const typedName = joinWords(words.slice(0, start));
  if (start === 0 || isEnglishName(name, typedName)) return false;
  if (isAfterText || !isExactName(name, typedName)) return true;
  const read = readerFor(option, false);
  const ends = words.slice(start, MOST_WORDS_IN_A_VALUE).map((_, extra) => start + extra + 1);
  return !option.needsName && ends.some((end) => 'value' in read(joinWords(words.slice(0, end))));
}

const readerFor = ({ read, readUnnamed = read }: Option, isNamed: boolean) => (isNamed ? read : readUnnamed);

/** How many of the first words are the option's name. The last word is never a name: `allow word` allows WORD. */
const wordsInName = (entry: OptionEntry, words: string[]) =>
  [2, 1].find((length) => length < words.length && isNameOf(entry, joinWords(words.slice(0, length)))) ?? 0;

const startsWithName = (entry: OptionEntry, words: string[]) =>
  wordsInName(entry, words) > 0 || isNameOf(entry, joinWords(words));

/** The name of an option that takes plain words counts only at the start: `clue The word rhymes` is all clue. */
const namesUsed = ({ matches }: Parse) =>
  matches.filter(({ isNamed, option }, nth) => isNamed && (nth === 0 || !option.takesPlainWords)).length;

/**
 * The best parse reads the most words, then uses the most option names (`word cake` is not a grid, and
 * `title Party clue Cake` is two values), then fills the fewest options (`9 30` is one time).
 */
const bestFirst = (a: Parse, b: Parse) =>
  a.unread.length - b.unread.length || namesUsed(b) - namesUsed(a) || a.matches.length - b.matches.length;

/**
 * A tie goes to the parse that fills options in their declared order: `6 London` has a time, and `London 6` a size.
 * Order says nothing about an unnamed value that follows a named value.
 */
function isInDeclaredOrder(matches: Match[], options: OptionEntry[]): boolean {
  if (matches.some(({ isNamed }, nth) => !isNamed && matches[nth - 1]?.isNamed)) return false;
  const positions = matches.map((match) => options.findIndex(([name]) => name === match.name));
  return positions.every((position, nth) => position > (positions[nth - 1] ?? -1));
}

/** Returns an ambiguity for the first value that two tied parses give to different options. */
function ambiguityBetween(matches: Match[], others: Match[]): Problem | undefined {
  const nth = matches.findIndex(({ name }, nth) => name !== others[nth]?.name);
  const [match, other] = [matches[nth], others[nth]];
  return match && other && { kind: 'which-option', typed: match.text, options: [match.name, other.name] };
}

/** Guesses which option the first unread words were meant for, and returns that option's problem with them. */
function explainUnread({ matches, unfilled, unread }: Parse, options: OptionEntry[]): Problem {
  const byName = unfilled.find((entry) => startsWithName(entry, unread));
  const start = byName ? wordsInName(byName, unread) : 0;
  const startsAnotherValue = (at: number) =>
    unfilled.some((entry) => entry !== byName && !matchesAtStart(entry, unread.slice(at)).next().done);
  const end = unread.slice(0, MOST_WORDS_IN_A_VALUE).findIndex((_, at) => at > start && startsAnotherValue(at));
  const typed = joinWords(unread.slice(start, end < 0 ? undefined : end));

  const resembles = (option: Option) => option.looksLike?.test(oneLine(typed));
  const hasPatterns = options.some(([, { looksLike }]) => looksLike);
  const [, intended] =
    byName ?? (hasPatterns ? unfilled.findLast(([, option]) => resembles(option)) : unfilled[0]) ?? [];
  // If no option fits, the words may be the end of the last value, as `Narnia` is in `London, Narnia`.
  const last = matches.at(-1);
  const withLastValue = last && resembles(last.option) ? last.option.read(`${last.text} ${typed}`) : undefined;
  const reading = intended ? readerFor(intended, start > 0)(typed) : withLastValue;
  if (reading && 'problem' in reading) return reading.problem;
  return { kind: 'not-understood', typed, options: unfilled.map(([name]) => name) };
}
