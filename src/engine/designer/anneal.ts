import { Grid, sidesOf, WALL } from '../search/grid.ts';
import { letterBag, unfitWords } from '../words/lexicon.ts';
import { bitOf, letterOf } from '../words/trie.ts';
import { type Brief, type Draft, takeCensus } from './census.ts';
import { hasWordInLine } from './lines.ts';
import { pick, type Random, shuffled } from './random.ts';
import { type Census, shortfall } from './rules.ts';

export interface Attempt {
  rows: string[];
  census: Census;
  shortfall: number;
  /** The work that it took. */
  moves: number;
}

const MOVES_PER_FREE_TILE = 60;
/** A move that loses this much is kept about one time in three. */
const TEMPERATURE = 1;

/**
 * Lays the keystone along a random trail, then changes the other tiles one at a time until the rules hold or the moves
 * run out. Yields before each piece of work.
 *
 * No letter is ever placed where it completes an unfit word along a row or a column, so even an attempt that falls
 * short of the other rules has none. Gives undefined if the keystone itself spells one along its trail, as GRAPE does
 * when it is laid straight: another call draws another trail.
 */
export function* anneal(brief: Brief, random: Random): Generator<void, Attempt | undefined> {
  yield;
  const bag = letterBag(brief.language);
  const grid = new Grid(Array.from({ length: brief.size }, () => ' '.repeat(brief.size)));
  const tiles = [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] !== WALL);
  const spine = randomTrail(grid, tiles, brief.keystone.length, random);
  const free = tiles.filter((tile) => !spine.includes(tile));
  const bits = grid.tiles.map(() => 0);
  const draft: Draft = { bits, stride: grid.stride, spine };
  const unfit = unfitWords(brief.language);
  const isUnfitAt = (tile: number) => hasWordInLine(unfit, draft, tile);

  for (const [index, tile] of spine.entries()) bits[tile] = bitOf(brief.keystone.charCodeAt(index));
  if (spine.some(isUnfitAt)) return undefined;
  for (const tile of free) {
    do bits[tile] = pick(bag, random);
    while (isUnfitAt(tile));
  }

  function judge() {
    const { census, traffic } = takeCensus(draft, brief);
    return { census, traffic, shortfall: shortfall(census, brief.size) };
  }

  let current = judge();
  let moves = 0;
  for (; moves < MOVES_PER_FREE_TILE * free.length && current.shortfall > 0; moves++) {
    yield;
    // Of two tiles, the one that fewer words cross has less to lose.
    const one = pick(free, random);
    const other = pick(free, random);
    const tile = current.traffic[one]! <= current.traffic[other]! ? one : other;
    const before = bits[tile]!;
    bits[tile] = pick(bag, random);
    if (bits[tile] === before || isUnfitAt(tile)) {
      bits[tile] = before;
      continue;
    }
    const next = judge();
    if (random() < Math.exp((current.shortfall - next.shortfall) / TEMPERATURE)) current = next;
    else bits[tile] = before;
  }

  const letters = tiles.map((tile) => letterOf(bits[tile]!)).join('');
  const rows = grid.rows.map((_, row) => letters.slice(row * brief.size, (row + 1) * brief.size));
  return { rows, census: current.census, shortfall: current.shortfall, moves };
}

/** A trail of `length` tiles. Every size has room for the longest word. */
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
