// Reads and writes the names in `name-table.ts`.
import { fold, LANGUAGES, type Language, withoutAccents } from '../engine/words/languages.ts';
import { COMMANDS, type Names, OPTIONS, TERMINAL_COMMANDS, VALUES, type ValueName } from './name-table.ts';
import { oneLine } from './text.ts';

type Table = Partial<Record<string, Names>>;

/** A key may be text that a person typed, such as "constructor". */
const rowOf = (table: Table, key: string) => (Object.hasOwn(table, key) ? table[key] : undefined);

/** Every language's words for a row. */
export const wordsOf = (names: Names): string[] => LANGUAGES.flatMap((language) => names[language].split('|'));

/** Every language's words for an option. An option that is not in the table has only its own name. */
export function optionWords(option: string): string[] {
  const names = rowOf(OPTIONS, option);
  return names ? wordsOf(names) : [option];
}

/** Ignores case, accents, spacing and a plural S. */
const comparableName = (name: string) => fold(name).replace(/[\s_-]+|S\s*$/g, '');

/** Makes a test of whether text names an option. One line is tested thousands of times, so each name is folded once. */
function nameTest(wordsFor: (option: string) => string[], comparableOf: (text: string) => string) {
  const names: Record<string, string[]> = {};
  return (option: string, typed: string): boolean => {
    names[option] ??= wordsFor(option).map(comparableOf);
    return names[option].includes(comparableOf(typed));
  };
}

export const isOptionNamed = nameTest(optionWords, comparableName);

/** An option's other names are likelier than its English names to be ordinary words of a value. */
export const isEnglishName = nameTest((option) => (rowOf(OPTIONS, option)?.en ?? option).split('|'), comparableName);

/** Whether text is one of an option's names as the table has it, with no plural S added or dropped. */
export const isExactName = nameTest(optionWords, (name) => oneLine(fold(name)));

export const valueWords = (...values: ValueName[]): string[] => values.flatMap((value) => wordsOf(VALUES[value]));

/** Ignores case, accents, spacing and punctuation. */
export const comparable = (text: string): string =>
  oneLine(fold(text))
    .replace(/(?<=\d) ?[×*] ?(?=\d)/, 'X')
    // Separators and signs are kept as #, so that `mon,fri` differs from `mon-fri`, and `-5` from `5`.
    .replace(/(?<=\w) ?[,&+/] ?(?=\w)|[+−-] ?(?=\d)/g, '#')
    .replace(/[^A-Z\d#]/g, '');

/** Makes a test of whether a text is any language's word for one of the values. */
export function meansAny(...values: ValueName[]): (typed: string) => boolean {
  const words = new Set(valueWords(...values).map(comparable));
  return (typed) => words.has(comparable(typed));
}

/** A pattern that matches any of the words, with or without its accents. It needs the flags `i` and `u`. */
export function patternOf(words: string[]): string {
  const spellings = words.flatMap((word) => [word, word.normalize('NFD'), withoutAccents(word, 'en')]);
  const longestFirst = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.join('|').replaceAll(' ', '\\s+')})`;
}

function keyReader<Key extends string>(table: Record<Key, Names>): (typed: string) => Key | undefined {
  const rows = Object.entries(table) as [Key, Names][];
  const keys = new Map(rows.flatMap(([key, names]) => wordsOf(names).map((word) => [comparable(word), key])));
  return (typed) => keys.get(comparable(typed));
}

/** The English name of a command that was typed in any language. */
export const commandNamed = keyReader(COMMANDS);
export const terminalCommandNamed = keyReader(TERMINAL_COMMANDS);

/** Makes a function that translates an English name in a table. Any other text comes back as it is. */
const shownIn = (table: Table) => (name: string, language: Language) =>
  rowOf(table, name)?.[language].split('|', 1)[0] ?? name;
export const commandIn = shownIn({ ...COMMANDS, ...TERMINAL_COMMANDS });
export const optionIn = shownIn(OPTIONS);
export const valueIn = shownIn(VALUES);

/** Translates the names in a command line that the bot shows: `setup posts:on` becomes `ajustes publicación:activar`. */
export function commandLineIn(line: string, language: Language): string {
  const [command = '', ...options] = line.split(/ (?=[a-z]+:)/);
  const translated = options.map((option) => {
    const [name = '', value = ''] = option.split(/:(.*)/s);
    return `${optionIn(name, language)}:${valueIn(value, language)}`;
  });
  return [commandIn(command, language), ...translated].join(' ');
}
