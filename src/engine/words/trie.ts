/**
 * A trie of A to Z and Ñ in one array. A node is the index of a pair of integers. The first integer has a bit for each
 * letter that can follow, and above those bits the mark of the word that ends here. The second integer is the node's
 * first child, and above that the number of the word's accent pattern. The other children follow alphabetically.
 */
export type Trie = Int32Array;

export const ROOT = 0;

export const LETTERS = 27;
export const CHILD_BITS = 20;
export const NODE_SIZE = 2;
const CODE_OF_A = 65;
const CODE_OF_ENYE = 209;
/** Ñ comes after Z, as it does when strings are sorted. */
const BIT_OF_ENYE = 1 << 26;

/** A letter's bit, in either case; 0 for any other character. */
export function bitOf(codePoint: number): number {
  const upper = codePoint & ~32;
  if (upper === CODE_OF_ENYE) return BIT_OF_ENYE;
  const index = upper - CODE_OF_A;
  return index >= 0 && index < 26 ? 1 << index : 0;
}

export const bitsOf = (word: string): number[] => [...word].map((letter) => bitOf(letter.charCodeAt(0)));

export function letterOf(bit: number): string {
  return String.fromCharCode(bit === BIT_OF_ENYE ? CODE_OF_ENYE : CODE_OF_A + 31 - Math.clz32(bit));
}

/** The mark of the word that ends at a node; 0 if none does. */
export function markAt(trie: Trie, node: number): number {
  return trie[node]! >> LETTERS;
}

/** The number of the accent pattern of the word that ends at a node; 0 if the word has no accent. */
export function accentsAt(trie: Trie, node: number): number {
  return trie[node + 1]! >>> CHILD_BITS;
}

/** The bits of the letters that can follow a node. */
export function lettersAfter(trie: Trie, node: number): number {
  return trie[node]! & ((1 << LETTERS) - 1);
}

export function hasChild(trie: Trie, node: number, bit: number): boolean {
  return (trie[node]! & bit) !== 0;
}

/** The child node for a letter. Check `hasChild` first. */
export function childOf(trie: Trie, node: number, bit: number): number {
  return (trie[node + 1]! & ((1 << CHILD_BITS) - 1)) + NODE_SIZE * countBits(trie[node]! & (bit - 1));
}

/** The node that some letters lead to, if any word starts with them. */
export function nodeOf(trie: Trie, letters: string): number | undefined {
  let node = ROOT;
  for (let index = 0; index < letters.length; index++) {
    const bit = bitOf(letters.charCodeAt(index));
    if (!hasChild(trie, node, bit)) return undefined;
    node = childOf(trie, node, bit);
  }
  return node;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
