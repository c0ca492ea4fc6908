const MAX_SIDE = 100;
/** Room for the largest grid with every letter quoted and spaced. */
export const MAX_CHARACTERS = 10 * MAX_SIDE ** 2;

const TOO_LARGE = `That grid is too large: use at most ${MAX_SIDE} rows of ${MAX_SIDE} letters.`;

/** Only known labels are dropped, because a grid's first row may follow the fence directly. */
const FENCE_LABEL = /```(?:text|txt|plain|plaintext|csv|tsv|json)(?=[\r\n])/;
const ACCENTS_AND_INVISIBLES = /[\p{M}\p{Cf}]/gu;
const ROW_END = /[/\n\v\f\r\u0085\u2028\u2029]/;
/** What may stand between rows, or between the letters of one. */
const GAP = /([\s,;|"'`‘’“”„«»[\]]+)/;

/** Reads a grid as people type or save it, giving rows of upper-case A to Z or a sentence that says what to fix. */
export function readRows(text: string): { value: string[] } | { problem: string } {
  if (text.length > MAX_CHARACTERS) return { problem: TOO_LARGE };
  const plain = text.replace(FENCE_LABEL, '').normalize('NFKD').replace(ACCENTS_AND_INVISIBLES, '');
  const rows = plain.split(ROW_END).flatMap(rowsInLine);
  const problem = problemWith(rows);
  return problem ? { problem } : { value: rows.map((row) => row.toUpperCase()) };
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

function problemWith(rows: readonly string[]): string | undefined {
  const width = rows[0]?.length;
  if (width === undefined) return 'The grid is empty: give its rows of letters, like CATF/BGES/ITAE.';
  for (const [index, row] of rows.entries()) {
    const stray = row.match(/[^A-Za-z]/u)?.[0];
    if (stray) return `Row ${index + 1} has ${nameOf(stray)} in it: use only the letters A to Z.`;
  }
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) return TOO_LARGE;
  for (const [index, { length }] of rows.entries()) {
    if (length === width) continue;
    const letters = length === 1 ? '1 letter' : `${length} letters`;
    return `Row ${index + 1} has ${letters} but row 1 has ${width}: make every row the same length.`;
  }
  return undefined;
}

function nameOf(character: string): string {
  return /\p{C}/u.test(character) ? 'an unprintable character' : `"${character}"`;
}
