import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blockedTrails, solve } from '../../../src/engine/designer/solver.ts';
import { Grid } from '../../../src/engine/search/grid.ts';
import { gridsOf } from '../../support/reference-grids.ts';
import { exposedWords } from '../../support/reference-rules.ts';
import { nestedTrie, referenceWords, wordList } from '../../support/reference-solver.ts';

test('lists the words that can be traced, and no others', () => {
  const board = solve(['CATF', 'BGES', 'ITAE']);
  expect(Object.keys(board)).toEqual(['rows', 'keystone', 'targets', 'bonus']);
  expect([...board.targets, ...board.bonus]).toEqual(expect.arrayContaining(['CAT', 'SEAT', 'TEA']));
  expect([...board.targets, ...board.bonus]).not.toContain('BAT');
});

test('three-letter words and plurals are bonus words', () => {
  const { targets, bonus } = solve(['SEAT', 'RNLE', 'DIOS', 'GMPT']);
  expect(targets).toEqual(expect.arrayContaining(['SEAT', 'MINE', 'TALE']));
  expect(bonus).toEqual(expect.arrayContaining(['SEA', 'EAT', 'MINES', 'TALES']));
  expect(targets.filter((word) => word.length < 4 || bonus.includes(word))).toEqual([]);
});

describe('a grid with under five targets', () => {
  // A # is a dead tile, so each of these rows holds only the words that are written in it.
  const solveWords = (words: string) => solve([words.replaceAll(' ', '#')]);

  test('is the only kind that counts other words', () => {
    expect(solveWords('JUMP QUIZ MILK JURY JAZZ FOX')).toMatchObject({
      targets: ['JAZZ', 'JUMP', 'JURY', 'MILK', 'QUIZ'],
      bonus: expect.arrayContaining(['FOX']),
    });
  });

  test('counts its common three-letter words, but not its plurals or its rare words', () => {
    expect(solveWords('JUMP QUIZ MILK JURY FOX JOBS ERS')).toMatchObject({
      targets: ['FOX', 'JOB', 'JUMP', 'JURY', 'MILK', 'QUIZ'],
      bonus: expect.arrayContaining(['JOBS', 'ERS']),
    });
  });

  test('counts its plurals too, if it still has under five', () => {
    const { keystone, targets, bonus } = solveWords('JUMPS FOX JOBS');
    expect({ keystone, targets }).toEqual({ keystone: 'JUMPS', targets: ['FOX', 'JOB', 'JOBS', 'JUMP', 'JUMPS'] });
    expect(bonus.filter((word) => targets.includes(word))).toEqual([]);
  });

  test('counts every common word if it would have no target, so that it can still be played in the terminal', () => {
    expect(solveWords('WHY FOX').targets).toEqual(['FOX', 'WHY']);
  });

  test('keeps the usual rule if even those are too few', () => {
    expect(solveWords('JUMPS FOX')).toMatchObject({
      targets: ['JUMP'],
      bonus: expect.arrayContaining(['FOX', 'JUMPS']),
    });
  });
});

test('the keystone is the one longest target', () => {
  expect(solve(['PLANET']).keystone).toBe('PLANET');
  expect(solve(['JUMP#QUIZ']).keystone).toBeNull();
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
  expect(blockedTrails([word], 'en')).toContainEqual({ word, start: [0, 0] });
  expect([...targets, ...bonus]).not.toContain(word);
});

test.each([
  ['bends along COMPUTADORA', ['COMPU', 'RODAT', 'AXXXX'], []],
  ['lies straight along COMPUTADORA', ['OCXXXXXX', 'MPUTADOR', 'XXXXXXXA'], [[1, 1]]],
  ['bends along a word that is cut short', ['COMPU', 'XXXAT'], [[0, 3]]],
  ['has a second trail that leaves COMPUTADORA', ['COMPU', 'RODAT', 'AXXXA'], [[0, 3]]],
])('a blocked word that %s', (_, rows, starts) => {
  expect(blockedTrails(rows, 'es')).toEqual(starts.map((start) => ({ word: 'PUTA', start })));
});

test('a blocked word may read backwards along an innocent word', () => {
  expect(blockedTrails(['GNO', 'XEM'], 'en')).toEqual([]);
  expect(blockedTrails(['GNO', 'XXM'], 'en')).toEqual([{ word: 'MONG', start: [1, 2] }]);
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
  const minor = trieOf(wordList('minor'));
  const accepted = trieOf([...wordList('targets'), ...wordList('minor'), ...wordList('bonus')]);
  const blocked = trieOf(wordList('edits/blocked'));
  const property = fc.property(gridsOf(letters, 1, 7), (rows) => {
    const usual = referenceWords(targets, rows);
    const common = [...usual, ...referenceWords(minor, rows)].sort();
    const withShort = common.filter((word) => word.length === 3 || usual.includes(word));
    let required = usual;
    if (usual.length === 0 || (usual.length < 5 && common.length >= 5))
      required = withShort.length >= 5 ? withShort : common;
    const bonus = referenceWords(accepted, rows).filter((word) => !required.includes(word));
    expect(solve(rows)).toMatchObject({ targets: required, bonus });
    const exposed = new Set(blockedTrails(rows, 'en').map(({ word }) => word));
    expect([...exposed].sort()).toEqual(exposedWords(rows, referenceWords(blocked, rows), common));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
