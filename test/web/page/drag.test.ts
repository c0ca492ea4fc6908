import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPath } from '../../../src/engine/search/search.ts';
import { areAdjacent, letterAt, rotated } from '../../../src/web/page/cells.ts';
import { afterBackspace, afterLetter, afterTap, draftAlong, NO_DRAFT } from '../../../src/web/page/draft.ts';
import { dragTo, nearestCell, trailAfterLift } from '../../../src/web/page/drag.ts';
import { SEAT } from '../../support/seed.ts';

// S E A T
// R N L E
// D I O S
// G M P T
const { rows, targets } = SEAT;

function trailOf([start, ...points]) {
  const drag = points.reduce((soFar, point) => dragTo(rows, soFar, point), {
    trail: [nearestCell(start)],
    path: [start],
  });
  return trailAfterLift(rows, drag);
}

/** Points are written "row,column". */
const traced = (path: string) =>
  draftAlong(rows, trailOf(path.split(' ').map((point) => point.split(',').map(Number)))).word;

test.each([
  ['tile by tile', '0,0 0,1 0,2 0,3', 'SEAT'],
  ['so fast that only its ends are reported', '0,0 0,3', 'SEAT'],
  ['back a step', '0,0 0,2 0,1', 'SE'],
  ['back several steps at once', '0,0 0,3 0,0', 'S'],
  ['cutting a corner from above', '0,0 0.3,0.6 1,1', 'SEN'],
  ['cutting the same corner from below', '0,0 0.6,0.3 1,1', 'SRN'],
  ['cutting a corner of which one way is taken', '0,1 0,0 0.45,0.55 1,1', 'ESRN'],
  ['turning back from a tile too far', '0,1 0,0 0.25,0.6 1,1', 'EN'],
  ['brushing the next row', '0,0 0.55,1 0,2', 'SEA'],
  ['overshooting the edge', '0,2 0,4.5', 'AT'],
  ['to the corner of its last tile', '0,0 0.3,1 0.35,1.65', 'SEA'],
  ['just past the corner of its last tile', '0,0 0,1 0.6,1.6', 'SE'],
  ['onto its own trail', '0,0 0,1 1,1 1,0 0,0', 'SENR'],
  ['off the board and in again far away', '0,0 -1,0 -1,5 3,5 3,3', 'S'],
])('a finger that goes %s', (_, path, word) => {
  expect(traced(path)).toBe(word);
});

test('any scribble makes a trail of joined tiles, none twice', () => {
  const place = fc.integer({ min: -100, max: 400 }).map((hundredths) => hundredths / 100);
  const property = fc.property(fc.array(fc.tuple(place, place), { maxLength: 30 }), (points) => {
    const trail = trailOf([[1, 1], ...points]);
    expect(trail.filter((cell) => !letterAt(rows, cell))).toEqual([]);
    expect(new Set(trail.map(String)).size).toBe(trail.length);
    expect(trail.slice(1).filter((cell, index) => !areAdjacent(trail[index], cell))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a finger that misses the middle of every tile by up to 0.3 still makes its word', () => {
  const slip = fc.integer({ min: -30, max: 30 }).map((hundredths) => hundredths / 100);
  const slips = fc.array(fc.tuple(slip, slip), { minLength: 7, maxLength: 7 });
  const property = fc.property(fc.constantFrom(...targets), slips, (word, by) => {
    const trail = findPath(rows, word) ?? [];
    expect(trailOf(trail.map(([row, column], nth) => [row + by[nth][0], column + by[nth][1]]))).toEqual(trail);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a tap adds a joined tile, cuts back to one on the trail, and otherwise starts afresh', () => {
  const sea = draftAlong(rows, findPath(rows, 'SEA') ?? []);
  const after = (row: number, column: number) => afterTap(rows, sea, [row, column]).word;
  expect([after(1, 2), after(0, 1), after(1, 3)]).toEqual(['SEAL', 'SE', 'E']);
});

test('a typed trail moves to where the word fits, and stops where it does not', () => {
  const type = (word: string) => [...word].reduce((draft, letter) => afterLetter(rows, draft, letter), NO_DRAFT);
  expect(type('SE').trail.join(' ')).toBe('0,0 0,1');
  expect(type('SET').trail.join(' ')).toBe('2,3 1,3 0,3');
  expect(type('SETZ')).toEqual({ word: 'SETZ', trail: type('SET').trail });
  expect(afterBackspace(type('SETZ'))).toEqual(type('SET'));
});

test('a board that is not square turns clockwise, and every tile keeps its letter', () => {
  const board = ['ABC', 'DEF'];
  expect([1, 2, 3, 4].map((turns) => rotated(board, turns).rows.join(' '))).toEqual([
    'DA EB FC',
    'FED CBA',
    'CF BE AD',
    'ABC DEF',
  ]);
  for (const turns of [1, 2, 3]) {
    const { rows: onScreen, toScreen, toBoard } = rotated(board, turns);
    for (const cell of findPath(board, 'ABCFED') ?? expect.fail()) {
      expect(letterAt(onScreen, toScreen(cell))).toBe(letterAt(board, cell));
      expect(toBoard(toScreen(cell))).toEqual(cell);
    }
  }
});
