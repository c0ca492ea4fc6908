import { describe, expect, test } from 'vitest';
import { parseThemes, readThemes } from '../../../scripts/words/themes.ts';
import { LANGUAGES } from '../../../src/engine/words/languages.ts';
import { BOARD_SIZES } from '../../support/reference-rules.ts';
import { ifSlow, SLOW } from '../../support/slow.ts';
import {
  clueFaults,
  collectionFaults,
  designFaults,
  type FiledTheme,
  formatFaults,
  plantingFaults,
  wordFaults,
} from './theme-faults.ts';

describe.each(LANGUAGES)('the themes in data/%s/themes', (language) => {
  const themes = readThemes(language);

  test("keep to the format's limits, and no title holds one of its words", () => {
    expect(themes.flatMap((theme) => formatFaults(theme, language))).toEqual([]);
  });

  test('list only targets', () => {
    expect(themes.flatMap((theme) => wordFaults(theme, language))).toEqual([]);
  });

  test('have a plain clue for every word, which gives away no word of the theme', () => {
    expect(themes.flatMap((theme) => clueFaults(theme, language))).toEqual([]);
  });

  test('are enough, and share no title or keystone', () => {
    expect(collectionFaults(themes, language)).toEqual([]);
  });

  test.each([4, 5, ...ifSlow(6)] as const)('can each be designed at size %i', (size) => {
    expect(themes.flatMap((theme) => designFaults(theme, language, size))).toEqual([]);
  });

  test.runIf(SLOW)('list only words that some board takes', () => {
    expect(themes.flatMap((theme) => plantingFaults(theme, language))).toEqual([]);
  });
});

describe('a faulty theme is named, with its file and its word', () => {
  const split = (text: string) => text.split(' ');
  const words = split('LION BEAR SEAL GOAT DEER HARE MOLE TOAD HORSE TIGER SNAKE OTTER CAMEL MOUSE EAGLE WHALE');
  const keystones = split('ELEPHANT CHIMPANZEE');
  const zoo: FiledTheme = { file: 'zoo.txt', title: 'All aboard', link: 'animals', keystones, words };
  const plus = (word: string) => ({ words: [...words, word] });
  const fault = (text: string, title = zoo.title) => `zoo.txt, "${title}": ${text}`;

  test('the theme that the faults are added to has none', () => {
    const designs = BOARD_SIZES.flatMap((size) => designFaults(zoo, 'en', size));
    const atTheLimits = { ...zoo, title: 'x'.repeat(40), link: 'x'.repeat(60) };
    expect([...formatFaults(atTheLimits, 'en'), ...wordFaults(zoo, 'en'), ...designs]).toEqual([]);
  });

  test.each<[string, Partial<FiledTheme>]>([
    ['the title has 41 characters, and may have 40', { title: 'x'.repeat(41) }],
    ['the link has 61 characters, and may have 60', { link: 'x'.repeat(61) }],
    ['give 2 to 4 keystones, not 1', { keystones: ['CHIMPANZEE'] }],
    ['give 2 to 4 keystones, not 5', { keystones: [...keystones, ...split('KANGAROO ANTELOPE CROCODILE')] }],
    ['give 16 to 30 words, not 15', { words: words.slice(1) }],
    ['give 16 to 30 words, not 31', { words: [...words, ...words.slice(1).map((word) => `${word}X`)] }],
    ['size 4 needs a keystone of 8 to 10 letters', { keystones: split('CATERPILLAR HIPPOPOTAMUS') }],
    ['size 5 needs a keystone of 9 to 12 letters', { keystones: split('ELEPHANT TYRANNOSAURUS') }],
    ['size 6 needs a keystone of 10 to 14 letters', { keystones: split('ELEPHANT CROCODILE') }],
    ['the keystone GIRAFFE must have 8 to 14 letters', { keystones: [...keystones, 'GIRAFFE'] }],
    ['CAT must have 4 to 8 letters', plus('CAT')],
    ['CROCODILE must have 4 to 8 letters', plus('CROCODILE')],
    ['LION is listed twice', plus('LION')],
    ['ELEPHANT is listed twice', plus('ELEPHANT')],
    ['the title gives away LION', { title: "The lion's share" }],
    ['the title gives away HORSE', { title: 'Hold your horses' }],
    ['the title gives away ELEPHANT', { title: 'Éléphant in the room' }],
  ])('%s', (text, change) => {
    expect(formatFaults({ ...zoo, ...change }, 'en')).toEqual([fault(text, change.title)]);
  });

  test.each<[string, Partial<FiledTheme>]>([
    ['LIONS is not a target: it is a minor word', plus('LIONS')],
    ['PIRN is not a target: it is a bonus word', plus('PIRN')],
    ['ZYXQUARK is not a target: it is in no list', { keystones: [...keystones, 'ZYXQUARK'] }],
  ])('%s', (text, change) => {
    expect(wordFaults({ ...zoo, ...change }, 'en')).toContain(fault(text));
  });

  test.each([
    ['the clue for LION holds "lioness", which is too like the answer', 'the mate of a lioness'],
    ['the clue for LION gives away TIGER', 'a big cat without the stripes of tigers'],
    ['LION has the same clue as TIGER', 'a big cat'],
  ])('%s', (text, clue) => {
    const entries = [
      { tiles: 'TIGER', spelled: 'TIGER', clue: 'a big cat' },
      { tiles: 'LION', spelled: 'LION', clue },
    ];
    expect(clueFaults({ ...zoo, entries }, 'en')).toEqual([fault(text)]);
  });

  test('a word that no board takes', () => {
    // ELEPHANT fits only size 4, where it leaves eight tiles.
    const theme = { ...zoo, keystones: ['ELEPHANT'], words: ['SEAL', 'ZZZZZZZZZ'] };
    expect(plantingFaults(theme, 'en')).toEqual([fault('ZZZZZZZZZ cannot be planted: no board of any size takes it')]);
  });

  test('a theme that gives no board', () => {
    expect(designFaults({ ...zoo, words: ['SEAL'] }, 'en', 4)).toEqual([
      fault('no board of size 4 can be designed around ELEPHANT or CHIMPANZEE'),
    ]);
  });

  test('a title or a keystone that is used twice, and too few themes', () => {
    const first = { ...zoo, file: 'ark.txt', title: 'ALL ABOARD', keystones: split('ELEPHANT RHINOCEROS') };
    expect(collectionFaults([first, zoo], 'en')).toEqual([
      fault('the title is also in ark.txt'),
      fault('ELEPHANT is also a keystone of "ALL ABOARD" in ark.txt'),
      'data/en/themes has 2 themes, and needs 400',
    ]);
    expect(collectionFaults([], 'es')).toEqual(['data/es/themes has 0 themes, and needs 150']);
    expect(collectionFaults([], 'fr')).toEqual(['data/fr/themes has 0 themes, and needs 150']);
  });
});

