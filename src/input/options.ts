// A command's options, and the values that were given for them by name.
import type { Problem, Reading } from './problems.ts';
import { type Entry, isNameOf, type Option, type Options, type Shared, shareOut, type Values } from './sharing.ts';
import { fold, oneLine } from './text.ts';
import { LONGEST_LINE } from './words.ts';

export type { Option };

/** What was typed for each option. */
export type Texts = Record<string, string>;

/** The key in `Texts` of whatever was typed with no option's name. */
const UNNAMED = '';
/** `size:`, `Size =` or `*time zone:*`. A time's own colon follows a digit. */
const NAME = /(?<![^\s,;])["'“‘`*_]*(time zone|[a-z][a-z_-]*)["'”’`*_]* ?[:=]/i;

/** One of a few values, each listed with the other ways that people write it. */
export function choice<T extends string | number>(...spellings: [T, ...string[]][]): Option<T> {
  const bare = (text: string) =>
    fold(text)
      .replace(/(?<=\d) ?[×*] ?(?=\d)/, 'X')
      // `mon,fri` is not `mon-fri`, nor `-5` a size.
      .replace(/(?<=\w) ?[,&+/] ?(?=\w)|[+−-] ?(?=\d)/g, '#')
      .replace(/[^A-Z\d#]/g, '');
  const values = new Map(spellings.flatMap((ways) => ways.map((way) => [bare(String(way)), ways[0]])));
  const choices = spellings.map(([value]) => String(value));
  return {
    choices,
    read(text) {
      const value = values.get(bare(text));
      return value === undefined ? { problem: { kind: 'not-a-choice', typed: text, choices } } : { value };
    },
  };
}

/** Someone's own words, on one line, and without any quotes around the whole. */
export const textOption = (most: number): Option<string> => ({
  isText: true,
  read(typed) {
    const value = oneLine(typed.normalize('NFC')).replace(/^["“«`] ?([^"“”«»`]+?) ?["”»`]$/, '$1');
    return [...value].length <= most ? { value } : { problem: { kind: 'text-too-long', typed, most } };
  },
});

/** Splits a typed line at each `name:`, as Discord does for us. */
export function splitOptions(options: Options, line: string): Reading<Texts> {
  const entries = Object.entries(options);
  if (entries.length === 0) return { value: { [UNNAMED]: line } };
  const [wholeLine] = entries.filter(([, { required }]) => required);
  if (wholeLine) {
    // Any text is a guess, so only the option's own name is taken for one.
    const [before, name = ''] = line.split(NAME, 2);
    return { value: { [wholeLine[0]]: before === '' && isNameOf(wholeLine, name) ? line.replace(NAME, '') : line } };
  }
  if (line.length > LONGEST_LINE) return { problem: { kind: 'line-too-long' } };

  const texts: Texts = {};
  let [current, start, isText] = [UNNAMED, 0, entries[0]?.[1].isText];
  for (const { 0: label, 1: typed = '', index } of line.matchAll(new RegExp(NAME, 'gi'))) {
    const [name, option] = entries.find((entry) => isNameOf(entry, typed)) ?? [];
    if (!name && isText) continue;
    if (!name) return { problem: { kind: 'no-such-option', typed, options: Object.keys(options) } };
    texts[current] = line.slice(start, index);
    if (name in texts) return { problem: { kind: 'given-twice', typed: name } };
    [current, start, isText] = [name, index + label.length, option?.isText];
  }
  texts[current] = line.slice(start);
  if (!texts[UNNAMED]?.trim()) delete texts[UNNAMED];
  return { value: texts };
}

/** Values for the options that were given, and any words that there was no option left to take. */
export function readOptions(options: Options, texts: Texts): Reading<Shared> {
  const values: Values = {};
  const free = () => Object.entries(options).filter(([name]) => !texts[name]?.trim() && !(name in values));

  for (const [name, option] of Object.entries(options)) {
    const text = texts[name]?.trim().replace(/[,;]$/, '');
    if (text === '' && option.ifBlank) return { problem: option.ifBlank };
    if (!text) continue;
    const reading = option.read(text);
    if ('value' in reading) {
      values[name] = reading.value;
      continue;
    }
    const mayRunOn = RUN_ON.includes(reading.problem.kind) && text.length <= LONGEST_LINE;
    // A word is followed only by options that are named, or `word:happy birthday` would be half a grid.
    const others = free().filter(([, { added }]) => reading.problem.kind !== 'not-one-word' || added === 'named');
    const runOn = mayRunOn ? readRunOn([name, option], text, others) : undefined;
    if (!runOn || 'problem' in runOn) return runOn ?? reading;
    Object.assign(values, runOn.value);
  }

  const shared = shareOut(free(), texts[UNNAMED] ?? '');
  return 'problem' in shared ? shared : { value: { ...shared.value, values: { ...values, ...shared.value.values } } };
}

/** Any other problem shows that the option knew what it was given. */
const RUN_ON: Problem['kind'][] = [
  'not-a-time',
  'unknown-zone',
  'not-a-choice',
  'not-a-puzzle',
  'not-minutes',
  'not-one-word',
  'not-days',
  'not-a-day',
  'not-a-role',
];

/** A value may run on into other options', as in `time:9am EST`. Undefined if nothing suggests that it did. */
function readRunOn(entry: Entry, text: string, others: Entry[]): Reading<Values> | undefined {
  const shared = shareOut([entry, ...others], `${entry[0]} ${text}`);
  if ('value' in shared) return shared.value.leftOut ? undefined : { value: shared.value.values };
  return shared;
}
