// Reads written clues, from `data/LANGUAGE/clues.txt` and from the theme files. Each is a line of `word: clue`.
import { type Language, toTiles } from '../../src/engine/words/languages.ts';
import { readLines } from './files.ts';

export interface CluedWord {
  tiles: string;
  /** In upper case, with accents. */
  spelled: string;
  clue: string;
}

export function parseClue(line: string, language: Language, file: string): CluedWord {
  const [, word, clue] = /^\s*(\p{L}+)\s*:\s*(\S.*)$/u.exec(line.normalize().trimEnd()) ?? [];
  if (!word || !clue) throw new Error(`${file}: "${line.trim()}" must be one word, a colon and the word's clue.`);
  return { tiles: toTiles(word, language), spelled: word.toUpperCase(), clue };
}

/** The clues for words' commonest senses. English has none, because its clues come from its definitions. */
export const readClues = (language: Language): CluedWord[] =>
  language === 'en'
    ? []
    : readLines(`${language}/clues.txt`).map((line) => parseClue(line, language, `data/${language}/clues.txt`));
