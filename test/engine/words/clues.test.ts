// The written clues. `themes.test.ts` checks those in the theme files.
import { describe, expect, test } from 'vitest';
import { faultOfClue } from '../../../scripts/words/clue-rules.ts';
import { readClues } from '../../../scripts/words/clues.ts';
import { readLines } from '../../../scripts/words/files.ts';
import { readThemes } from '../../../scripts/words/themes.ts';
import { clue, define } from '../../../src/engine/words/definitions.ts';
import { LANGUAGES } from '../../../src/engine/words/languages.ts';

describe.each(['es', 'fr'] as const)('data/%s/clues.txt', (language) => {
  const clues = readClues(language);

  test('has a line for every target, in the same order and spelling, and for no other word', () => {
    const [written, targets] = [
      clues.map(({ spelled }) => spelled.toLowerCase()),
      readLines(`${language}/targets.txt`),
    ];
    const lacking = (words: string[], from: Set<string>) => words.filter((word) => !from.has(word));
    expect(lacking(targets, new Set(written)), 'targets with no clue').toEqual([]);
    expect(lacking(written, new Set(targets)), 'clues for words that are not targets').toEqual([]);
    expect(written.join()).toBe(targets.join());
  });

  test('keeps the rules for clues', () => {
    const faults = clues.flatMap(
      ({ tiles, clue }) => faultOfClue(tiles, clue, language)?.replace(/^/, `${tiles} `) ?? [],
    );
    expect(faults).toEqual([]);
  });

  test("is packed, as each word's clue and its meaning", () => {
    const isPacked = (entry) =>
      clue(entry.tiles, language) === entry.clue && define(entry.tiles, language)?.meaning === entry.clue;
    expect(clues.filter((entry) => !isPacked(entry))).toEqual([]);
  });
});

test.each(LANGUAGES)("in %s, a theme's title selects the theme's own clues", (language) => {
  const entries = readThemes(language).flatMap(({ title, entries }) => entries.map((entry) => ({ title, ...entry })));
  expect(entries.filter((entry) => clue(entry.tiles, language, entry.title) !== entry.clue)).toEqual([]);
});

test('a word that the theme does not list keeps its usual clue, and a form that is no target has none', () => {
  expect(clue('CATS', 'en', 'The most important meal')).toBe(clue('CATS', 'en'));
  expect(clue('CASA', 'es', 'A withdrawn title')).toBe(clue('CASA', 'es'));
  expect([clue('CANTABAMOS', 'es'), define('REMISENT', 'fr')]).toEqual([undefined, undefined]);
});

test.each([
  ['es', 'COCINERO', 'trabaja en la cocina', 'holds "cocina"'],
  ['es', 'GIRAR', 'dar un giro', 'holds "giro"'],
  ['fr', 'ETOILE', 'ciel étoilé', 'holds "étoilé"'],
  ['en', 'SURFBOARD', 'a board for waves', 'holds "board"'],
  ['en', 'BAKE', 'do some baking', 'holds "baking"'],
  ['en', 'RATE', 'to celebrate', 'holds "celebrate"'],
  ['en', 'ROLL', 'a bread ___', 'no blank to fill'],
  ['en', 'ROLL', 'A small loaf.', 'no final stop'],
  ['en', 'ROLL', 'a'.repeat(91), '1 to 90 characters'],
  ['es', 'MESA', 'una puta tabla', 'blocked word'],
] as const)('in %s, a clue for %s may not be "%s"', (language, word, text, fault) => {
  expect(faultOfClue(word, text, language)).toContain(fault);
});
