import { expect, test } from 'vitest';
import { keystones, kindOf } from '../../src/words/lexicon.ts';
import { wordList } from '../support/reference-solver.ts';

test.each([
  ['targets', 'target'],
  ['bonus', 'bonus'],
  ['edits/blocked', 'blocked'],
] as const)('every word in %s is packed as %s', (list, kind) => {
  expect(wordList(list).filter((word) => kindOf(word) !== kind)).toEqual([]);
});

test('the keystones are packed', () => {
  expect(keystones().join()).toBe(wordList('keystones').sort().join());
});

test('case does not matter', () => {
  expect(kindOf('Seat')).toBe('target');
});

test.each(['', 'AT', 'RNL', 'ELEPHAN', 'SEAT ', 'SÉAT', 'SEA🌲', '__proto__', 'SEAT\0'])('%j is no word', (text) => {
  expect(kindOf(text)).toBeUndefined();
});
