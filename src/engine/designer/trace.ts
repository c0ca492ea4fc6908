import { childOf, hasChild, letterOf, markAt, ROOT, type Trie } from '../words/trie.ts';

/** A grid's tiles as the trie's letter bits. Walls and other characters are 0, which no word can step on. */
export interface Tiles {
  bits: readonly number[];
  stride: number;
}

/** Receives a word's node and its tiles: the first `length` items of `trail`. The array is reused after the call. */
type OnTrail = (node: number, trail: readonly number[], length: number) => void;

/** Follows the trie across the tiles, and calls `onTrail` for every trail of every word. */
export function traceWords(trie: Trie, { bits, stride }: Tiles, onTrail: OnTrail): void {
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

  for (let tile = 0; tile < free.length; tile++) {
    if (hasChild(trie, ROOT, free[tile]!)) visit(tile, ROOT, 1);
  }
}

export function spell({ bits }: Tiles, trail: readonly number[], length: number): string {
  let word = '';
  for (let index = 0; index < length; index++) word += letterOf(bits[trail[index]!]!);
  return word;
}
