// A command's options, and the values that were given for them by name.
import type { Problem, Reading } from './problems.ts';
import { type Entry, isNameOf, type Option, type Options, type Shared, shareOut, type Values } from './sharing.ts';
import { fold } from './text.ts';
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

  const [unnamed = '', ...namesAndTexts] = line.split(NAME);
  const texts: Texts = unnamed.trim() ? { [UNNAMED]: unnamed } : {};
  while (namesAndTexts.length > 0) {
    const [typed = '', text = ''] = namesAndTexts.splice(0, 2);
    const [name] = entries.find((entry) => isNameOf(entry, typed)) ?? [];
    if (!name) return { problem: { kind: 'no-such-option', typed, options: Object.keys(options) } };
    if (name in texts) return { problem: { kind: 'given-twice', typed: name } };
    texts[name] = text;
  }
  return { value: texts };
}

/** Values for the options that were given, and any words that there was no option left to take. */
export function readOptions(options: Options, texts: Texts): Reading<Shared> {
  const values: Values = {};
  const free = () => Object.entries(options).filter(([name]) => !texts[name]?.trim() && !(name in values));

  for (const [name, option] of Object.entries(options)) {
    const text = texts[name]?.trim().replace(/[,;]$/, '');
    if (!text) continue;
    const reading = option.read(text);
    if ('value' in reading) {
      values[name] = reading.value;
      continue;
    }
    const runOn = mayRunOn(reading.problem) ? readRunOn([name, option], text, free()) : undefined;
    if (!runOn || 'problem' in runOn) return runOn ?? reading;
    Object.assign(values, runOn.value);
  }

  const shared = shareOut(free(), texts[UNNAMED] ?? '');
  return 'problem' in shared ? shared : { value: { ...shared.value, values: { ...values, ...shared.value.values } } };
}

/** Any other problem shows that the option knew what it was given. */
const mayRunOn = (problem: Problem) =>
  ['not-a-time', 'unknown-zone', 'not-a-choice', 'not-a-puzzle', 'not-minutes'].includes(problem.kind) &&
  'typed' in problem &&
  problem.typed.length <= LONGEST_LINE;

/** A value may run on into other options', as in `time:9am EST`. Undefined if nothing suggests that it did. */
function readRunOn(entry: Entry, text: string, others: Entry[]): Reading<Values> | undefined {
  const shared = shareOut([entry, ...others], `${entry[0]} ${text}`);
  if ('value' in shared) return shared.value.leftOut ? undefined : { value: shared.value.values };
  return shared;
}
