import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packTrie } from '../../../scripts/words/pack-trie.ts';
import {
  accentsAt,
  bitOf,
  letterOf,
  lettersAfter,
  markAt,
  nodeOf,
  ROOT,
  type Trie,
} from '../../../src/engine/words/trie.ts';
import { wordsOf } from '../../support/reference-grids.ts';

test('only A to Z and Ñ, in either case, have bits', () => {
  const points = Array.from({ length: 0x200 }, (_, point) => point).filter(bitOf);
  expect(points.map(bitOf).map(letterOf).join('')).toBe(`${'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.repeat(2)}ÑÑ`);
});

test.each([false, true])('a packed trie holds exactly its words, with shared endings: %s', (sharesEndings) => {
  const tiles = wordsOf('ABZÑ', 1, 5);
  const word = fc.record({ tiles, mark: fc.constantFrom(1, 2, 15), accents: fc.constantFrom(0, 1, 4095) });
  const property = fc.property(fc.array(word, { maxLength: 60, size: 'max' }), fc.array(tiles), (words, others) => {
    const trie = packTrie(words, { sharesEndings });
    for (const text of [...words.map((word) => word.tiles), ...others]) {
      const node = nodeOf(trie, text);
      const { mark = 0, accents = 0 } = words.find((word) => word.tiles === text) ?? {};
      expect(node === undefined ? [0, 0] : [markAt(trie, node), accentsAt(trie, node)]).toEqual([mark, accents]);
    }
    const initials = words.reduce((bits, word) => bits | bitOf(word.tiles.charCodeAt(0)), 0);
    expect(lettersAfter(trie, ROOT)).toBe(initials);
  });
  fc.assert(property, { seed: 1 });
});

test('words that end alike share nodes only when asked to', () => {
  const words = ['CANTAR', 'BAILAR'].map((tiles) => ({ tiles, mark: 1 }));
  const countEnds = (trie: Trie) => new Set(words.map(({ tiles }) => nodeOf(trie, tiles))).size;
  expect([packTrie(words), packTrie(words, { sharesEndings: true })].map(countEnds)).toEqual([2, 1]);
});

test('an accent pattern whose number does not fit is refused', () => {
  expect(() => packTrie([{ tiles: 'ETE', mark: 1, accents: 4096 }])).toThrow('too many accent patterns');
});
