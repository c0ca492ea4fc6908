import { expect, test } from 'vitest';
import { Grid } from '../../../src/engine/search/grid.ts';

test('strings and arrays of characters make the same grid', () => {
  expect(new Grid([[...'A🌲'], [...'é ']])).toEqual(new Grid(['A🌲', 'é ']));
});

test('a ragged grid is an error naming the row', () => {
  expect(() => new Grid(['ABC', 'DEF', 'GH'])).toThrow('Row 3 has length 2, but row 1 has 3');
  expect(() => new Grid([['A'], ['B', 'C']])).toThrow('Row 2');
});

test.each(['QU', '', 7, null])('a tile of %j is an error naming the row', (tile) => {
  expect(() => new Grid([['A'], [tile as string]])).toThrow('Row 2 must be a string, or an array with one character');
});

test('a lone string is not taken for a column', () => {
  expect(() => new Grid('CAT' as never)).toThrow('A grid is an array of rows');
});

test('later changes to the rows do not reach the grid', () => {
  const row = ['A', 'B'];
  const grid = new Grid([row]);
  row[0] = 'Z';
  expect(grid).toEqual(new Grid(['AB']));
});
