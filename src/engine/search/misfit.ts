import { type Cell, cellOf, codePoints, type Grid, sidesOf } from './grid.ts';

/** Why a word has no trail. */
export type Misfit =
  | { kind: 'missing-letter'; letter: string }
  | { kind: 'reused-tile'; letter: string }
  | { kind: 'diagonal'; from: Cell; to: Cell }
  /** `reached` is the length of the longest start of the word that can be traced. */
  | { kind: 'no-trail'; reached: number };

/** An explanation need not be exact, so at these limits the search stops and uses the best trail so far. */
const MAX_STEPS = 5000;
const MAX_LETTERS = 1000;

/** Explains why a word has no trail, with the first cause that applies. */
export function explain(grid: Grid, word: string): Misfit {
  const letters = codePoints(word);
  const missing = [...new Set(letters)].find((letter) => !grid.tiles.includes(letter));
  if (missing !== undefined) return { kind: 'missing-letter', letter: String.fromCodePoint(missing) };

  const reuse = trace(grid, letters, 'reuse').slip;
  if (reuse) return { kind: 'reused-tile', letter: String.fromCodePoint(grid.tiles[reuse.to]!) };

  const diagonal = trace(grid, letters, 'diagonals').slip;
  if (diagonal) return { kind: 'diagonal', from: cellOf(grid, diagonal.from), to: cellOf(grid, diagonal.to) };

  return { kind: 'no-trail', reached: trace(grid, letters, 'nothing').reached };
}

/** A step that breaks a rule. */
interface Slip {
  from: number;
  to: number;
}

/** Traces a word with one rule relaxed. Returns the first slip of the best trail, and how far any trail got. */
function trace(grid: Grid, letters: readonly number[], allowed: 'reuse' | 'diagonals' | 'nothing') {
  const { tiles, stride } = grid;
  const sides = sidesOf(grid);
  const corners = [stride + 1, stride - 1, -stride - 1, -stride + 1];
  // An offset of 0 stays on the tile, which is how a player doubles a letter that is on the board once.
  const offsets = [...sides, ...{ reuse: [0], diagonals: corners, nothing: [] }[allowed]];
  const visits = new Uint16Array(tiles.length);
  let best: { slips: number; slip?: Slip } = { slips: Number.POSITIVE_INFINITY };
  let reached = 0;
  let steps = 0;

  function extend(from: number, length: number, slips: number, slip?: Slip): void {
    if (slips >= best.slips || length > MAX_LETTERS || steps++ > MAX_STEPS) return;
    reached = Math.max(reached, length);
    if (length === letters.length) {
      best = { slips, slip };
      return;
    }
    visits[from]!++;
    for (const offset of offsets) {
      const to = from + offset;
      if (tiles[to] !== letters[length] || (visits[to] && allowed !== 'reuse')) continue;
      if (visits[to] || !sides.includes(offset)) extend(to, length + 1, slips + 1, slip ?? { from, to });
      else extend(to, length + 1, slips, slip);
    }
    visits[from]!--;
  }

  tiles.forEach((letter, tile) => {
    if (letter === letters[0]) extend(tile, 1, 0);
  });
  return { slip: best.slip, reached };
}
