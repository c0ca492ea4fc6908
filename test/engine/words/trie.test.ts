import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitOf, letterOf, lettersAfter, markAt, nodeOf, packTrie, ROOT } from '../../../src/engine/words/trie.ts';
import { wordsOf } from '../../support/reference-grids.ts';

test('only A to Z and Ñ, in either case, have bits', () => {
  const points = Array.from({ length: 0x200 }, (_, point) => point).filter(bitOf);
  expect(points.map(bitOf).map(letterOf).join('')).toBe(`${'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.repeat(2)}ÑÑ`);
});

test('a packed trie holds exactly its words and their marks', () => {
  const words = wordsOf('ABZÑ', 1, 5);
  const entries = fc.array(fc.tuple(words, fc.constantFrom(1, 2, 15)), { maxLength: 60, size: 'max' });
  const property = fc.property(entries, fc.array(words), (pairs, others) => {
    const marks = new Map(pairs);
    const trie = packTrie(marks);
    for (const word of [...marks.keys(), ...others]) {
      const node = nodeOf(trie, word);
      expect(node === undefined ? 0 : markAt(trie, node)).toBe(marks.get(word) ?? 0);
    }
    const initials = [...marks.keys()].reduce((bits, word) => bits | bitOf(word.charCodeAt(0)), 0);
    expect(lettersAfter(trie, ROOT)).toBe(initials);
  });
  fc.assert(property, { seed: 1 });
});
