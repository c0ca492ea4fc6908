import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockedWords, solve } from '../../../src/engine/designer/solver.ts';
import { Grid } from '../../../src/engine/search/grid.ts';
import { gridsOf } from '../../support/reference-grids.ts';
import { nestedTrie, referenceWords, wordList } from '../../support/reference-solver.ts';

test('lists the words that can be traced, and no others', () => {
  const board = solve(['CATF', 'BGES', 'ITAE']);
  expect(Object.keys(board)).toEqual(['rows', 'keystone', 'targets', 'bonus']);
  expect(board.targets).toEqual(expect.arrayContaining(['CAT', 'SEAT', 'TEA']));
  expect(board.targets).not.toContain('BAT');
});

test('the keystone is the one longest target', () => {
  expect(solve(['PLANET']).keystone).toBe('PLANET');
  expect(solve(['STOP']).keystone).toBeNull();
  expect(solve(['QQQ'])).toEqual({ rows: ['QQQ'], keystone: null, targets: [], bonus: [] });
  expect(solve([]).keystone).toBeNull();
});

test('letters may be in either case, and other characters are dead tiles', () => {
  const board = solve(new Grid(['cAt🌲', 'ßdo#', '1?gé']));
  expect(board.rows).toEqual(['CAT🌲', 'ßDO#', '1?Gé']);
  expect(board.targets).toEqual(solve(['CATQ', 'QDOQ', 'QQGQ']).targets);
});

test('blocked words are reported apart and never listed', () => {
  const [word = ''] = wordList('edits/blocked');
  const { targets, bonus } = solve([word]);
  expect(blockedWords([word], 'en')).toContain(word);
  expect([...targets, ...bonus]).not.toContain(word);
});

test('reaches the far corner of the largest grid', () => {
  const rows = [...Array<string>(99).fill('SEAT'.repeat(25)), `${'Q'.repeat(94)}JUNGLE`];
  expect(solve(rows).targets).toContain('JUNGLE');
});

test('agrees with the reference solver', () => {
  const letters = 'AEEIOUCLNRSSTZ';
  const spellable = new RegExp(`^[${letters}]+$`);
  const trieOf = (words: string[]) => nestedTrie(words.filter((word) => spellable.test(word)));
  const targets = trieOf(wordList('targets'));
  const bonus = trieOf(wordList('bonus'));
  const blocked = trieOf(wordList('edits/blocked'));
  const property = fc.property(gridsOf(letters, 1, 7), (rows) => {
    expect(solve(rows)).toMatchObject({ targets: referenceWords(targets, rows), bonus: referenceWords(bonus, rows) });
    expect(blockedWords(rows, 'en')).toEqual(referenceWords(blocked, rows));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
