// Words typed with no `name:` are shared out among the options, in any order, by asking each option what it can read.

import { fold } from '../engine/words/languages.ts';
import type { Problem, Reading } from './problems.ts';
import { oneLine } from './text.ts';

export interface Option<T = unknown> {
  read(text: string): Reading<T>;
  /** In place of `read`, for a value that is typed without the option's name. */
  readUnnamed?(text: string): Reading<T>;
  /** A command that has one takes its whole line for it. */
  required?: boolean;
  /** The option takes a value only after its name: `setup game off`, and never `setup off`. */
  needsName?: boolean;
  /** The option's values are ordinary words, so it is not looked for inside another option's value. */
  takesPlainWords?: boolean;
  /** Where the platform has a picker for these, this has one. */
  picks?: 'person' | 'channel';
  /** It takes any text, so a colon in its value starts another option only after that option's name. */
  isText?: boolean;
  /** Its name with no value is refused for this reason, where another option's is passed over. */
  ifBlank?: Problem;
  choices?: string[];
  /** What else people call it. */
  aliases?: string[];
  /** Words that no option can read were meant for the last one that they look like. */
  looksLike?: RegExp;
  suggest?(text: string): string[];
}

export type Options = Record<string, Option>;
export type Values = Record<string, unknown>;

export interface Shared {
  values: Values;
  leftOut: string;
}

export type Entry = [name: string, option: Option];

/** One option's part of a line. */
interface Share {
  name: string;
  option: Option;
  text: string;
  value: unknown;
  /** As in `size 6`. */
  isNamed: boolean;
}

/** One way to read the start of a line, and what that leaves. */
interface Attempt {
  shares: Share[];
  free: Entry[];
  rest: string[];
}

/** A longer value, such as a grid, runs to the end of the line. */
const MOST_WORDS_IN_A_VALUE = 8;

const bareName = (name: string) => fold(name).replace(/[\s_-]+|S\s*$/g, '');
const joined = (words: string[]) => words.join('').replace(/[\s,;]+$/, '');

export const isNameOf = ([name, { aliases = [] }]: Entry, typed: string): boolean =>
  [name, ...aliases].some((known) => bareName(known) === bareName(typed));

export function shareOut(options: Entry[], line: string): Reading<Shared> {
  if (options.length === 0) return { value: { values: {}, leftOut: line.trim() } };
  const words = line.match(/[^\s,;]+[\s,;]*/g) ?? [];
  const nothingRead: Attempt = { shares: [], free: options, rest: words };
  const [best = nothingRead, ...others] = [...attempts(nothingRead)].sort(bestFirst);
  const meant = best.free.filter((entry) => !entry[1].needsName || opensWithName(entry, best.rest));
  if (best.rest.length > 0 && meant.length > 0) {
    return { problem: whyUnread({ ...best, free: meant }, options) };
  }

  const rivals = others.filter((other) => bestFirst(other, best) === 0);
  const inOrder = [best, ...rivals].find(({ shares }) => isInOrder(shares, options));
  const doubt = !inOrder && rivals.map((rival) => doubtBetween(best.shares, rival.shares)).find(Boolean);
  if (doubt) return { problem: doubt };
  const { shares, rest } = inOrder ?? best;
  const values = Object.fromEntries(shares.map(({ name, value }) => [name, value]));
  return { value: { values, leftOut: joined(rest) } };
}

function* attempts(attempt: Attempt): Generator<Attempt> {
  yield attempt;
  const { shares, free, rest } = attempt;
  for (const entry of free) {
    for (const { share, end } of sharesOf(entry, rest)) {
      yield* attempts({
        shares: [...shares, share],
        free: free.filter((other) => other !== entry),
        rest: rest.slice(end),
      });
    }
  }
}

/** Each value that an option can read from the start of these words, longest first. */
function* sharesOf(entry: Entry, words: string[]): Generator<{ share: Share; end: number }> {
  const [name, option] = entry;
  const start = nameLength(entry, words);
  if (start === 0 && option.needsName) return;
  const read = readerOf(option, start > 0);
  for (let end = words.length; end > start; end = Math.min(end - 1, start + MOST_WORDS_IN_A_VALUE)) {
    const text = joined(words.slice(start, end));
    const reading = read(text);
    if ('problem' in reading) continue;
    yield { share: { name, option, text, value: reading.value, isNamed: start > 0 }, end };
  }
}

const readerOf = ({ read, readUnnamed = read }: Option, isNamed: boolean) => (isNamed ? read : readUnnamed);

/** How many of the first words are the option's name. A last word is a value: `allow word` allows WORD. */
const nameLength = (entry: Entry, words: string[]) =>
  [2, 1].find((length) => length < words.length && isNameOf(entry, joined(words.slice(0, length)))) ?? 0;

const opensWithName = (entry: Entry, words: string[]) => nameLength(entry, words) > 0 || isNameOf(entry, joined(words));

/** The name of an option that takes plain words counts only at the start: `clue The word rhymes` is all clue. */
const namesUsed = ({ shares }: Attempt) =>
  shares.filter(({ isNamed, option }, nth) => isNamed && (nth === 0 || !option.takesPlainWords)).length;

/**
 * The best attempt reads the most words, then uses the most option names (`word cake` is not a grid, and
 * `title Party clue Cake` is two values), then fills the fewest options (`9 30` is one time).
 */
const bestFirst = (a: Attempt, b: Attempt) =>
  a.rest.length - b.rest.length || namesUsed(b) - namesUsed(a) || a.shares.length - b.shares.length;

/** The options' own order settles a tie, until one is named: `6 London` has a time, and `London 6` a size. */
function isInOrder(shares: Share[], options: Entry[]): boolean {
  if (shares.some(({ isNamed }, nth) => !isNamed && shares[nth - 1]?.isNamed)) return false;
  const places = shares.map((share) => options.findIndex(([name]) => name === share.name));
  return places.every((place, nth) => place > (places[nth - 1] ?? -1));
}

function doubtBetween(shares: Share[], others: Share[]): Problem | undefined {
  const nth = shares.findIndex(({ name }, nth) => name !== others[nth]?.name);
  const [share, other] = [shares[nth], others[nth]];
  return share && other && { kind: 'which-option', typed: share.text, options: [share.name, other.name] };
}

/** Lets the option that the first unread words were meant for name the cause. */
function whyUnread({ shares, free, rest }: Attempt, options: Entry[]): Problem {
  const byName = free.find((entry) => opensWithName(entry, rest));
  const start = byName ? nameLength(byName, rest) : 0;
  const isReadable = (at: number) =>
    free.some((entry) => entry !== byName && !sharesOf(entry, rest.slice(at)).next().done);
  const end = rest.slice(0, MOST_WORDS_IN_A_VALUE).findIndex((_, at) => at > start && isReadable(at));
  const typed = joined(rest.slice(start, end < 0 ? undefined : end));

  const looksRight = (option: Option) => option.looksLike?.test(oneLine(typed));
  const goesByLooks = options.some(([, { looksLike }]) => looksLike);
  const [, meant] = byName ?? (goesByLooks ? free.findLast(([, option]) => looksRight(option)) : free[0]) ?? [];
  // Failing that, they may be the end of the last value, as `Narnia` is in `London, Narnia`.
  const last = shares.at(-1);
  const asEndOfLast = last && looksRight(last.option) ? last.option.read(`${last.text} ${typed}`) : undefined;
  const reading = meant ? readerOf(meant, start > 0)(typed) : asEndOfLast;
  if (reading && 'problem' in reading) return reading.problem;
  return { kind: 'not-understood', typed, options: free.map(([name]) => name) };
}
