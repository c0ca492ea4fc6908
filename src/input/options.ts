import type { Reading } from './problems.ts';
import { fold } from './text.ts';
import { LONGEST_LINE } from './words.ts';

export interface Option<T = unknown> {
  read(text: string): Reading<T>;
  required?: boolean;
  choices?: string[];
  suggest?(text: string): string[];
}

type Options = Record<string, Option>;
type Texts = Record<string, string>;

/** One of a few values, each listed with the other ways that people write it. */
export function choice<T extends string | number>(...spellings: [T, ...string[]][]): Option<T> {
  const bare = (text: string) => fold(text).replace(/[^A-Z\d]/g, '');
  const choices = spellings.map(([value]) => String(value));
  return {
    choices,
    read(text) {
      const match = spellings.find((ways) => ways.some((way) => bare(String(way)) === bare(text)));
      return match ? { value: match[0] } : { problem: { kind: 'not-a-choice', typed: text, choices } };
    },
  };
}

/** Values for the options that were given. */
export function readOptions(options: Options, texts: Texts): Reading<Record<string, unknown>> {
  const values: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(options)) {
    const text = texts[name]?.trim();
    if (!text) continue;
    const reading = option.read(text);
    if ('problem' in reading) return reading;
    values[name] = reading.value;
  }
  return { value: values };
}

/** Shares a typed line out among options: first in order, then as `name:value`, each running to the next name. */
export function splitOptions(options: Options, line: string): Reading<Texts> {
  const names = Object.keys(options);
  if (names.length === 0) return { value: {} };
  if (names.length > 1 && line.length > LONGEST_LINE) return { problem: { kind: 'line-too-long' } };

  const [unnamed = '', ...namesAndValues] = line.split(namePattern(names, line));
  const named: Texts = {};
  for (let i = 0; i < namesAndValues.length; i += 2) {
    const name = String(namesAndValues[i]).toLowerCase();
    if (name in named) return { problem: { kind: 'given-twice', typed: name } };
    named[name] = tidy(namesAndValues[i + 1] ?? '');
  }

  const remaining = Object.entries(options).filter(([name]) => !(name in named));
  const words = unnamed.match(/\S+\s*/g) ?? [];
  const ordered = inOrder(remaining, words);
  return 'problem' in ordered ? ordered : { value: { ...ordered.value, ...named } };
}

/** Matches an option's name, and whatever marks it as a name in this line. */
function namePattern(names: string[], line: string): RegExp {
  const anyName = `(${names.join('|')})`;
  const colon = ' ?[:=]';
  const colonOrSpace = `(?:${colon}|(?=\\s+\\S))`;
  // A line that opens like `size 6` has left its colons out. Elsewhere a bare name may be part of a value: Eastern time.
  const opensWithBareName = new RegExp(`^\\s*${anyName}\\s+[^\\s:=]`, 'i').test(line);
  const mark = names.length > 1 && opensWithBareName ? colonOrSpace : colon;
  return new RegExp(`(?<=^|[\\s,])${anyName}${mark}`, 'i');
}

const tidy = (text: string) => text.trim().replace(/,$/, '');

/** Each option takes the most words that it can read, so `9.30 pm New York` needs no quotes, and may be skipped. */
function inOrder(options: [string, Option][], words: string[]): Reading<Texts> {
  const [first, ...later] = options;
  const upTo = (count: number) => tidy(words.slice(0, count).join(''));
  if (words.length === 0) return { value: {} };
  if (!first) return { problem: { kind: 'left-over', typed: upTo(words.length) } };
  const [name, option] = first;
  if (later.length === 0) return { value: { [name]: upTo(words.length) } };

  const taken = mostRead(option, words);
  if (taken > 0) {
    const rest = inOrder(later, words.slice(taken));
    return 'problem' in rest ? rest : { value: { [name]: upTo(taken), ...rest.value } };
  }
  const skipping = inOrder(later, words);
  if ('value' in skipping && 'value' in readOptions(Object.fromEntries(later), skipping.value)) return skipping;
  // This option gets the words that no later one can use, so that its own reader names the cause.
  const usable = words.findIndex(
    (_, at) => at > 0 && later.some(([, other]) => other.choices && mostRead(other, words.slice(at))),
  );
  return { value: { [name]: upTo(usable > 0 ? usable : words.length) } };
}

function mostRead(option: Option, words: string[]): number {
  return 1 + words.findLastIndex((_, last) => 'value' in option.read(tidy(words.slice(0, last + 1).join(''))));
}
