// The shape of a player's share: the board with no letters, shaded by how many of their words crossed each tile.
import type { Cell } from '../engine/search/grid.ts';
import { findPath } from '../engine/search/search.ts';

const DARKEST = 3;
/** A patch gives a word away if it is the word's trail and no more than this many other tiles. */
const SPARE_TILES = 1;
/** The same, for a small patch on a blank board, where the eye has little else to try. */
const SPARE_TILES_ALONE = 3;

/**
 * Each tile's shade, from 0 to 3. The board is public, so a patch that would draw one of the words is faded until it
 * does not. With only a word or two, that may leave every tile at 0.
 */
export function shapeOf(rows: string[], words: string[]): number[][] {
  const width = rows[0]?.length ?? 0;
  const tileOf = ([row, column]: Cell) => row * width + column;
  const trails = words.map((word) => (findPath(rows, word) ?? []).map(tileOf));
  const crossings = [...rows.join('')].map((_, tile) => trails.filter((trail) => trail.includes(tile)).length);
  const most = Math.max(DARKEST, ...crossings);
  const shades = crossings.map((count) => Math.ceil((DARKEST * count) / most));

  for (let shade = DARKEST; shade > 0; shade--) {
    const isShaded = (tile: number) => (shades[tile] ?? 0) >= shade;
    for (const trail of trails) {
      if (!trail.every(isShaded)) continue;
      const patch = patchAround(trail, width, isShaded);
      const isAlone = shade === 1 && patch.size <= shades.length / 2;
      const drawsWord = patch.size - trail.length <= (isAlone ? SPARE_TILES_ALONE : SPARE_TILES);
      if (drawsWord) for (const tile of patch) shades[tile] = shade - 1;
    }
  }
  return rows.map((_, row) => shades.slice(row * width, (row + 1) * width));
}

/** The shaded tiles that are joined to a trail. Tiles are numbered row by row. */
function patchAround(trail: number[], width: number, isShaded: (tile: number) => boolean): Set<number> {
  const patch = new Set(trail);
  // A loop over a set also visits the tiles that it adds.
  for (const tile of patch) {
    const column = tile % width;
    const sideways = [...(column > 0 ? [tile - 1] : []), ...(column < width - 1 ? [tile + 1] : [])];
    for (const neighbour of [tile - width, tile + width, ...sideways].filter(isShaded)) patch.add(neighbour);
  }
  return patch;
}
