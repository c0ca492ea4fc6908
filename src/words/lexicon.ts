import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { markAt, nodeOf, type Trie, wordsMarked } from './trie.ts';

export type WordKind = 'target' | 'bonus' | 'blocked';

/** How the packed tries mark their words. `keystone` is a target that a board may be built around. */
export const MARKS = { bonus: 1, target: 2, keystone: 3, blocked: 4 } as const;

const KINDS = [undefined, 'bonus', 'target', 'target', 'blocked'] as const;

/** Every word. */
export const lexicon = once(() => readTrie('#data/lexicon.bin'));

/** The lexicon without its bonus words: an eighth of the size, and all that the rules for a board look at. */
export const coreLexicon = once(() => readTrie('#data/core.bin'));

export const keystones = once((): readonly string[] => wordsMarked(coreLexicon(), MARKS.keystone));

/** What a word is to the game, in either case; undefined for any string that is not in the lists. */
export function kindOf(word: string): WordKind | undefined {
  const node = nodeOf(lexicon(), word);
  return node === undefined ? undefined : kindAt(lexicon(), node);
}

export function kindAt(trie: Trie, node: number): WordKind | undefined {
  return KINDS[markAt(trie, node)];
}

function readTrie(specifier: string): Trie {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(specifier));
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / Int32Array.BYTES_PER_ELEMENT);
}

function once<T>(load: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= load());
}
