// Formatting that is the same in every language. The page's bundle includes this file.
import type { Cell } from '../engine/search/grid.ts';
import { LANGUAGES, type Language, NATIVE_NAMES } from '../engine/words/languages.ts';

/** Formats a duration as minutes and seconds, such as 2:05. */
export function clock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The languages as a list for players: "en (English), es (español), …". */
export const LANGUAGE_LIST = LANGUAGES.map((language) => `${language} (${NATIVE_NAMES[language]})`).join(', ');

/** Links to a spelled word on Wiktionary. The Spanish and French editions lack many forms, so there the link searches. */
export function wiktionaryLink(word: string, language: Language): string {
  const entry = encodeURIComponent(word.toLowerCase());
  return `https://${language}.wiktionary.org/${language === 'en' ? 'wiki/' : 'w/index.php?search='}${entry}`;
}

/** Whether no other tile in a tile's row has its letter, so that the letter and the row are enough to find it. */
export const isOnlyOneInRow = (rows: string[], [row, column]: Cell): boolean =>
  [...(rows[row] ?? '')].filter((letter) => letter === rows[row]?.[column]).length === 1;
