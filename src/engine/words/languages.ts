// The languages and their alphabets. The web page imports this file, so nothing here may need Node.

export const LANGUAGES = ['en', 'es', 'fr'] as const;

export type Language = (typeof LANGUAGES)[number];

export const NATIVE_NAMES: Record<Language, string> = { en: 'English', es: 'español', fr: 'français' };

export const SHORTEST_WORD = 3;
export const SHORTEST_TARGET = 4;
export const LONGEST_WORD = 16;

const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The letters that can be on a tile, as in each language's own word games. */
export const ALPHABETS: Record<Language, string> = { en: A_TO_Z, es: `${A_TO_Z}Ñ`, fr: A_TO_Z };

/** `any` has the tiles of every language. It is for input that is read before its puzzle's language is known. */
const tilesOf = (language: Language | 'any') => (language === 'any' ? ANY_TILE : ALPHABETS[language]);
const ANY_TILE = Object.values(ALPHABETS).join('');

/** Letters that Unicode does not split into a plain letter and an accent. */
const FOLDS: Record<string, string> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D' };

/** Removes invisible characters, full-width forms and accents, but keeps the language's own accented tiles. */
export const withoutAccents = (text: string, language: Language | 'any'): string =>
  text
    .normalize('NFKD')
    .replace(/\p{Cf}/gu, '')
    .replace(/(\P{M}?)(\p{M})\p{M}*/gu, (_, letter: string, accent: string) => {
      const accented = (letter + accent).normalize('NFC');
      return tilesOf(language).includes(accented.toUpperCase()) ? accented : letter;
    });

/** Spells text as a board would: AÑO for año in Spanish, and COEUR for cœur. */
export const toTiles = (text: string, language: Language | 'any'): string =>
  withoutAccents(text, language)
    .toUpperCase()
    .replace(/[ÆŒØŁĐ]/g, (letter) => FOLDS[letter] ?? letter);

/** Upper-cases text, and removes accents, invisible characters and full-width forms. */
export const fold = (text: string): string => toTiles(text, 'en');

export const isTiles = (text: string, language: Language | 'any'): boolean =>
  text !== '' && [...text].every((letter) => tilesOf(language).includes(letter));

/** Whether text is a word in Latin capitals, with or without accents. */
export const isSpelledWord = (text: string): boolean => /^[A-ZÀ-ÖØ-ÝŒŸ]+$/.test(text);

/** Throws for an unknown language, which a JavaScript caller of the library can pass. */
export function checkLanguage(language: Language): void {
  if (!LANGUAGES.includes(language)) {
    throw new RangeError(`The language is one of ${LANGUAGES.join(', ')}, not ${String(language)}.`);
  }
}
