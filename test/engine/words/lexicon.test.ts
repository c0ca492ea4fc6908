import { describe, expect, test } from 'vitest';
import { readThemes } from '../../../scripts/words/themes.ts';
import { LANGUAGES, toTiles } from '../../../src/engine/words/languages.ts';
import { isName, kindOf } from '../../../src/engine/words/lexicon.ts';
import { linkOf, themes } from '../../../src/engine/words/themes.ts';
import { wordList } from '../../support/reference-solver.ts';

describe.each(LANGUAGES)('in %s', (language) => {
  test.each([
    ['targets', 'target'],
    ['minor', 'minor'],
    ['bonus', 'bonus'],
    ['edits/blocked', 'blocked'],
  ] as const)('every word in %s is packed as %s', (list, kind) => {
    expect(wordList(list, language).filter((word) => kindOf(word, language) !== kind)).toEqual([]);
  });

  test('the themes are packed', () => {
    expect(themes(language)).toMatchObject(readThemes(language).map(({ file: _, entries: __, ...theme }) => theme));
  });

  test("a theme's link is found by its title, and no other title has one", () => {
    const { title = '', link = '' } = readThemes(language).at(-1) ?? {};
    expect(linkOf(title, language)).toBe(link);
    expect([linkOf(null, language), linkOf('A withdrawn title', language)]).toEqual([undefined, undefined]);
  });

  test('the names are packed, and none is a word too', () => {
    const names = wordList('names', language);
    expect(names.length).toBeGreaterThan(500);
    expect(names.filter((name) => !isName(name, language) || kindOf(name, language))).toEqual([]);
  });
});

test('case does not matter', () => {
  expect(kindOf('Seat', 'en')).toBe('target');
  expect(kindOf('niño', 'es')).toBe('target');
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
