import { expect, test } from 'vitest';
import { readHostWords } from '../../src/input/host-words.ts';

test.each([
  ['cake, tea, scone', 'CAKE TEA SCONE'],
  ['cake tea;scone', 'CAKE TEA SCONE'],
  ['Cake, tea, and scone.', 'CAKE TEA SCONE'],
  ['1. cake\n2. tea\n3. scone', 'CAKE TEA SCONE'],
  ['1 - cake\r\n2 - tea\r\n3 scone', 'CAKE TEA SCONE'],
  ['"cake" & "tea" :tada:', 'CAKE TEA'],
  ['piñata y canción', 'PIÑATA CANCION'],
  ['cœur et fête', 'COEUR FETE'],
  ['c a k e, t e a', 'CAKE TEA'],
  ['and', 'AND'],
  ['sea, sand, sun', 'SEA SAND SUN'],
  ['sea and sun', 'SEA SUN'],
  ['friday, pizza', 'FRIDAY PIZZA'],
  ['padres, madres e hijos', 'PADRES MADRES HIJOS'],
  // Each of these ends in a short name for a day, in one of the languages.
  ['beach, sun', 'BEACH SUN'],
  ['beach\nsun.', 'BEACH SUN'],
  ['birthday cake Sam', 'BIRTHDAY CAKE SAM'],
  ['farewell, Dom', 'FAREWELL DOM'],
  ['playa arena sol mar', 'PLAYA ARENA SOL MAR'],
  ['carte, jeu', 'CARTE JEU'],
  // The game refuses these words by name.
  ['pique-nique, panier', 'PIQUE-NIQUE PANIER'],
  ['2027, roadmap, launch', 'ROADMAP LAUNCH 2027'],
  ['123', '123'],
])('%j is the words %s', (typed, words) => {
  expect(readHostWords(typed)).toEqual({ value: { words: words.split(' '), accented: expect.any(Array) } });
});

test('the accents that a host types are kept beside the words, composed or not', () => {
  for (const form of ['NFC', 'NFD']) {
    expect(readHostWords('René, cœur, ｃａｋｅ, tea'.normalize(form)).value.accented).toEqual(['RENÉ', 'CŒUR']);
  }
});

test.each([
  ['picnic friday', 'PICNIC', { weekday: 5 }],
  ['picnic, friday', 'PICNIC', { weekday: 5 }],
  ['picnic fri', 'PICNIC', { weekday: 5 }],
  ['sea, sand on sun', 'SEA SAND', { weekday: 7 }],
  ['sea, sand, sun tomorrow', 'SEA SAND SUN', { daysAhead: 1 }],
  ['sea, sand, on friday', 'SEA SAND', { weekday: 5 }],
  ['sea, sand, 14 March', 'SEA SAND', { month: 3, day: 14 }],
  ['vela y regalo el viernes', 'VELA REGALO', { weekday: 5 }],
  [
    'one two six ten red tan tea sea bee for 2027-03-14',
    'ONE TWO SIX TEN RED TAN TEA SEA BEE',
    { year: 2027, month: 3, day: 14 },
  ],
])('%j may be %s and a day', (typed, words, on) => {
  expect(readHostWords(typed).value.dated).toEqual({ words: words.split(' '), on });
});

test.each([
  ['cake 3/4', 'ambiguous-date'],
  ['cake 2027-02-30', 'not-a-day'],
  ['cake 2027-03-14 tea', 'which-option'],
  ['🎂', 'not-word-list'],
  ['cake '.repeat(100), 'line-too-long'],
])('%j is refused as %s', (typed, kind) => {
  expect(readHostWords(typed).problem?.kind).toBe(kind);
});
