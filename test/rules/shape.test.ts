import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPath } from '../../src/engine/search/search.ts';
import { shapeOf } from '../../src/rules/shape.ts';
import { BREAKFAST } from '../support/boards.ts';

const { rows, targets, bonus } = BREAKFAST;
const drawn = (words: string[]) => shapeOf(rows, words).map((row) => row.join(''));

test('a tile is darker the more words cross it', () => {
  expect(shapeOf(['ABCDE', 'FGHIJ', 'KLMNO'], ['ABCDE', 'ABGHIJ', 'AFG'])).toEqual([
    [3, 2, 1, 1, 1],
    [1, 2, 1, 1, 1],
    [0, 0, 0, 0, 0],
  ]);
});

test.each([[['MARMALADE']], [['TOAST', 'ROLL']], [['LONG', 'LONGED', 'BELONG', 'BELONGED']]])(
  '%j shades nothing, since the board is public and the shape would draw a word',
  (words) => expect(drawn(words)).toEqual(Array(5).fill('00000')),
);

test('the tiles of one shade or darker are never just the trail of a word', () => {
  const property = fc.property(fc.shuffledSubarray([...targets, ...bonus], { maxLength: 12 }), (words) => {
    const shape = shapeOf(rows, words);
    for (const shade of [1, 2, 3]) {
      const tiles = shape.flatMap((shades, row) =>
        shades.flatMap((one, column) => (one >= shade ? `${row},${column}` : [])),
      );
      for (const word of words) expect(tiles).not.toEqual(findPath(rows, word)?.map(String).sort());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
