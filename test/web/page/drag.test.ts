import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPath } from '../../../src/engine/search/search.ts';
import { areAdjacent, letterAt, rotated } from '../../../src/web/page/tracing/cells.ts';
import { afterBackspace, afterLetter, afterTap, draftAlong, NO_DRAFT } from '../../../src/web/page/tracing/draft.ts';
import { dragTo, nearestCell } from '../../../src/web/page/tracing/drag.ts';
import { SEAT } from '../../support/seed.ts';

// S E A T
// R N L E
// D I O S
// G M P T
const { rows, targets } = SEAT;

const dragThrough = ([start, ...points]) =>
  points.reduce((soFar, point) => dragTo(rows, soFar, point), { trail: [nearestCell(start)], at: start });

const trailOf = (points) => dragThrough(points).trail;

/** Points are written "row,column". A diagonal's tile follows the word, after a backslash. */
function traced(path: string) {
  const { trail, diagonal } = dragThrough(path.split(' ').map((point) => point.split(',').map(Number)));
  return draftAlong(rows, trail).word + (diagonal ? `\\${letterAt(rows, diagonal)}` : '');
}

test.each([
  ['tile by tile', '0,0 0,1 0,2 0,3', 'SEAT'],
  ['so fast that only its ends are reported', '0,0 0,3', 'SEAT'],
  ['back a step', '0,0 0,2 0,1', 'SE'],
  ['back several steps at once', '0,0 0,3 0,0', 'S'],
  ['cutting a corner from above', '0,0 0.3,0.7 1,1', 'SEN'],
  ['cutting the same corner from below', '0,0 0.7,0.3 1,1', 'SRN'],
  ['diagonally', '0,0 1,1', 'S\\N'],
  ['diagonally, with a wobble', '0,0 0.2,0.4 0.45,0.65 1,1', 'S\\N'],
  ['diagonally, where one way round is taken', '0,1 0,0 0.45,0.55 1,1', 'ES\\N'],
  ['diagonally, and then to a tile beside its trail', '0,0 0,1 1,2 0,2 0,3', 'SE\\L'],
  ['diagonally, and back to its trail', '0,0 0,1 1,2 0,1 0,2', 'SEA'],
  ['round a corner so fast that only a straight line crosses it', '0,0 0,0.6 1,1.4', 'SEN'],
  ["along a row's edge", '0.45,0 0.45,3', 'SEAT'],
  ["along a row's edge, and a little over it", '0.4,0 0.55,1 0.45,2 0.55,3', 'SEAT'],
  ["along the board's edge", '-0.45,0 -0.5,3', 'SEAT'],
  ['turning back from a tile too far', '0,1 0,0 0.25,0.65 1,1', 'EN'],
  ['brushing the next row', '0,0 0.55,1 0,2', 'SEA'],
  ['overshooting the edge', '0,2 0,4.5', 'AT'],
  ['to the corner of its last tile', '0,0 0.3,1 0.33,1.7', 'SEA'],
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

test('a straight diagonal that misses the middles of its tiles by up to 0.16 never makes a word', () => {
  const slip = fc.integer({ min: -16, max: 16 }).map((hundredths) => hundredths / 100);
  const way = fc.constantFrom(-1, 1);
  const property = fc.property(way, way, fc.tuple(slip, slip, slip, slip), (down, across, [a, b, c, d]) => {
    const drag = dragThrough([
      [1 + a, 1 + b],
      [1 + down + c, 1 + across + d],
    ]);
    expect(drag).toMatchObject({ trail: [[1, 1]], diagonal: [1 + down, 1 + across] });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a tap adds a joined tile, undoes the last, cuts back to an earlier one, and otherwise starts afresh', () => {
  const sea = draftAlong(rows, findPath(rows, 'SEA') ?? []);
  const after = (row: number, column: number) => afterTap(rows, sea, [row, column]).word;
  expect([after(1, 2), after(0, 2), after(0, 0), after(3, 3)]).toEqual(['SEAL', 'SE', 'S', 'T']);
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
