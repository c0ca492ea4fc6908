import { describe, expect, test } from 'vitest';
import { LANGUAGES, toTiles } from '../../../src/engine/words/languages.ts';
import { isName, keystones, kindOf, letterBag } from '../../../src/engine/words/lexicon.ts';
import { letterOf } from '../../../src/engine/words/trie.ts';
import { wordList } from '../../support/reference-solver.ts';

describe.each(LANGUAGES)('in %s', (language) => {
  test.each([
    ['targets', 'target'],
    ['bonus', 'bonus'],
    ['edits/blocked', 'blocked'],
  ] as const)('every word in %s is packed as %s', (list, kind) => {
    expect(wordList(list, language).filter((word) => kindOf(word, language) !== kind)).toEqual([]);
  });

  test('the keystones are packed', () => {
    expect(keystones(language).join()).toBe(wordList('keystones', language).sort().join());
  });

  test('the names are packed, and none is a word too', () => {
    const names = wordList('names', language);
    expect(names.length).toBeGreaterThan(500);
    expect(names.filter((name) => !isName(name, language) || kindOf(name, language))).toEqual([]);
  });
});

test("each language's bag has its own letters", () => {
  const count = (language, letter) => [...letterBag(language)].filter((bit) => letterOf(bit) === letter).length;
  expect(LANGUAGES.filter((language) => count(language, 'Ñ') > 0)).toEqual(['es']);
  expect(count('es', 'A')).toBeGreaterThan(count('en', 'A'));
  expect(count('en', 'W')).toBeGreaterThan(count('fr', 'W'));
});

test('case does not matter', () => {
  expect(kindOf('Seat', 'en')).toBe('target');
  expect(kindOf('año', 'es')).toBe('target');
});

test.each(['', 'AT', 'RNL', 'ELEPHAN', 'SEAT ', 'SÉAT', 'SEA🌲', '__proto__', 'SEAT\0', 'AÑO'])(
  '%j is no English word',
  (text) => {
    expect(kindOf(text, 'en')).toBeUndefined();
  },
);

test.each([
  ['es', 'canción pingüino año', 'CANCION PINGUINO AÑO'],
  ['es', 'São', 'SAO'],
  ['fr', 'cœur été ça cañon', 'COEUR ETE CA CANON'],
  ['en', 'piñata café', 'PINATA CAFE'],
] as const)('in %s, %s is spelt %s, composed or not', (language, text, tiles) => {
  for (const form of ['NFC', 'NFD']) expect(toTiles(text.normalize(form), language)).toBe(tiles);
});
