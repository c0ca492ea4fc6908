import { describe, expect, test } from 'vitest';
import { readLines } from '../../../scripts/words/files.ts';
import { readThemes } from '../../../scripts/words/themes.ts';
import { accentPattern, withAccents } from '../../../src/engine/words/accents.ts';
import { toTiles } from '../../../src/engine/words/languages.ts';
import { respell, spell } from '../../../src/engine/words/spelling.ts';
import { spellOn } from '../../../src/rules/spellings.ts';

test.each([
  ['es', 'ADICCIÓN DÍA PINGÜINO AÑO CANTÁBAMOS TUCÁN BOGOTÁ'],
  ['fr', 'RÊNE CŒUR GARÇON NOËL RÉPÉTÉES MANŒUVRÂMES'],
  ['en', 'CAFE RESUME'],
] as const)('in %s, %s are spelled from their tiles', (language, words) => {
  expect(words.split(' ').map((word) => spell(toTiles(word, language), language))).toEqual(words.split(' '));
});

test.each([
  ['es', 'the commoner of two words', 'PAPÁ MAMÁ SUEÑO'],
  ['fr', 'the commoner of two words', 'ÉTÉ CÔTÉ MAIS'],
  ['es', 'a dictionary form for a target, though a conjugation is commoner', 'PASO ROBO'],
  ['fr', 'the traditional spelling of a rare form', 'BRÛLERIEZ'],
] as const)('in %s, tiles give %s', (language, _, words) => {
  expect(words.split(' ').map((word) => spell(toTiles(word, language), language))).toEqual(words.split(' '));
});

test.each(['', 'ZZZZ', 'CANCIO', '12', 'É', '__proto__'])('%j is in no list, and comes back as it is', (text) => {
  expect(spell(text, 'es')).toBe(text);
});

test.each([
  ['fr', 'THÉATRE', 'THÉÂTRE'],
  ['fr', 'ÉCOEURÉ', 'ÉCŒURÉ'],
  ['fr', 'COTE', 'CÔTÉ'],
  ['fr', 'CÔTE', 'CÔTE'],
  ['fr', 'MAÏS', 'MAÏS'],
  ['fr', 'RENÉ', 'RENÉ'],
  ['es', 'CIGUEÑA', 'CIGÜEÑA'],
  ['es', 'PASÓ', 'PASÓ'],
  ['en', 'CAFÉ', 'CAFÉ'],
] as const)('in %s, the typed word %s is shown as %s', (language, typed, shown) => {
  expect(respell(typed, language)).toBe(shown);
});

test.each(['ŒIL', 'CŒUR', 'EXÆQUO', 'RÉPÉTER', 'ÉCŒURÉ', 'PLAIN'])('the accent pattern of %s restores it', (word) => {
  expect(withAccents(toTiles(word, 'fr'), accentPattern(word))).toBe(word);
});

describe.each(['es', 'fr'] as const)('in %s', (language) => {
  test.each(['targets', 'minor', 'bonus', 'names', 'edits/spellings'])(
    'every word in %s is packed as it is spelled',
    (list) => {
      const spelled = readLines(`${language}/${list}.txt`).join(' ').toUpperCase();
      const [words, tiles] = [spelled.split(' '), toTiles(spelled, language).split(' ')];
      expect(words.filter((word, at) => spell(tiles[at], language) !== word)).toEqual([]);
    },
  );

  test("every theme's words are spelled its own way on its boards, and on no other", () => {
    const boardOf = (title: string | null, word: string) => ({
      language,
      keystone: null,
      theme: { title, words: [word] },
    });
    const entries = readThemes(language).flatMap(({ title, entries }) => entries.map((entry) => ({ title, ...entry })));
    expect(entries.filter(({ title, tiles, spelled }) => spellOn(boardOf(title, tiles), tiles) !== spelled)).toEqual(
      [],
    );
    expect(entries.filter(({ tiles, spelled }) => spellOn(boardOf(null, tiles), tiles) !== spelled)).not.toEqual([]);
  });
});
