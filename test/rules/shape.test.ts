import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPath } from '../../src/engine/search/search.ts';
import { shapeOf } from '../../src/rules/shape.ts';
import { BREAKFAST } from '../support/boards.ts';

const { rows, targets, bonus } = BREAKFAST;
const drawn = (words: string[]) => shapeOf(rows, words).map((row) => row.join(''));

test('a tile is darker the more words cross it', () => {
  const shape = shapeOf(['ABCDE', 'FGHIJ', 'KLMNO'], ['ABCDE', 'ABGHIJ', 'AFG', 'JON']);
  expect(shape.map((row) => row.join(''))).toEqual(['32111', '12112', '00011']);
});

test.each([[['MARMALADE']], [['TOAST', 'ROLL', 'BAGEL']], [['LONG', 'LONGED', 'BELONG', 'BELONGED']]])(
  '%j shades nothing, since the board is public and the shape would draw a word',
  (words) => expect(drawn(words)).toEqual(Array(5).fill('00000')),
);

test('a second share after one more word does not draw that word by its difference', () => {
  const before = ['BAGEL', 'MELON', 'ROLL', 'TOAST'];
  expect(drawn(before).join('')).toMatch(/[12]/);
  expect(drawn([...before, 'MARMALADE'])).toEqual(drawn(before));
});

test('no trail stands out from all the tiles around it, by being darker or by being of one shade', () => {
  const property = fc.property(fc.shuffledSubarray([...targets, ...bonus], { minLength: 8, maxLength: 8 }), (words) => {
    const shape = shapeOf(rows, words);
    for (const trail of words.map((word) => findPath(rows, word))) {
      const own = trail.map(([row, column]) => shape[row][column]);
      const around = trail
        .flatMap(([row, column]) => [
          [row - 1, column],
          [row + 1, column],
          [row, column - 1],
          [row, column + 1],
        ])
        .filter((cell) => !trail.map(String).includes(String(cell)))
        .flatMap(([row, column]) => shape[row]?.[column] ?? []);
      expect(Math.max(...around)).toBeGreaterThanOrEqual(Math.min(...own));
      if (new Set(own).size === 1) expect(around).toContain(own[0]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
