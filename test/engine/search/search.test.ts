import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Grid } from '../../../src/engine/search/grid.ts';
import { exists, findAllPaths, findPath, SearchLimitError } from '../../../src/engine/search/search.ts';
import { gridsOf, wordsOf } from '../../support/reference-grids.ts';
import { referenceExists, referencePaths } from '../../support/reference-search.ts';

const ALL_AS = Array<string>(6).fill('AAAAAA');
const as = (count: number) => 'A'.repeat(count);

describe('tracing a word', () => {
  test.each([
    ['CATF/BGES/ITAE', 'CAT', true],
    ['CATF/BGES/ITAE', 'TEA', true],
    ['CATF/BGES/ITAE', 'SEAT', true],
    ['CATF/BGES/ITAE', 'CBITGATEAESF', true],
    ['CATF/BGES/ITAE', 'CATFSEATIBGE', true],
    ['CATF/BGES/ITAE', 'BAT', false],
    ['CATF/BGES/ITAE', 'TIBI', false],
    ['CATF/BGES/ITAE', 'TFB', false],
    ['CATF/BGES/ITAE', 'cat', false],
    ['ABC', 'ABA', false],
    ['ABCE/SFCS/ADEE', 'ABCB', false],
    ['🌲#/\0🌳', '🌲#🌳\0', true],
    ['🌲#/\0🌳', '🌲🌳', false],
    ['🌲', '\ud83c', false],
  ])('on %j, %j is %s', (rows, word, found) => {
    expect(exists(rows.split('/'), word)).toBe(found);
  });

  test('a path is a list of [row, column], or null', () => {
    const grid = ['ABCE', 'SFCS', 'ADEE'];
    expect(JSON.stringify(findPath(grid, 'ABCCED'))).toBe('[[0,0],[0,1],[0,2],[1,2],[2,2],[2,1]]');
    expect(findPath(grid, 'ABCB')).toBeNull();
  });

  test('no two paths share an array', () => {
    const paths = [...findAllPaths(['AA', 'AA'], 'AAAA')];
    expect(new Set(paths).size).toBe(8);
    expect(new Set(paths.flat()).size).toBe(32);
  });

  test.each([[['AB']], [['']], [[]]])('the empty word has one path on %j', (rows) => {
    expect([...findAllPaths(rows, '')]).toEqual([[]]);
    expect(exists(rows, 'Z')).toBe(false);
  });

  test('a row of 20,000 tiles does not overflow the stack', () => {
    expect(findPath([as(20_000)], as(20_000))).toHaveLength(20_000);
  });

  test('searches interleave on one grid and leave it unchanged', () => {
    const rows = [[...'AAB'], [...'ABA']];
    const grid = new Grid(rows);
    const paused = findAllPaths(grid, 'ABA');
    const first = paused.next().value;
    expect([...findAllPaths(grid, 'AAB')]).toHaveLength(referencePaths(['AAB', 'ABA'], 'AAB').length);
    expect([first, ...paused]).toEqual([...findAllPaths(rows, 'ABA')]);
    expect(rows).toEqual([[...'AAB'], [...'ABA']]);
    expect(grid).toEqual(new Grid(rows));
  });

  test('bad arguments are refused at the call', () => {
    expect(() => findAllPaths(['AB', 'C'], 'A')).toThrow('Row 2');
    expect(() => findAllPaths(['AB'], 'A', { maxSteps: Number.NaN })).toThrow('maxSteps');
    expect(() => findAllPaths(['AB'], 7 as never)).toThrow('must be a string');
    expect(() => exists(['AB'], 7 as never)).toThrow('must be a string');
  });
});

describe('the step budget', () => {
  const atOnce = { maxSteps: 1000 };

  test.each([
    ['a letter is missing', ALL_AS, `${as(22)}B`],
    ['there are too few tiles', ALL_AS, as(37)],
    ['two letters never touch', [...ALL_AS.slice(2), 'AAAAAB', 'AAAABA'], `${as(20)}BB`],
    ['two letters are an odd number of steps apart', ['BAAAAC', ...ALL_AS.slice(1)], `${as(9)}B${as(9)}C${as(9)}`],
    ['the rare end is a dead end', ['BAAAAC', ...ALL_AS.slice(1)], `${as(20)}CAAB`],
  ])('is hardly touched when %s', (_, rows, word) => {
    expect(exists(rows, word, atOnce)).toBe(false);
  });

  test('a path found from its rare end still reads forwards', () => {
    const path = findPath([...ALL_AS.slice(1), 'AAAAAB'], `${as(12)}B`, atOnce);
    expect(path).toHaveLength(13);
    expect(path?.at(-1)).toEqual([5, 5]);
  });

  test('running out is an error, never a no', () => {
    const hard = () => exists(['BAAAAC', ...ALL_AS.slice(1)], `${as(12)}BAAC${as(12)}`, atOnce);
    expect(hard).toThrow(SearchLimitError);
    expect(() => findPath(['CAT'], 'CAT', { maxSteps: 2 })).toThrow('gave up after 2 steps');
  });

  test('paths are listed lazily, under one budget', () => {
    const paths = findAllPaths(ALL_AS, as(10), atOnce);
    expect(paths.next().value).toHaveLength(10);
    expect(() => [...paths]).toThrow(SearchLimitError);
  });
});

describe('beside the reference search', () => {
  test.each([
    ['short words', gridsOf('AB🌲', 1, 4), wordsOf('AB🌲', 0, 6)],
    ['words long enough to be pruned or reversed', gridsOf('AAAAAB', 3, 4), wordsOf('AAAAAB', 6, 10)],
  ])('finds the same paths for %s', (_, grids, words) => {
    const property = fc.property(grids, words, (rows, word) => {
      const expected = referencePaths(rows, word).map(String).sort();
      expect([...findAllPaths(rows, word)].map(String).sort()).toEqual(expected);
      const path = findPath(rows, word);
      if (path) expect(expected).toContain(String(path));
      else expect(expected).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('gives the same answer for words that nearly fill the grid', () => {
    const property = fc.property(gridsOf('AAAAB', 3, 4), wordsOf('AAAAB', 8, 16), (rows, word) => {
      const tiles = rows.map((row) => [...row]);
      expect(exists(tiles, word)).toBe(referenceExists(tiles, word));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
