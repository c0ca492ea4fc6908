// Splits a typed line at each `name:`, and reads the value of each of a command's options.

import { fold } from '../engine/words/languages.ts';
import type { Problem, Reading } from './problems.ts';
import { oneLine } from './text.ts';
import {
  isNameOf,
  type LineValues,
  type Option,
  type OptionEntry,
  type Options,
  readUnnamedOptions,
  type Values,
} from './unnamed-options.ts';
import { LONGEST_LINE } from './words.ts';

export type { Option };

/** What was typed for each option. */
type Texts = Record<string, string>;

/** The key in `Texts` of whatever was typed with no option's name. */
const UNNAMED = '';
/** An option's label: `size:`, `Size =` or `*time zone:*`. It does not match `cake :tada:` or `9:30`. */
const LABEL = /(?<![^\s,;])["'“‘`*_]*(time\s+zone|[a-z][a-z_-]*)["'”’`*_]*(?!\s+:[a-z+][\w+-]*:)\s*[:=]/i;

/** A text with quotes around all of it. An apostrophe inside single quotes does not close them. */
const WHOLLY_QUOTED = /^["“«`]([^"“”«»`]+)["”»`]$|^['‘]((?:[^'‘’]|\b['’]\b)+)['’]$/;
const HAS_OPEN_QUOTE = /^\s*["“«][^"”»]*$/;
const HAS_WORDS_AFTER_QUOTE = /^["“«][^"”»]+["”»]\s/;

/** An option with a few fixed values. Each list gives a value, then the other ways that people write it. */
export function choice<T extends string | number>(...spellings: [T, ...string[]][]): Option<T> {
  const comparable = (text: string) =>
    oneLine(fold(text))
      .replace(/(?<=\d) ?[×*] ?(?=\d)/, 'X')
      // Separators and signs are kept as #, so that `mon,fri` differs from `mon-fri`, and `-5` from `5`.
      .replace(/(?<=\w) ?[,&+/] ?(?=\w)|[+−-] ?(?=\d)/g, '#')
      .replace(/[^A-Z\d#]/g, '');
  const values = new Map(spellings.flatMap((ways) => ways.map((way) => [comparable(String(way)), ways[0]])));
  const choices = spellings.map(([value]) => String(value));
  return {
    choices,
    read(text) {
      const value = values.get(comparable(text));
      return value === undefined ? { problem: { kind: 'not-a-choice', typed: text, choices } } : { value };
    },
  };
}

/** An option for free text. It joins the text into one line, and drops quotes around the whole text. */
export const textOption = (most: number): Option<string> => ({
  isText: true,
  read(typed) {
    const value = oneLine(typed.normalize('NFC')).replace(WHOLLY_QUOTED, '$1$2').trim();
    return [...value].length <= most ? { value } : { problem: { kind: 'text-too-long', typed, most } };
  },
});

/** Splits a typed line at each `name:`, as Discord does for us. */
export function splitOptions(options: Options, line: string): Reading<Texts> {
  const entries = Object.entries(options);
  if (entries.length === 0) return { value: { [UNNAMED]: line } };
  const [requiredEntry] = entries.filter(([, { required }]) => required);
  if (requiredEntry) {
    // A guess may contain anything, so the only label that is dropped is the option's own, at the start.
    const [before, name = ''] = line.split(LABEL, 2);
    const startsWithLabel = before === '' && isNameOf(requiredEntry, name);
    return { value: { [requiredEntry[0]]: startsWithLabel ? line.replace(LABEL, '') : line } };
  }
  if (line.length > LONGEST_LINE) return { problem: { kind: 'line-too-long' } };

  const texts: Texts = {};
  let [current, start, isText] = [UNNAMED, 0, entries[0]?.[1].isText];
  for (const { 0: label, 1: typed = '', index } of line.matchAll(new RegExp(LABEL, 'gi'))) {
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

/**
 * Whether a label ends the free text before it. The label must be an option's own name, outside quotes, so
 * `title:Save the date: 14 March` is all title. So is `title:Up next: tea`, since `next` takes plain words.
 */
function endsText(options: Options, name: string, textSoFar: string, textAfter: string): boolean {
  const [, option] = Object.entries(options).find(([known]) => known === name.toLowerCase()) ?? [];
  if (!option || (HAS_OPEN_QUOTE.test(textSoFar) && /["”»]/.test(textAfter))) return false;
  return !option.takesPlainWords || /^\S/.test(textAfter);
}

/** Reads the named values first, then gives the unnamed words to the options that are still unfilled. */
export function readOptions(options: Options, texts: Texts): Reading<LineValues> {
  const values: Values = {};
  const unfilled = () => Object.entries(options).filter(([name]) => !texts[name]?.trim() && !(name in values));

  for (const [name, option] of Object.entries(options)) {
    const text = texts[name]?.trim().replace(/[,;]$/, '');
    if (text === '' && option.ifBlank) return { problem: option.ifBlank };
    if (!text) continue;
    const reading = readNamed([name, option], text, unfilled());
    if ('problem' in reading) return reading;
    Object.assign(values, reading.value);
  }

  const unnamed = readUnnamedOptions(unfilled(), texts[UNNAMED] ?? '');
  if ('problem' in unnamed) return unnamed;
  return { value: { ...unnamed.value, values: { ...values, ...unnamed.value.values } } };
}

/** These problems may mean that a value runs on into another option's value, as in `time:9am EST`. */
const RUN_ON_PROBLEMS: Problem['kind'][] = [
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

/** Reads the text after an option's name: the option's own value, and any other options' values that follow it. */
function readNamed(entry: OptionEntry, text: string, unfilled: OptionEntry[]): Reading<Values> {
  const [name, option] = entry;
  const reading = option.read(text);
  const asOneValue = 'problem' in reading ? reading : { value: { [name]: reading.value } };
  if (!mayRunOn(option, text, reading)) return asOneValue;

  // An option that takes any text, or any word, would swallow the mistake in `word:happy birthday`.
  const others = unfilled.filter(([, other]) => other.needsName || !(other.isText || other.takesPlainWords));
  const split = readUnnamedOptions([entry, ...others], `${name} ${text}`);
  // Blame the later value in `time:9am CST` or `next:cancel on fridya`. Blame the word in `word:happy birthday`.
  if ('problem' in split) return option.takesPlainWords && !option.choices ? asOneValue : split;
  return split.value.leftOut ? asOneValue : { value: split.value.values };
}

/** Whether other options' values may be in the text, judging by how it read as one value. */
function mayRunOn({ isText }: Option, text: string, reading: Reading<unknown>): boolean {
  if (text.length > LONGEST_LINE) return false;
  if ('problem' in reading) return RUN_ON_PROBLEMS.includes(reading.problem.kind);
  // As in `title:"Tea time" on friday`.
  return isText === true && HAS_WORDS_AFTER_QUOTE.test(text);
}
