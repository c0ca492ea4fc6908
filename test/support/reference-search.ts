// The search written the plainest way: an oracle for the tests and a baseline for the benchmarks.
import type { Cell } from '../../src/engine/search/grid.ts';

/** Textbook backtracking, which marks a tile while it is on the trail and unmarks it afterwards. */
export function referenceExists(board: string[][], word: string): boolean {
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < (board[row]?.length ?? 0); column++) {
      if (fits(board, word, 0, row, column)) return true;
    }
  }
  return false;
}

function fits(board: string[][], word: string, index: number, row: number, column: number): boolean {
  if (row < 0 || row >= board.length) return false;
  const tiles = board[row] as string[];
  if (column < 0 || column >= tiles.length || tiles[column] !== word[index]) return false;
  if (index === word.length - 1) return true;
  tiles[column] = '#';
  const found =
    fits(board, word, index + 1, row - 1, column) ||
    fits(board, word, index + 1, row, column - 1) ||
    fits(board, word, index + 1, row, column + 1) ||
    fits(board, word, index + 1, row + 1, column);
  tiles[column] = word[index] as string;
  return found;
}

/** Whether a trail may go on to a cell. */
type Rule = (trail: readonly Cell[], next: Cell) => boolean;

export const distance = (from: Cell, to: Cell) => Math.hypot(from[0] - to[0], from[1] - to[1]);

/** The rule for trails whose steps are at most `reach` tiles long: 1 in the game, 1.5 to allow diagonals. */
export function stepsOf(reach: number, { reuse = false } = {}): Rule {
  return (trail, next) =>
    distance(trail.at(-1) ?? next, next) <= reach && (reuse || trail.every((cell) => distance(cell, next) > 0));
}

/** Every path of a word, grown one letter at a time. */
export function referencePaths(rows: readonly string[], word: string, allows = stepsOf(1)): Cell[][] {
  const tiles = rows.flatMap((text, row) =>
    [...text].map((letter, column) => ({ letter, cell: [row, column] as Cell })),
  );
  let trails: Cell[][] = [[]];
  for (const letter of word) {
    const cells = tiles.filter((tile) => tile.letter === letter).map((tile) => tile.cell);
    trails = trails.flatMap((trail) => cells.filter((cell) => allows(trail, cell)).map((cell) => [...trail, cell]));
  }
  return trails;
}
