// Meanings and clues. Each is looked up in a sorted table, which is read when it is first needed.
import { type Language, toTiles } from './languages.ts';
import { oncePerLanguage, readDataFile } from './lexicon.ts';
import { spell } from './spelling.ts';

const NEWLINE = 10;

/**
 * English lines of `word, base, meaning, clue`, in lower case. A headword's base is empty, and an inflection leaves its
 * meaning and clue out when they are its base's. The clue is left out when it is the meaning.
 */
const definitions = oncePerLanguage((language) => readDataFile(language, 'definitions.tsv'));

/** Lines of `key, clue`. The key is a word's tiles, followed by a theme's title if the clue is for that theme's sense. */
const writtenClues = oncePerLanguage((language) => readDataFile(language, 'clues.tsv'));

export const clueKey = (word: string, themeTitle?: string): string => (themeTitle ? `${word} ${themeTitle}` : word);

/** The other fields of the line that starts with `key`, in a table of tab-separated lines that is sorted by key. */
function findRow(table: Buffer, key: string): string[] | undefined {
  // Both bounds are always at the start of a line.
  let low = 0;
  let high = table.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const start = middle === 0 ? 0 : table.lastIndexOf(NEWLINE, middle - 1) + 1;
    const end = table.indexOf(NEWLINE, middle);
    const [first = '', ...fields] = table.toString('utf8', start, end < 0 ? undefined : end).split('\t');
    if (first === key) return fields;
    if (first > key) high = start;
    else low = end < 0 ? high : end + 1;
  }
  return undefined;
}

interface Entry {
  base?: string;
  meaning: string;
  clue: string;
}

function englishEntry(word: string): Entry | undefined {
  const row = findRow(definitions('en'), word.toLowerCase());
  if (!row) return undefined;
  const base = row[0] || word.toLowerCase();
  const [, meaning, clue] = (row.length > 1 ? row : findRow(definitions('en'), base)) ?? [];
  return meaning ? { base: row[0]?.toUpperCase() || undefined, meaning, clue: clue ?? meaning } : undefined;
}

/** A written clue serves as the word's meaning too. */
function writtenEntry(word: string, language: Language, themeTitle?: string): Entry | undefined {
  const [clue] = findRow(writtenClues(language), clueKey(word, themeTitle)) ?? [];
  return clue ? { meaning: clue, clue } : undefined;
}

function lookUp(word: string, language: Language, themeTitle?: string | null): Entry | undefined {
  const tiles = toTiles(word, language);
  const forTheme = themeTitle ? writtenEntry(tiles, language, themeTitle) : undefined;
  if (forTheme) return forTheme;
  if (language === 'en') return englishEntry(tiles);
  // The clue for these tiles is for one spelling, so it would be wrong for another: MAIS is not MAÏS.
  return word === tiles || word === spell(tiles, language) ? writtenEntry(tiles, language) : undefined;
}

export interface Definition {
  /** The headword, if the word is a form of another: MOUSE for MICE. */
  base?: string;
  meaning: string;
}

/** A short meaning of a word, with or without its accents: in a theme's sense if the theme lists it, or else its commonest. */
export function define(word: string, language: Language, themeTitle?: string | null): Definition | undefined {
  const entry = lookUp(word, language, themeTitle);
  return entry && { base: entry.base, meaning: entry.meaning };
}

/** A meaning in which neither the word, its base nor its stem appears, even inside another word. */
export const clue = (word: string, language: Language, themeTitle?: string | null): string | undefined =>
  lookUp(word, language, themeTitle)?.clue || undefined;
