// How a board's words are shown. Finds and answers are stored as tiles, which have no accents.
import { toTiles } from '../engine/words/languages.ts';
import { respell, spell } from '../engine/words/spelling.ts';
import { themeTitled } from '../engine/words/themes.ts';
import type { BoardWithLanguage } from './puzzle.ts';

/** A word is spelled as the host typed it, or as the board's theme spells it, or else in its commonest spelling. */
export function spellOn(board: Pick<BoardWithLanguage, 'language'> & Partial<BoardWithLanguage>, word: string): string {
  const { keystone, theme, language, hostSpellings } = board;
  const typed = hostSpellings?.find((spelled) => toTiles(spelled, language) === word);
  if (typed) return respell(typed, language);
  const isOnTheme = word === keystone || theme?.words.includes(word);
  return (isOnTheme && themeTitled(theme?.title, language)?.spellings?.[word]) || spell(word, language);
}

/** The spellings that a view needs, by tiles. A word with no accent is left out. */
export type Spellings = Partial<Record<string, string>>;

export function spellingsOf(board: BoardWithLanguage, words: string[]): Spellings {
  const spellings: Spellings = {};
  for (const word of words) {
    const spelled = spellOn(board, word);
    if (spelled !== word) spellings[word] = spelled;
  }
  return spellings;
}
