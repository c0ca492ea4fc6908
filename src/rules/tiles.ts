// What the tiles give away about the words that a player has yet to find.
import { type Cell, Grid } from '../engine/search/grid.ts';
import { findAllPaths } from '../engine/search/search.ts';

/** How many missing words can start on each tile, row by row, and how many start with each letter. */
export interface Starts {
  byTile: number[][];
  byLetter: [letter: string, words: number][];
}

/** The tiles that no trail of a missing word uses. */
export function spentTiles(rows: string[], missing: string[]): Cell[] {
  const grid = new Grid(rows);
  let spent = rows.flatMap((letters, row) => [...letters].map((_, column): Cell => [row, column]));
  for (const word of missing) {
    // Only a word with the letter of a tile that still looks spent can change anything, so most need no search.
    if (!spent.some(([row, column]) => word.includes(rows[row]?.[column] ?? ''))) continue;
    for (const trail of findAllPaths(grid, word)) {
      spent = spent.filter(([row, column]) => !trail.some((cell) => cell[0] === row && cell[1] === column));
    }
  }
  return spent;
}

/** Counts where the missing words start. A word that can start on two tiles counts on both, but once for its letter. */
export function startsOf(rows: string[], missing: string[]): Starts {
  const grid = new Grid(rows);
  const byTile = rows.map((letters) => [...letters].map(() => 0));
  const byLetter = new Map<string, number>();
  for (const word of missing) {
    const counted = new Set<string>();
    for (const [[row, column] = [0, 0]] of findAllPaths(grid, word)) {
      const counts = byTile[row];
      if (counts && !counted.has(`${row} ${column}`)) counts[column] = (counts[column] ?? 0) + 1;
      counted.add(`${row} ${column}`);
    }
    byLetter.set(word.charAt(0), (byLetter.get(word.charAt(0)) ?? 0) + 1);
  }
  return { byTile, byLetter: [...byLetter].sort(([a], [b]) => a.localeCompare(b)) };
}
