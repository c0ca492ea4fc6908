// How a board's words are shown. Finds and answers are stored as tiles, which have no accents.
import { spell } from '../engine/words/spelling.ts';
import { themeTitled } from '../engine/words/themes.ts';
import type { BoardWithLanguage } from './puzzle.ts';
import { themeAnswersOf } from './spoilers.ts';

/** A theme's word is spelled as the theme spells it, and any other word in its commonest spelling. */
export function spellOn(board: BoardWithLanguage, word: string): string {
  const { theme, language } = board;
  const themeSpelling = themeAnswersOf(board).includes(word) && themeTitled(theme?.title, language)?.spellings?.[word];
  return themeSpelling || spell(word, language);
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
