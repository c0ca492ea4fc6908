/** What came of reading something that a person typed. A problem names the cause and the fix. */
export type Reading<T> = { value: T } | { problem: string };

export const SHORTEST_WORD = 3;
const LONGEST_WORD = 16;
const MOST_WORDS = 20;
const MOST_CHARACTERS = 400;
const LONGEST_NAME = 32;

/** Letters that Unicode does not split into a plain letter and an accent. */
const FOLDS: Record<string, string> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D' };

/** Upper case, without accents, invisible characters or full-width forms. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toUpperCase()
    .replace(/[ÆŒØŁĐ]/g, (letter) => FOLDS[letter] ?? letter);

export const isLetters = (word: string): boolean => /^[A-Z]+$/.test(word);

export function clip(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** Someone's own text, made safe to repeat on one line. */
export const quote = (text: string): string => `“${clip(oneLine(text), 40)}”`;

export const cleanName = (name: string): string | undefined => clip(oneLine(name), LONGEST_NAME) || undefined;

const oneLine = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();

/** The words in a text, each without the punctuation, formatting or emoji around it. */
export function wordsIn(text: string): string[] {
  const parts = fold(text.replace(/[™®©]/g, '')).split(/[\s,;、،]+/);
  const words = parts.flatMap((part) => /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/u.exec(part) ?? []);
  const isSpeltOut = words.length >= SHORTEST_WORD && words.every((word) => word.length === 1);
  return isSpeltOut ? [words.join('')] : words;
}

export function readGuess(text: string): Reading<string[]> {
  const tooLong = {
    problem: `Guess up to ${MOST_WORDS} words and ${MOST_CHARACTERS} characters at a time. Nothing was scored.`,
  };
  if (text.length > MOST_CHARACTERS) return tooLong;
  const words = wordsIn(text);
  if (words.length > MOST_WORDS) return tooLong;
  return words.length > 0 ? { value: words } : { problem: 'Type a word to guess, using the letters A to Z.' };
}

export function readWord(text: string): Reading<string> {
  const [word, ...others] = text.length > MOST_CHARACTERS ? [] : wordsIn(text);
  if (word && others.length === 0 && isLetters(word) && word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD) {
    return { value: word };
  }
  return { problem: `Give one word of ${SHORTEST_WORD} to ${LONGEST_WORD} letters, with no spaces or digits.` };
}
