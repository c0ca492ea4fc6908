// Places on the board, and where they are on the screen once it is turned.
import type { Cell } from '../../engine/search/grid.ts';

export const isSame = (a?: Cell, b?: Cell): boolean => a !== undefined && a[0] === b?.[0] && a[1] === b[1];

export const indexIn = (trail: Cell[], cell: Cell): number => trail.findIndex((other) => isSame(other, cell));

export const areJoined = (a: Cell, b: Cell): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

/** Empty off the board. */
export const letterAt = (rows: string[], [row, column]: Cell): string => rows[row]?.[column] ?? '';

export interface Turned {
  /** The letters as they stand on the screen. */
  rows: string[];
  toScreen(cell: Cell): Cell;
  /** This takes a point between tiles too. */
  toBoard(cell: Cell): Cell;
}

export function turned(rows: string[], turns: number): Turned {
  if (turns % 4 === 0) return { rows, toScreen: (cell) => cell, toBoard: (cell) => cell };
  const before = turned(rows, turns - 1);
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
