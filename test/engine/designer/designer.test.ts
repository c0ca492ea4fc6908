import { describe, expect, test } from 'vitest';
import { designDays } from '../../../src/engine/designer/days.ts';
import { design, designGently } from '../../../src/engine/designer/designer.ts';
import { type Board, blockedWords, solve } from '../../../src/engine/designer/solver.ts';
import { exists } from '../../../src/engine/search/search.ts';
import { LANGUAGES } from '../../../src/engine/words/languages.ts';
import { brokenRules } from '../../support/reference-rules.ts';
import { wordList } from '../../support/reference-solver.ts';

const SIZES = [4, 5, 6] as const;

describe('a daily board', () => {
  const kinds = LANGUAGES.flatMap((language) => SIZES.map((size) => [language, size] as const));

  test.each(kinds)('in %s at size %i meets every rule for a month running', (language, size) => {
    const boards: Board[] = [];
    for (const board of designDays(30, { language, size, seed: 1 })) {
      expect(brokenRules(board, size, boards, language), board.rows.join('/')).toEqual([]);
      expect(board).toEqual(solve(board.rows, { language }));
      boards.push(board);
    }
    expect(boards).toHaveLength(30);
  });

  test('follows from its seed, and is new each time without one', () => {
    expect(design({ seed: 7 })).toEqual(design({ size: 5, seed: '7' }));
    expect(design({ seed: 7 }).rows).not.toEqual(design({ seed: 8 }).rows);
    expect(design().rows).not.toEqual(design().rows);
  });

  test('takes a keystone that has not been used', () => {
    const unused = (word: string) => word.startsWith('T');
    const recentKeystones = wordList('keystones').filter((word) => !unused(word));
    expect(design({ seed: 1, recentKeystones }).keystone).toSatisfy(unused);
  });

  test('is still designed when every word is recent', () => {
    const everything = { recentKeystones: wordList('keystones'), recentTargets: wordList('targets') };
    expect(brokenRules(design({ size: 4, seed: 1, ...everything }), 4)).toEqual([]);
  });

  test('comes in three sizes only', () => {
    expect(() => design({ size: 7 as never })).toThrow('4, 5 or 6');
  });

  test('is in one of our languages only', () => {
    expect(() => design({ language: 'de' as never })).toThrow('one of en, es, fr, not de');
    expect(() => solve(['SEAT'], { language: 'constructor' as never })).toThrow('one of en, es, fr');
  });

  test('is the same when designed gently', async () => {
    expect(await designGently({ size: 6, seed: 1 })).toEqual(design({ size: 6, seed: 1 }));
  });
});

describe("a board around a host's word", () => {
  const words = ['BOB', 'CAT', 'PIRN', 'ZYXQUARK', 'DESSERTS', 'HAPPYBIRTHDAYBOB'];

  test.each(words.flatMap((word) => SIZES.map((size) => [word, size] as const)))('%s at size %i', (word, size) => {
    const board = design({ size, word: word.toLowerCase(), seed: 1 });
    const solved = solve(board.rows);
    expect(board.keystone).toBe(word);
    expect(exists(board.rows, word)).toBe(true);
    expect(board.targets).toEqual([...new Set([...solved.targets, word])].sort());
    expect(board.targets.length).toBeGreaterThanOrEqual(5);
    expect(board.bonus).toEqual(solved.bonus.filter((bonus) => bonus !== word));
    expect(blockedWords(board.rows, 'en')).toEqual(blockedWords([word], 'en'));
  });

  test.each([
    ['es', 'cumpleaños', 'CUMPLEAÑOS'],
    ['es', 'cumplean\u0303os', 'CUMPLEAÑOS'],
    ['fr', 'manœuvrée', 'MANOEUVREE'],
    ['en', 'piñata', 'PINATA'],
  ] as const)('in %s, %s is laid as %s', (language, word, keystone) => {
    const board = design({ language, word, seed: 1 });
    expect(board.keystone).toBe(keystone);
    expect(exists(board.rows, keystone)).toBe(true);
  });

  test('meets the other rules where it can', () => {
    expect(brokenRules(design({ word: 'KUBERNETES', seed: 1 }), 5)).toEqual(['targets as listed', 'keystone listed']);
  });

  test('has only the blocked words that the word forces', () => {
    const forced = blockedWords(['NIGHTOWL'], 'en');
    expect(forced).not.toEqual([]);
    expect(blockedWords(design({ word: 'NIGHTOWL', seed: 1 }).rows, 'en')).toEqual(forced);
  });

  test.each([
    ['leaves no room for targets', 'Q'.repeat(16)],
    ['is too short', 'AT'],
    ['is too long', 'A'.repeat(17)],
    ['is not letters', 'R2D2'],
    ['is blocked', wordList('edits/blocked')[0]],
  ])('is refused if the word %s', async (_, word) => {
    expect(() => design({ size: 4, word, seed: 1 })).toThrow('No board fits around that word');
    expect(await designGently({ size: 4, word, seed: 1 })).toBeUndefined();
  });
});
