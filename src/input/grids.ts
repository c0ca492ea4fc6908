import { isTiles, LONGEST_WORD, withoutAccents } from '../engine/words/languages.ts';
import type { Problem, Reading } from './problems.ts';
import { unwrap } from './text.ts';

export const MAX_SIDE = 100;
/** Room for the largest grid with every letter quoted and spaced. */
export const MAX_CHARACTERS = 10 * MAX_SIDE ** 2;

/** A code fence's language label. Only known labels are dropped, since a grid's first row may follow the fence. */
const FENCE_LABEL = /```(?:text|txt|plain|plaintext|csv|tsv|json)(?=[\r\n])/;
const ROW_END = /[/\n\v\f\r\u0085\u2028\u2029]/;
/** A separator between rows, or between the letters of a row. */
const GAP = /([\s,;|"'`‘’“”„«»[\]]+)/;
/** Dashes separate rows only if nothing else does, as in `seat-rnle`. In `C-T/B-E` they may be missing tiles. */
const ONLY_DASHED_ROWS = /^\p{L}{2,}(?:[ \t]*[-–—._\\]+[ \t]*\p{L}{2,})+$/u;
const SQUARE_SIDES = [3, 4, 5, 6];

/** Reads a grid as people type or save it, as rows of any language's tiles. */
export function readRows(text: string): Reading<string[]> {
  if (text.length > MAX_CHARACTERS) return { problem: { kind: 'grid-too-large' } };
  const letters = withoutAccents(text.replace(FENCE_LABEL, ''), 'any');
  const line = unwrap(letters);
  const rows = ONLY_DASHED_ROWS.test(line) ? line.split(/\P{L}+/u) : letters.split(ROW_END).flatMap(rowsInLine);
  const problem = problemWith(rows);
  return problem ? { problem } : { value: rows.map((row) => row.toUpperCase()) };
}

/** Folds a single row of letters into a square, if the letters fill a square with a side of 3 to 6. */
export function squareOf([row = '', ...others]: string[]): string[] | undefined {
  const side = SQUARE_SIDES.find((side) => side * side === row.length);
  return side && others.length === 0 ? (row.match(new RegExp(`.{${side}}`, 'g')) ?? undefined) : undefined;
}

/** Reads a puzzle's grid, which must have several rows or fold into a square. */
export function readGrid(text: string): Reading<string[]> {
  const rows = readRows(text);
  if ('problem' in rows) return rows;
  const value = squareOf(rows.value) ?? rows.value;
  return value.length > 1 ? { value } : { problem: { kind: 'not-a-grid' } };
}

/** Reads a grid where a word is also allowed. CHOCOLATE, spaced out or not, is then a word and not a 3×3 square. */
export function readGridUnlessWord(text: string): Reading<string[]> {
  const rows = readRows(text);
  // Sixteen letters are a word if they are unbroken, and a square if they are spaced.
  const isUnbroken = /^[^\p{L}\d]*[\p{L}\d][\p{L}\p{M}\d]*[^\p{L}\p{M}\d]*$/u.test(text);
  const longestWord = isUnbroken ? LONGEST_WORD : LONGEST_WORD - 1;
  const isMeantAsGrid =
    'value' in rows
      ? rows.value.length > 1 || rows.value.join('').length > longestWord
      : /[/,\n]|(\S\s+){2}/.test(text.trim());
  return isMeantAsGrid ? readGrid(text) : { problem: { kind: 'not-a-grid' } };
}

function rowsInLine(line: string): string[] {
  // Pieces and gaps alternate; a gap at either end leaves an empty piece.
  const parts = line.split(GAP);
  const pieces = parts.filter((part, index) => index % 2 === 0 && part !== '');
  if (pieces.length === 0 || pieces.some((piece) => [...piece].length > 1)) return pieces;

  // Single letters, as in `A B, C D` or `A,B C,D`: a gap unlike the first one starts a new row.
  const gaps = parts.filter((_, index) => index % 2 === 1 && parts[index - 1] && parts[index + 1]);
  const marks = gaps.map((gap) => gap.replace(/\s/g, ''));
  return pieces
    .map((letter, index) => (index > 0 && marks[index - 1] !== marks[0] ? `\n${letter}` : letter))
    .join('')
    .split('\n');
}

/** Whether a letter of either case is a tile. ß is not, although its upper case is SS. */
const isTile = (letter: string) => letter.toUpperCase().length === 1 && isTiles(letter.toUpperCase(), 'any');

function problemWith(rows: readonly string[]): Problem | undefined {
  const width = rows[0]?.length;
  if (width === undefined) return { kind: 'empty-grid' };
  for (const [index, row] of rows.entries()) {
    const character = [...row].find((letter) => !isTile(letter));
    if (character) return { kind: 'stray-character', row: index + 1, character };
  }
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) return { kind: 'grid-too-large' };
  for (const [index, { length }] of rows.entries()) {
    if (length !== width) return { kind: 'ragged-row', row: index + 1, length, width };
  }
  return undefined;
}
