import { childOf, hasChild, markAt, ROOT, type Trie } from '../words/trie.ts';
import type { Tiles } from './trace.ts';

/**
 * Whether one of the trie's words reads, in either direction, along the row or the column that a tile is in. A tile
 * with no letter yet ends the line, as a wall does.
 */
export function hasWordInLine(trie: Trie, { bits, stride }: Tiles, tile: number): boolean {
  return [1, -1, stride, -stride].some((step) => {
    // A word that crosses the tile starts on the tile or before it.
    for (let start = tile; bits[start] !== 0; start -= step) {
      let node = ROOT;
      for (let at = start; hasChild(trie, node, bits[at] ?? 0); at += step) {
        node = childOf(trie, node, bits[at] ?? 0);
        if (markAt(trie, node) !== 0) return true;
      }
    }
    return false;
  });
}
