// The page's bundle holds this file, so nothing here may need Node.

export const LANGUAGES = ['en', 'es', 'fr'] as const;

export type Language = (typeof LANGUAGES)[number];

export const OWN_NAMES: Record<Language, string> = { en: 'English', es: 'español', fr: 'français' };

export const SHORTEST_WORD = 3;

const A_TO_Z = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The letters that a tile may bear, as in each language's own word games. */
export const ALPHABETS: Record<Language, string> = { en: A_TO_Z, es: `${A_TO_Z}Ñ`, fr: A_TO_Z };

/** What is typed is read before its puzzle is known, so at first it keeps the tiles of every language. */
const tilesOf = (language: Language | 'any') => (language === 'any' ? ANY_TILE : ALPHABETS[language]);
const ANY_TILE = Object.values(ALPHABETS).join('');

/** Letters that Unicode does not split into a plain letter and an accent. */
const FOLDS: Record<string, string> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D' };

/** Without invisible characters, full-width forms, or any accent but those of the language's own tiles. */
export const withoutAccents = (text: string, language: Language | 'any'): string =>
  text
    .normalize('NFKD')
    .replace(/\p{Cf}/gu, '')
    .replace(/(\P{M}?)(\p{M})\p{M}*/gu, (_, letter: string, accent: string) => {
      const accented = (letter + accent).normalize('NFC');
      return tilesOf(language).includes(accented.toUpperCase()) ? accented : letter;
    });

/** Text as a board would spell it: AÑO in Spanish, and COEUR for cœur. */
export const toTiles = (text: string, language: Language | 'any'): string =>
  withoutAccents(text, language)
    .toUpperCase()
    .replace(/[ÆŒØŁĐ]/g, (letter) => FOLDS[letter] ?? letter);

/** Upper case, without accents, invisible characters or full-width forms. */
export const fold = (text: string): string => toTiles(text, 'en');

/** Whether some text is nothing but the language's tiles. */
export const isTiles = (text: string, language: Language | 'any'): boolean =>
  text !== '' && [...text].every((letter) => tilesOf(language).includes(letter));

/** For the library, whose callers may have no compiler to check them. */
export function checkLanguage(language: Language): void {
  if (!LANGUAGES.includes(language)) {
    throw new RangeError(`The language is one of ${LANGUAGES.join(', ')}, not ${String(language)}.`);
  }
}
