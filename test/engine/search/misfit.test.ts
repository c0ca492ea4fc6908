import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Cell, Grid } from '../../../src/engine/search/grid.ts';
import { explain } from '../../../src/engine/search/misfit.ts';
import { gridsOf, wordsOf } from '../../support/reference-grids.ts';
import { distance, referencePaths, stepsOf } from '../../support/reference-search.ts';

const why = (rows: string, word: string) => explain(new Grid(rows.split('/')), word);

test.each([
  ['SEAT/RNLE/DIOS/GMPT', 'ZEBRA', { kind: 'missing-letter', letter: 'Z' }],
  ['SEAT/RNLE/DIOS/GMPT', 'SEA🌲', { kind: 'missing-letter', letter: '🌲' }],
  ['SEAT/RNLE/DIOS/GMPT', 'NINE', { kind: 'reused-tile', letter: 'N' }],
  ['SEAT/RNLE/DIOS/GMPT', 'LOOP', { kind: 'reused-tile', letter: 'O' }],
  ['SEAT/RNLE/DIOS/GMPT', 'LINE', { kind: 'diagonal', from: [1, 2], to: [2, 1] }],
  ['SEAT/RNLE/DIOS/GMPT', 'SEATED', { kind: 'no-trail', reached: 5 }],
  ['SEAT/RNLE/DIOS/GMPT', 'POSED', { kind: 'no-trail', reached: 4 }],
  ['CATF/BGES/ITAE', 'BAT', { kind: 'diagonal', from: [1, 0], to: [0, 1] }],
  ['CATF/BGES/ITAE', 'TIBI', { kind: 'reused-tile', letter: 'I' }],
  ['PLHCS/SOOTE/ITOPR/ERSAN/SETOR', 'STOP', { kind: 'diagonal', from: [1, 0], to: [2, 1] }],
])('on %s, %s gives %j', (rows, word, misfit) => {
  expect(why(rows, word)).toEqual(misfit);
});

test('a hopeless search still ends in an answer', () => {
  const allAs = Array(6).fill('AAAAAA').join('/');
  expect(why(allAs, 'A'.repeat(400))).toEqual({ kind: 'reused-tile', letter: 'A' });
  expect(why(allAs, 'A'.repeat(50_000)).kind).toBe('no-trail');
  expect(why(`BAAAAC/${allAs}`, `${'A'.repeat(400)}BC`).kind).toBe('no-trail');
});

test('the cause is the first that the reference search finds', () => {
  const diagonalsOn = (path: Cell[]) =>
    path.flatMap((to, index) => {
      const from = path[index - 1];
      return from && distance(from, to) > 1 ? [{ kind: 'diagonal', from, to }] : [];
    });
  const kinds = new Set();
  const property = fc.property(gridsOf('ABCD', 2, 4), wordsOf('ABCD', 3, 6), (rows, word) => {
    fc.pre(referencePaths(rows, word).length === 0);
    const misfit = explain(new Grid(rows), word);
    kinds.add(misfit.kind);
    const missing = [...word].find((letter) => !rows.join('').includes(letter));
    const detours = referencePaths(rows, word, stepsOf(1.5)).map(diagonalsOn);
    if (missing) {
      expect(misfit).toEqual({ kind: 'missing-letter', letter: missing });
    } else if (referencePaths(rows, word, stepsOf(1, { reuse: true })).length > 0) {
      expect(misfit.kind).toBe('reused-tile');
    } else if (detours.length > 0) {
      const fewest = Math.min(...detours.map((steps) => steps.length));
      expect(detours.filter((steps) => steps.length === fewest).flat()).toContainEqual(misfit);
    } else {
      const reached = [...word].findIndex((_, last) => referencePaths(rows, word.slice(0, last + 1)).length === 0);
      expect(misfit).toEqual({ kind: 'no-trail', reached });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(kinds).toEqual(new Set(['missing-letter', 'reused-tile', 'diagonal', 'no-trail']));
});
