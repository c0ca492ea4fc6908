// Splits a typed line at each `name:`, and reads the value of each of a command's options.

import type { ValueName } from './name-table.ts';
import { comparable, isEnglishName, valueWords } from './names.ts';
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
export type Texts = Record<string, string>;

/** The key in `Texts` of whatever was typed with no option's name. */
const UNNAMED = '';
/** An option's label: `size:`, `Size =` or `*time zone:*`. It does not match `cake :tada:` or `9:30`. */
const LABEL =
  /(?<![^\s,;])["'“‘`*_]*(time\s+zone|zona\s+horaria|fuseau\s+horaire|\p{L}[\p{L}\p{M}_-]*)["'”’`*_]*(?!\s+:[a-z+][\w+-]*:)\s*[:=]/iu;

/** A text with quotes around all of it. An apostrophe inside single quotes does not close them. */
const WHOLLY_QUOTED = /^["“«`]([^"“”«»`]+)["”»`]$|^['‘]((?:[^'‘’]|\b['’]\b)+)['’]$/;
const HAS_OPEN_QUOTE = /^\s*["“«][^"”»]*$/;
/** The parts of free text in which a colon is only text: quotations, URLs and emoji codes. */
const LITERALS =
  /["“«`][^"“”«»`]*["”»`]|(?<!\p{L})['‘].*?['’](?!\p{L})|(?:\p{L}:\/\/|\bmailto:|\btel:)\S+|:[\w+-]+:(?!\d)/gisu;
/** A label that touches its value, as in `ends:friday`. Prose has a space there, and `x=y` has too short a name. */
const TIGHT_LABEL = /^\S{2,}?[:=][\p{L}\p{N}"“«<@#]/u;
const HAS_WORDS_AFTER_QUOTE = /^["“«][^"”»]+["”»]\s/;

/** An option with a few fixed values. Each list gives a value, then any other values in the table that mean the same. */
export const choice = <T extends ValueName>(...lists: [T, ...ValueName[]][]): Option<T> =>
  choiceAmong(...lists.map((list): [T, ...string[]] => [list[0], ...valueWords(...list)]));

/** The same as `choice`, but each list gives a value and then the very words that people write for it. */
export function choiceAmong<T extends string | number>(...spellings: [T, ...string[]][]): Option<T> {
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

/** Whether a line starts with the label of one of the options. */
export function startsWithLabel(options: Options, line: string): boolean {
  const [before, name = ''] = line.trimStart().split(LABEL, 2);
  return before === '' && Object.entries(options).some((entry) => isNameOf(entry, name));
}

/** Splits a typed line at each `name:`, as Discord does for us. */
export function splitOptions(options: Options, line: string): Reading<Texts> {
  const entries = Object.entries(options);
  if (entries.length === 0) return { value: { [UNNAMED]: line } };
  const [name, option] = entries.find(([, { required }]) => required) ?? [];
  if (name && option) {
    // A guess may contain anything, so the only label that is dropped is the option's own, at the start.
    return { value: { [name]: startsWithLabel({ [name]: option }, line) ? line.replace(LABEL, '') : line } };
  }
  if (line.length > LONGEST_LINE) return { problem: { kind: 'line-too-long' } };

  // `word: tea` in a title is an option only if the line gives no other word, so a first split finds what is given.
  const first = splitAtLabels(options, line, Object.keys(options));
  if ('problem' in first || !Object.keys(first.value).some((name) => options[name]?.isText)) return first;
  const unnamed = readUnnamedOptions(entries, first.value[UNNAMED] ?? '');
  const given = { ...first.value, ...('value' in unnamed && unnamed.value.values) };
  return splitAtLabels(options, line, Object.keys(given));
}

/** `given` names the options that have a value elsewhere on the line. */
function splitAtLabels(options: Options, line: string, given: string[]): Reading<Texts> {
  const entries = Object.entries(options);
  const texts: Texts = {};
  let [current, start, isText] = [UNNAMED, 0, entries[0]?.[1].isText];
  let hasSpacedLabels = false;
  for (const { 0: label, 1: typed = '', index } of line.matchAll(new RegExp(LABEL, 'giu'))) {
    const entry = entries.find((entry) => isNameOf(entry, typed));
    const [before, after] = [line.slice(start, index), line.slice(index + label.length)];
    const startsNamedText = current !== UNNAMED && !before.trim();
    const isPlainlyLabel = !startsNamedText && isWrittenAsOption(line, index, label);
    const isKnownLabel = entry && endsText(entry, { typed, before, after, hasSpacedLabels }, given);
    if (isText && !isPlainlyLabel && !isKnownLabel) continue;
    if (!entry)
      return {
        problem: { kind: 'no-such-option', typed, options: Object.keys(options), isInText: isText && before !== '' },
      };
    const [name, option] = entry;
    texts[current] = before;
    if (name in texts) return { problem: { kind: 'given-twice', typed: name } };
    [current, start, isText] = [name, index + label.length, option.isText];
    hasSpacedLabels = !isEnglishName(name, typed) && /^\s/.test(after);
  }
  texts[current] = line.slice(start);
  if (!texts[UNNAMED]?.trim()) delete texts[UNNAMED];
  return { value: texts };
}

/** Whether the label at `index` in free text is written as an option, even if the command has no such option. */
function isWrittenAsOption(line: string, index: number, label: string): boolean {
  const colon = index + label.length - 1;
  const holdsColon = ({ 0: literal, index: start }: RegExpExecArray) =>
    start <= colon && colon < start + literal.length;
  return TIGHT_LABEL.test(line.slice(index, colon + 2)) && ![...line.matchAll(LITERALS)].some(holdsColon);
}

/** An option's name as it was typed in free text, with the text before it and the rest of the line after its colon. */
interface LabelInText extends Record<'typed' | 'before' | 'after', string> {
  /** Whether the text's own label was a translated name with a space after its colon, as in `titre : Départ`. */
  hasSpacedLabels: boolean;
}

/** Whether a label ends the free text before it. A label inside quotes never does. */
function endsText(
  [name, option]: OptionEntry,
  { typed, before, after, hasSpacedLabels }: LabelInText,
  given: string[],
): boolean {
  if (HAS_OPEN_QUOTE.test(before) && /["”»]/.test(after)) return false;
  // A translated name with a space after its colon may be prose, as in `titre:Le grand jour : vendredi`.
  if (!isEnglishName(name, typed)) return /^\S/.test(after) || /\n\s*$/.test(before) || hasSpacedLabels;
  // An option's other names do not count before a space, so `title:Save the date: 14 March` is all title.
  if (!option.takesPlainWords) return typed.toLowerCase() === name;
  if (/^\S/.test(after) || /\n\s*$/.test(before)) return true;
  // `title:Up next: tea` and `cake clue:In a word: sweet` are all text, but `title:Party word: cake` sets a word.
  const [firstWord = ''] = after.trim().split(/[\s,;]/);
  return !given.includes(name) && 'value' in (option.readUnnamed ?? option.read)(firstWord);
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
  'not-a-page',
  'not-minutes',
  'not-days',
  'not-a-role',
  'not-a-language',
  'not-a-day',
  'not-one-word',
  'not-word-list',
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
  if (text.length > LONGEST_LINE || !/[\p{L}\p{N}]/u.test(text)) return false;
  if ('problem' in reading) return RUN_ON_PROBLEMS.includes(reading.problem.kind);
  // As in `title:"Tea time" on friday`.
  return isText === true && HAS_WORDS_AFTER_QUOTE.test(text);
}
