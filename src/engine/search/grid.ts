export type Cell = [row: number, column: number];

/** Each row is a string, or an array of single characters. */
export type Rows = readonly string[] | readonly (readonly string[])[];

/** Marks a position with no tile. No character has this code point, so no word can step on a wall. */
export const WALL = -1;

/** A rectangle of characters, checked and laid out once. Nothing writes to it, so searches can share it. */
export class Grid {
  readonly rows: readonly string[];
  /**
   * The code points, row after row, with a wall on every side so that a step needs no bounds check. A tile is named
   * by its index here: its neighbours are `±1` and `±stride`.
   */
  readonly tiles: readonly number[];
  readonly stride: number;

  constructor(rows: Rows) {
    if (!Array.isArray(rows)) throw new TypeError("A grid is an array of rows, such as ['CAT', 'BGE'].");
    const points = rows.map(readRow);
    const width = points[0]?.length ?? 0;
    const stride = width + 1;
    const tiles = new Array<number>((rows.length + 2) * stride + 1).fill(WALL);
    points.forEach((row, index) => {
      if (row.length !== width) {
        throw new RangeError(`Row ${index + 1} has length ${row.length}, but row 1 has ${width}. Make them the same.`);
      }
      let tile = (index + 1) * stride + 1;
      for (const point of row) tiles[tile++] = point;
    });
    this.rows = rows.map((row) => (typeof row === 'string' ? row : row.join('')));
    this.tiles = tiles;
    this.stride = stride;
  }
}

export function toGrid(grid: Grid | Rows): Grid {
  return grid instanceof Grid ? grid : new Grid(grid);
}

export function cellOf({ stride }: Grid, tile: number): Cell {
  return [Math.floor(tile / stride) - 1, (tile % stride) - 1];
}

/** The offsets from a tile's index to its neighbours: right, down, left and up. */
export function sidesOf({ stride }: Grid): number[] {
  return [1, stride, -1, -stride];
}

export function codePoints(text: string): number[] {
  // The array is sized up front, because growing it costs a tenth of an ordinary search.
  const points = new Array<number>(text.length);
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const point = text.codePointAt(index)!;
    points[count++] = point;
    if (point > 0xffff) index++;
  }
  return count === text.length ? points : points.slice(0, count);
}

function readRow(row: string | readonly string[], index: number): number[] {
  if (typeof row === 'string') return codePoints(row);
  if (!Array.isArray(row) || !row.every((tile) => typeof tile === 'string' && [...tile].length === 1)) {
    throw new TypeError(`Row ${index + 1} must be a string, or an array with one character in each tile.`);
  }
  return row.flatMap(codePoints);
}
