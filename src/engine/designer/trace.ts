import { childOf, hasChild, letterOf, lettersAfter, markAt, NODE_SIZE, ROOT, type Trie } from '../words/trie.ts';

/** A grid's tiles as the trie's letter bits. Walls, blanks and other characters are 0, which no word can step on. */
export interface Tiles {
  bits: readonly number[];
  stride: number;
}

/** Receives a word's node and its tiles: the first `length` items of `trail`. The array is reused after the call. */
type OnTrail = (node: number, trail: readonly number[], length: number) => void;

/** Follows the trie across the tiles, and calls `onTrail` for every trail of every word. */
export function traceWords(trie: Trie, tiles: Tiles, onTrail: OnTrail): void {
  const { free, visit } = createTracer(trie, tiles, onTrail);
  for (let tile = 0; tile < free.length; tile++) {
    if (hasChild(trie, ROOT, free[tile]!)) visit(tile, ROOT, 1);
  }
}

/** Receives a word that could be traced if the `blank` tile held the letter `bit`. */
type OnNearWord = (node: number, length: number, blank: number, bit: number) => void;

/** Finds the words that lack only one tile, for every blank tile and every letter, in a single pass. */
export function traceNearWords(trie: Trie, tiles: Tiles, isBlank: readonly boolean[], onWord: OnNearWord): void {
  const { bits, stride } = tiles;
  let blank = 0;
  let blankBit = 0;
  const { free, visit } = createTracer(trie, tiles, (node, _, length) => onWord(node, length, blank, blankBit));

  /** Follows a trail that has not crossed a blank yet. Once it has, `visit` takes over, and crosses no other. */
  function approach(tile: number, parent: number, length: number): void {
    const bit = free[tile]!;
    if (isBlank[tile]) {
      blank = tile;
      const beside = free[tile - stride]! | free[tile - 1]! | free[tile + 1]! | free[tile + stride]!;
      let child = childOf(trie, parent, 1);
      for (let letters = lettersAfter(trie, parent); letters !== 0; letters &= letters - 1, child += NODE_SIZE) {
        // Most letters neither end a word nor lead on to a neighbour.
        if (!hasChild(trie, child, beside) && markAt(trie, child) === 0) continue;
        free[tile] = blankBit = letters & -letters;
        visit(tile, parent, length);
      }
    } else if (hasChild(trie, parent, bit)) {
      const node = childOf(trie, parent, bit);
      free[tile] = 0;
      approach(tile - stride, node, length + 1);
      approach(tile - 1, node, length + 1);
      approach(tile + 1, node, length + 1);
      approach(tile + stride, node, length + 1);
    }
    free[tile] = bit;
  }

  for (let tile = stride; tile < bits.length - stride; tile++) {
    const hasNeighbour = bits[tile - stride] || bits[tile - 1] || bits[tile + 1] || bits[tile + stride];
    if (hasNeighbour) approach(tile, ROOT, 1);
  }
}

/** `visit` steps on a tile whose letter can follow `parent`. `free` holds the tiles that the trail has not used. */
function createTracer(trie: Trie, { bits, stride }: Tiles, onTrail: OnTrail) {
  const free = bits.slice();
  const trail: number[] = [];

  function visit(tile: number, parent: number, length: number): void {
    const bit = free[tile]!;
    const node = childOf(trie, parent, bit);
    trail[length - 1] = tile;
    if (markAt(trie, node) !== 0) onTrail(node, trail, length);
    free[tile] = 0;
    if (hasChild(trie, node, free[tile - stride]!)) visit(tile - stride, node, length + 1);
    if (hasChild(trie, node, free[tile - 1]!)) visit(tile - 1, node, length + 1);
    if (hasChild(trie, node, free[tile + 1]!)) visit(tile + 1, node, length + 1);
    if (hasChild(trie, node, free[tile + stride]!)) visit(tile + stride, node, length + 1);
    free[tile] = bit;
  }

  return { free, visit };
}

export function wordAlong({ bits }: Tiles, trail: readonly number[], length: number): string {
  let word = '';
  for (let index = 0; index < length; index++) word += letterOf(bits[trail[index]!]!);
  return word;
}
