import { Grid, sidesOf, WALL } from '../search/grid.ts';
import { letterBag, unfitWords } from '../words/lexicon.ts';
import { bitOf, letterOf } from '../words/trie.ts';
import { type BoardSpec, type Draft, takeCensus } from './census.ts';
import { hasWordInLine } from './lines.ts';
import { pick, type Random, shuffled } from './random.ts';
import { type Census, shortfall } from './rules.ts';

export interface Candidate {
  rows: string[];
  census: Census;
  shortfall: number;
  /** How many tile changes were tried. */
  changes: number;
}

const CHANGES_PER_FREE_TILE = 60;
/** A change that adds this much to the shortfall is kept about one time in three. */
const TEMPERATURE = 1;

/**
 * Lays the keystone along a random trail, then changes the other tiles one at a time until the design rules hold or
 * the budget runs out. Yields before each piece of work.
 *
 * No letter is placed where it completes an unfit word along a row or a column, so no candidate has such a word.
 * Returns undefined if the keystone itself spells an unfit word, as GRAPE does when it is laid straight. The caller
 * can then try again, with another trail.
 */
export function* anneal(spec: BoardSpec, random: Random): Generator<void, Candidate | undefined> {
  yield;
  const bag = letterBag(spec.language);
  const grid = new Grid(Array.from({ length: spec.size }, () => ' '.repeat(spec.size)));
  const tiles = [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] !== WALL);
  const keystoneTrail = randomTrail(grid, tiles, spec.keystone.length, random);
  const freeTiles = tiles.filter((tile) => !keystoneTrail.includes(tile));
  const bits = grid.tiles.map(() => 0);
  const draft: Draft = { bits, stride: grid.stride, keystoneTrail };
  const unfit = unfitWords(spec.language);
  const isUnfitAt = (tile: number) => hasWordInLine(unfit, draft, tile);

  for (const [index, tile] of keystoneTrail.entries()) bits[tile] = bitOf(spec.keystone.charCodeAt(index));
  if (keystoneTrail.some(isUnfitAt)) return undefined;
  for (const tile of freeTiles) {
    do bits[tile] = pick(bag, random);
    while (isUnfitAt(tile));
  }

  function evaluate() {
    const { census, traffic } = takeCensus(draft, spec);
    return { census, traffic, shortfall: shortfall(census, spec.size) };
  }

  let current = evaluate();
  let changes = 0;
  for (; changes < CHANGES_PER_FREE_TILE * freeTiles.length && current.shortfall > 0; changes++) {
    yield;
    // Pick two tiles, and change the tile that fewer words cross, since that loses fewer words.
    const first = pick(freeTiles, random);
    const second = pick(freeTiles, random);
    const tile = current.traffic[first]! <= current.traffic[second]! ? first : second;
    const before = bits[tile]!;
    bits[tile] = pick(bag, random);
    if (bits[tile] === before || isUnfitAt(tile)) {
      bits[tile] = before;
      continue;
    }
    const next = evaluate();
    if (random() < Math.exp((current.shortfall - next.shortfall) / TEMPERATURE)) current = next;
    else bits[tile] = before;
  }

  const letters = tiles.map((tile) => letterOf(bits[tile]!)).join('');
  const rows = grid.rows.map((_, row) => letters.slice(row * spec.size, (row + 1) * spec.size));
  return { rows, census: current.census, shortfall: current.shortfall, changes };
}

/** Draws a random trail of `length` tiles. Every board size has room for the longest word. */
function randomTrail(grid: Grid, tiles: readonly number[], length: number, random: Random): number[] {
  const trail: number[] = [];
  function extend(tile: number): boolean {
    if (grid.tiles[tile] === WALL || trail.includes(tile)) return false;
    if (trail.push(tile) === length || shuffled(sidesOf(grid), random).some((side) => extend(tile + side))) return true;
    trail.pop();
    return false;
  }
  extend(pick(tiles, random));
  return trail;
}