describe('reading a theme file', () => {
  const file = [
    'title: ¡Que cumplas más!',
    'link: una fiesta: tarta, velas',
    'keystones:',
    '- cumpleaños: aniversario del día en que naciste',
    '- invitación: tarjeta que te pide venir',
    'words:',
    '- piñata: se rompe a palos, y llueven dulces',
    '',
    'title: Al agua',
    'link: la piscina',
    'keystones:',
    '- trampolín: tabla para saltar',
    'words:',
    '- cloro: desinfectante de olor fuerte',
    '- toalla: paño para secarse',
    '',
  ].join('\n');
  const parse = (text: string) => parseThemes(text, 'es', 'fiestas.txt');

  test.each([
    ['as it should be', file],
    ['with CRLF', file.replaceAll('\n', '\r\n')],
    ['with a byte order mark', `\ufeff${file}`],
    ['with no last newline', file.trimEnd()],
    ['with decomposed accents', file.normalize('NFD')],
    ['with no space after a dash or a colon', file.replace(/^- (\S+): /gm, '-$1:')],
    ['with words and names in capitals', file.replace(/^[^:\n]+:/gm, (name) => name.toUpperCase())],
    ['with a no-break space before each colon', file.replace(/^([^:\n]+):/gm, '$1\u00a0:')],
    ['with spaces around lines', file.replace(/^.*$/gm, '  $& \t')],
    ['with more blank lines around themes', `\n\n${file.replace('\n\n', '\n\n \n\n')}\n\n`],
  ])('%s', (_, text) => {
    const [party, pool] = parse(text);
    expect(party).toMatchObject({
      title: '¡Que cumplas más!',
      link: 'una fiesta: tarta, velas',
      keystones: ['CUMPLEAÑOS', 'INVITACION'],
      words: ['PIÑATA'],
    });
    expect(pool?.entries).toEqual([
      { tiles: 'TRAMPOLIN', spelled: 'TRAMPOLÍN', clue: 'tabla para saltar' },
      { tiles: 'CLORO', spelled: 'CLORO', clue: 'desinfectante de olor fuerte' },
      { tiles: 'TOALLA', spelled: 'TOALLA', clue: 'paño para secarse' },
    ]);
  });

  test.each([
    ['lacks a line', file.replace('link: la piscina\n', '')],
    ['has an empty line', file.replace('la piscina', '')],
    ['misspells a name', file.replace('words:\n- cloro', 'wrods:\n- cloro')],
  ])('names the file and the theme that %s', (_, text) => {
    expect(() => parse(text)).toThrow(/^fiestas\.txt: .*Al agua.*a title, a link, keystones and words/);
  });

  test.each(['cloro', 'cloro:', 'cloro, sal: dos cosas'])('names the file and the line "%s"', (line) => {
    expect(() => parse(file.replace(/cloro:.*/, line))).toThrow(`fiestas.txt: "${line}" must be one word, a colon and`);
  });
});
