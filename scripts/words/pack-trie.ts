// Packs words into the array that `src/engine/words/trie.ts` reads.
import { bitOf, CHILD_BITS, LETTERS, NODE_SIZE, type Trie } from '../../src/engine/words/trie.ts';

export interface MarkedWord {
  /** In upper case. */
  tiles: string;
  /** From 1 to 15. */
  mark: number;
  /** The number of the word's accent pattern. */
  accents?: number;
}

/**
 * Of words with the same tiles, the first wins. If `sharesEndings`, words that go on alike use the same nodes. That
 * makes a lexicon many times smaller, but a node then no longer stands for one word.
 */
export function packTrie(words: MarkedWord[], { sharesEndings = false } = {}): Trie {
  const packed = [0, 0];
  const placeOf = new Map<string, number>();

  function place(children: number[]): number {
    const key = children.join();
    let first = sharesEndings ? placeOf.get(key) : undefined;
    if (first === undefined) {
      first = packed.push(...children) - children.length;
      placeOf.set(key, first);
    }
    return first;
  }

  /** Packs the children of the words that share their first `depth` letters, and returns their parent's two integers. */
  function pack(some: MarkedWord[], depth: number): [number, number] {
    let ending: MarkedWord | undefined;
    const byLetter: MarkedWord[][] = [];
    for (const word of some) {
      if (word.tiles.length === depth) {
        ending ??= word;
        continue;
      }
      const letter = 31 - Math.clz32(bitOf(word.tiles.charCodeAt(depth)));
      byLetter[letter] ??= [];
      byLetter[letter].push(word);
    }
    let letters = 0;
    const children: number[] = [];
    byLetter.forEach((group, letter) => {
      letters |= 1 << letter;
      children.push(...pack(group, depth + 1));
    });
    const { mark = 0, accents = 0 } = ending ?? {};
    if (accents >= 2 ** (32 - CHILD_BITS)) throw new Error('There are too many accent patterns to pack');
    return [letters | (mark << LETTERS), (letters ? place(children) : 0) | (accents << CHILD_BITS)];
  }

  packed.splice(0, NODE_SIZE, ...pack(words, 0));
  if (packed.length >= 2 ** CHILD_BITS) throw new Error('There are too many words to pack');
  return Int32Array.from(packed);
}
