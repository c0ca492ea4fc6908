// Helpers for cells, and the mapping between the board and the screen when the board is rotated.
import type { Cell } from '../../../engine/search/grid.ts';

export const isSameCell = (a?: Cell, b?: Cell): boolean => a !== undefined && a[0] === b?.[0] && a[1] === b[1];

export const indexIn = (trail: Cell[], cell: Cell): number => trail.findIndex((other) => isSameCell(other, cell));

export const areAdjacent = (a: Cell, b: Cell): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

export const areDiagonal = (a: Cell | undefined, b: Cell): boolean =>
  a !== undefined && Math.abs(a[0] - b[0]) === 1 && Math.abs(a[1] - b[1]) === 1;

/** Returns an empty string for a cell outside the board. */
export const letterAt = (rows: string[], [row, column]: Cell): string => rows[row]?.[column] ?? '';

export interface RotatedBoard {
  /** The rows as they appear on the screen. */
  rows: string[];
  toScreen(cell: Cell): Cell;
  /** Also accepts fractional coordinates, such as a pointer's. */
  toBoard(cell: Cell): Cell;
}

export function rotated(rows: string[], rotations: number): RotatedBoard {
  if (rotations % 4 === 0) return { rows, toScreen: (cell) => cell, toBoard: (cell) => cell };
  const before = rotated(rows, rotations - 1);
  const lastRow = before.rows.length - 1;
  const columnUpwards = (column: number) => before.rows.map((letters) => letters[column]).reverse();
  return {
    rows: [...(before.rows[0] ?? '')].map((_, column) => columnUpwards(column).join('')),
    toScreen(cell) {
      const [row, column] = before.toScreen(cell);
      return [column, lastRow - row];
    },
    toBoard: ([row, column]) => before.toBoard([lastRow - column, row]),
  };
}
