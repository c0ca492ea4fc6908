// Reads a board's rows and columns as plain strings against the text lists, without the designer's code or packed files.
import { wordList } from './reference-solver.ts';

/** The edit lists are read as well as the list that is built from them, so that a word lost in the build is noticed. */
const LISTS = ['edits/blocked', 'edits/never-target', 'edits/never-straight', 'unfit'] as const;

const withPlainN = (text: string) => text.replaceAll('Ñ', 'N');

const listed = (language: string) => LISTS.flatMap((list) => wordList(list, language)).map(withPlainN);
const wordsByLanguage: Record<string, string[]> = {};

/** The language's unfit words, and the English ones, that read along a row or a column in either direction. */
export function unfitInLines(rows: readonly string[], language = 'en'): string[] {
  wordsByLanguage[language] ??= [...new Set([...listed(language), ...listed('en')])];
  const columns = [...(rows[0] ?? '')].map((_, column) => rows.map((row) => row[column]).join(''));
  const forwards = withPlainN([...rows, ...columns].join('/'));
  const lines = `${forwards}/${[...forwards].reverse().join('')}`;
  return wordsByLanguage[language].filter((word) => lines.includes(word)).sort();
}
