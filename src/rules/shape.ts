// The shape of a player's share: the board with no letters, shaded by how many of their words crossed each tile.
import type { Cell } from '../engine/search/grid.ts';
import { findPath } from '../engine/search/search.ts';

const DARKEST = 3;
/** A patch gives a word away if it is the word's trail and no more than this many other tiles. */
const SPARE_TILES = 1;
/** The same, for a small patch on a blank board, where the eye has little else to try. */
const SPARE_TILES_ALONE = 3;

/** Words are shaded this many at a time, so that the difference between two shares is never one word's trail. */
const WORDS_AT_A_TIME = 4;

/**
 * Each tile's shade, from 0 to 3, for some words in the order in which they were found. The board is public, so a
 * patch that would draw one of the words takes the shade of the tiles around it.
 */
export function shapeOf(rows: string[], words: string[]): number[][] {
  const width = rows[0]?.length ?? 0;
  const tileOf = ([row, column]: Cell) => row * width + column;
  const counted = words.slice(0, words.length - (words.length % WORDS_AT_A_TIME));
  const trails = counted.map((word) => (findPath(rows, word) ?? []).map(tileOf));
  const crossings = [...rows.join('')].map((_, tile) => trails.filter((trail) => trail.includes(tile)).length);
  const most = Math.max(DARKEST, ...crossings);
  const shades = crossings.map((count) => Math.ceil((DARKEST * count) / most));

  // Each pass joins a patch to a neighbouring patch, so the loop ends.
  for (let patch = patchThatDraws(trails, shades, width); patch; patch = patchThatDraws(trails, shades, width)) {
    const around = Math.max(...patch.border.map((tile) => shades[tile] ?? 0));
    for (const tile of patch.tiles) shades[tile] = around;
  }
  return rows.map((_, row) => shades.slice(row * width, (row + 1) * width));
}

/** Finds a patch that is little more than one trail. A patch is of one shade, or of one shade and all darker ones. */
function patchThatDraws(trails: number[][], shades: number[], width: number) {
  for (const trail of trails) {
    const own = trail.map((tile) => shades[tile] ?? 0);
    const [palest, darkest] = [Math.min(...own), Math.max(...own)];
    const tests = [(shade: number) => shade >= palest, (shade: number) => shade >= palest && shade <= darkest];
    for (const test of tests) {
      const patch = patchAround(trail, shades, width, test);
      const isAlone = patch.border.every((tile) => shades[tile] === 0) && patch.tiles.size <= shades.length / 2;
      const spare = patch.tiles.size - trail.length;
      if (patch.border.length > 0 && spare <= (isAlone ? SPARE_TILES_ALONE : SPARE_TILES)) return patch;
    }
  }
  return undefined;
}

/** The tiles that are joined to a trail by shades that pass a test, and their neighbours. Tiles are numbered row by row. */
function patchAround(trail: number[], shades: number[], width: number, test: (shade: number) => boolean) {
  const [tiles, border] = [new Set(trail), [] as number[]];
  // A loop over a set also visits the tiles that it adds.
  for (const tile of tiles) {
    const column = tile % width;
    const sideways = [...(column > 0 ? [tile - 1] : []), ...(column < width - 1 ? [tile + 1] : [])];
    for (const neighbour of [tile - width, tile + width, ...sideways]) {
      const shade = shades[neighbour];
      if (shade !== undefined && test(shade)) tiles.add(neighbour);
      else if (shade !== undefined) border.push(neighbour);
    }
  }
  return { tiles, border };
}
