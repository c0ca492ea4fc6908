import { expect, test } from 'vitest';
import { design } from '../../src/engine/designer/designer.ts';
import { clue } from '../../src/engine/words/definitions.ts';
import { ADA, hint, outcomesOf, stateWith } from './table.ts';

const hintsFor = (targets: string[], rows: string[], ...wantsAnother: boolean[]) => {
  const state = stateWith({ kind: 'practice', rows, targets, keystone: null });
  return outcomesOf(state, ...wantsAnother.map((another) => hint(ADA, another)));
};

test('no hint gives more than half of a word, counting a last tile as a letter', () => {
  const { rows, targets } = design({ seed: 1 });
  // A host's own word may have no definition.
  const undefinedWords = [3, 4, 5].map((length) => rows[0]?.slice(0, length) ?? '');
  const longer = `${rows[0]}${rows[1]?.at(-1)}`;
  for (const word of [...targets, ...undefinedWords, longer]) {
    for (const { view } of hintsFor([word], rows, false, false, false)) {
      const { letters = '', more = {} } = view.hint ?? {};
      expect(letters.length + ('end' in more ? 1 : 0), word).toBeLessThanOrEqual(word.length / 2);
      expect(letters).not.toBe('');
    }
  }
  expect(hintsFor([longer], rows, false, false)[1]?.view.hint?.more).toEqual({ end: [1, 4] });
});

test('a word whose clue has been had is skipped while there is any other', () => {
  expect(clue('TROT', 'en')).toBeDefined();
  expect(clue('TROTS', 'en')).toBe(clue('TROT', 'en'));
  const hints = hintsFor(['TROT', 'TROTS', 'GARDEN'], ['TROTSX', 'GARDEN'], false, false, true, true, false);
  expect(hints.map(({ tookHint, view }) => [tookHint, view.hint?.length, view.hint?.isLast])).toEqual([
    [true, 4, false],
    [true, 4, true],
    [true, 6, false],
    [true, 5, true],
    [false, 5, true],
  ]);
});

test("another word's hint does not read as the last one did", () => {
  const hints = hintsFor(['BEER', 'BETS', 'BOAT'], ['XXER', 'OBET', 'ATXS'], false, true, true);
  expect(hints.map(({ view }) => view.hint?.letters)).toEqual(['BE', 'BO', 'BE']);
});
