// A command's options, and the values that were given for them by name.

import { fold } from '../engine/words/languages.ts';
import type { Problem, Reading } from './problems.ts';
import { oneLine } from './text.ts';
import {
  type Entry,
  isNameOf,
  type Option,
  type Options,
  type Shared,
  shareOut,
  type Values,
} from './unnamed-options.ts';
import { LONGEST_LINE } from './words.ts';

export type { Option };

/** What was typed for each option. */
type Texts = Record<string, string>;

/** The key in `Texts` of whatever was typed with no option's name. */
const UNNAMED = '';
/** `size:`, `Size =` or `*time zone:*`, and not `cake :tada:`. A time's own colon follows a digit. */
const NAME = /(?<![^\s,;])["'“‘`*_]*(time\s+zone|[a-z][a-z_-]*)["'”’`*_]*(?!\s+:[a-z+][\w+-]*:)\s*[:=]/i;

/** The whole of a text. An apostrophe inside single quotes does not close them. */
const QUOTED = /^["“«`]([^"“”«»`]+)["”»`]$|^['‘]((?:[^'‘’]|\b['’]\b)+)['’]$/;
const OPENS_QUOTE = /^\s*["“«][^"”»]*$/;
const GOES_ON_AFTER_QUOTE = /^["“«][^"”»]+["”»]\s/;

/** One of a few values, each listed with the other ways that people write it. */
export function choice<T extends string | number>(...spellings: [T, ...string[]][]): Option<T> {
  const bare = (text: string) =>
    oneLine(fold(text))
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
    const value = oneLine(typed.normalize('NFC')).replace(QUOTED, '$1$2').trim();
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
    if (isText && !endsText(options, typed, line.slice(start, index), line.slice(index + label.length))) continue;
    if (!name) return { problem: { kind: 'no-such-option', typed, options: Object.keys(options) } };
    texts[current] = line.slice(start, index);
    if (name in texts) return { problem: { kind: 'given-twice', typed: name } };
    [current, start, isText] = [name, index + label.length, option?.isText];
  }
  texts[current] = line.slice(start);
  if (!texts[UNNAMED]?.trim()) delete texts[UNNAMED];
  return { value: texts };
}

/** `title:Save the date: 14 March` is all title, and so is whatever stands in quotes. */
function endsText(options: Options, name: string, textSoFar: string, rest: string): boolean {
  const [, option] = Object.entries(options).find(([known]) => known === name.toLowerCase()) ?? [];
  if (!option || (OPENS_QUOTE.test(textSoFar) && /["”»]/.test(rest))) return false;
  return !option.takesPlainWords || /^\S/.test(rest);
}

/** Values for the options that were given, and any words that there was no option left to take. */
export function readOptions(options: Options, texts: Texts): Reading<Shared> {
  const values: Values = {};
  const free = () => Object.entries(options).filter(([name]) => !texts[name]?.trim() && !(name in values));

  for (const [name, option] of Object.entries(options)) {
    const text = texts[name]?.trim().replace(/[,;]$/, '');
    if (text === '' && option.ifBlank) return { problem: option.ifBlank };
    if (!text) continue;
    const reading = readNamed([name, option], text, free());
    if ('problem' in reading) return reading;
    Object.assign(values, reading.value);
  }

  const shared = shareOut(free(), texts[UNNAMED] ?? '');
  return 'problem' in shared ? shared : { value: { ...shared.value, values: { ...values, ...shared.value.values } } };
}

/** After these, a value may have run on into any other option's, as in `time:9am EST`. */
const RUN_ON: Problem['kind'][] = [
  'not-a-time',
  'unknown-zone',
  'not-a-choice',
  'not-a-puzzle',
  'not-minutes',
  'not-days',
  'not-a-role',
  'not-a-language',
  'not-a-day',
  'not-one-word',
  'ragged-row',
  'stray-character',
];

/** The value that follows an option's name, and any that it runs on into. */
function readNamed(entry: Entry, text: string, free: Entry[]): Reading<Values> {
  const [name, option] = entry;
  const reading = option.read(text);
  const alone = 'problem' in reading ? reading : { value: { [name]: reading.value } };
  if (!mayRunOn(option, text, reading)) return alone;

  // An option that takes any text, or any word, would swallow the mistake in `word:happy birthday`.
  const others = free.filter(([, other]) => other.needsName || !(other.isText || other.takesPlainWords));
  const shared = shareOut([entry, ...others], `${name} ${text}`);
  // In `time:9am CST` the zone is at fault, but in `word:happy birthday` it is still the word.
  if ('problem' in shared) return option.takesPlainWords ? alone : shared;
  return shared.value.leftOut ? alone : { value: shared.value.values };
}

/** Whether other options' values may be in the text, judging by how it read as one value. */
function mayRunOn({ isText }: Option, text: string, reading: Reading<unknown>): boolean {
  if (text.length > LONGEST_LINE) return false;
  if ('problem' in reading) return RUN_ON.includes(reading.problem.kind);
  // As in `title:"Tea time" on friday`.
  return isText === true && GOES_ON_AFTER_QUOTE.test(text);
}
