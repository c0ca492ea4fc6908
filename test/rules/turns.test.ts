import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findAllPaths } from '../../src/engine/search/search.ts';
import { startsOf } from '../../src/rules/tiles.ts';
import { playTurns } from '../../src/rules/turns.ts';
import { ADA, BO, BONUS, CY, guess, hint, look, NOON, outcomesOf, stateWith, TARGETS } from './table.ts';

test('each word gets its verdict, and scores once', () => {
  const state = { ...stateWith(), allowed: ['RNL', 'ZEBRA'] };
  const [outcome] = outcomesOf(state, guess(ADA, 'SEAT', 'NEATEST', 'ALOIN', 'RNL', 'SEAT', 'ZEBRA', 'SEATE', 'AT'));
  expect(outcome?.verdicts).toMatchObject([
    { word: 'SEAT', kind: 'target', points: 2 },
    { word: 'NEATEST', kind: 'keystone', points: 10 },
    { word: 'ALOIN', kind: 'bonus', points: 1, toHint: 2 },
    { word: 'RNL', kind: 'bonus', points: 1, toHint: 1 },
    { word: 'SEAT', kind: 'repeat' },
    { word: 'ZEBRA', kind: 'missing-letter', letter: 'Z' },
    { word: 'SEATE', kind: 'unlisted' },
    { word: 'AT', kind: 'too-short' },
  ]);
  expect(outcome?.view).toMatchObject({ points: 14, targets: ['NEATEST', 'SEAT'], bonus: ['ALOIN', 'RNL'] });
});

test('five bonus words score, across guesses', () => {
  const outcomes = outcomesOf(stateWith(), guess(ADA, ...BONUS.slice(0, 4)), guess(ADA, ...BONUS.slice(4, 7)));
  expect(outcomes.map(({ view }) => [view.points, view.bonus.length])).toEqual([
    [4, 4],
    [5, 7],
  ]);
});

test('a place is as it stood after that turn, and ties share one', () => {
  const turns = [guess(ADA, 'SEAT'), guess(BO, 'IMPOSE'), look(ADA), look(CY), guess(ADA, 'TEST'), guess(CY, 'SEA')];
  expect(outcomesOf(stateWith(), ...turns).map(({ view }) => view.place)).toEqual([1, 1, 2, undefined, 1, 3]);
});

test('milestones come once: the first find, a rank, and the goal for whoever reaches it', () => {
  const outcomes = outcomesOf(
    stateWith({}, { streak: 4 }),
    guess(ADA, 'ZZZ'),
    guess(ADA, 'SEA'),
    guess(ADA, ...TARGETS.slice(0, 26)),
    guess(BO, 'TEST'),
    guess(CY, 'TALES'),
  );
  expect(outcomes.map(({ milestones, view }) => [milestones, view.streak, view.team.covered])).toEqual([
    [[], 4, 0],
    [['first-find'], 5, 1],
    [['new-rank'], 5, 27],
    [['first-find', 'team-goal'], 5, 28],
    [['first-find'], 5, 29],
  ]);
});

test('the post changes only when somebody joins, a word is covered or the keystone is found', () => {
  const turns = [
    guess(ADA, 'SEAT'),
    guess(BO, 'TEST'),
    guess(BO, 'SEAT'),
    guess(BO, 'TALE'),
    guess(BO, 'NEATEST'),
    guess(BO, 'ALOIN'),
  ];
  const changes = outcomesOf(stateWith({ threshold: 2 }), ...turns).map(({ changedPost }) => changedPost);
  expect(changes).toEqual([true, true, true, false, true, false]);
});

test.each([{ settled: true }, { closesAt: NOON }])('a puzzle that is %o can be looked at, and no more', (closed) => {
  const before = stateWith(closed);
  const { state, outcomes } = playTurns(before, [guess(ADA, 'SEAT'), hint(ADA), look(ADA)]);
  expect([...outcomes.values()].map(({ isTooLate }) => isTooLate)).toEqual([true, true, false]);
  expect(state).toEqual(before);
});

test('a hint goes two steps into the word that most have, and a third costs nothing', () => {
  const turns = [guess(BO, 'IMPOSE', 'LATEST'), guess(CY, 'IMPOSE'), hint(ADA), hint(ADA), hint(ADA), hint(ADA, true)];
  const hints = outcomesOf(stateWith(), ...turns, hint(ADA, true)).slice(2);
  expect(hints.map(({ tookHint, view }) => [tookHint, view.hint?.letters, view.hintsLeft])).toEqual([
    [true, 'IM', 2],
    [true, 'IMP', 1],
    [false, 'IMP', 1],
    [true, 'LA', 0],
    [false, 'LA', 0],
  ]);
});

test('hints taken before a forget must be earned again before there are more', () => {
  const turns = [hint(ADA), guess(ADA, ...BONUS.slice(0, 8)), guess(ADA, ...BONUS.slice(8, 9))];
  const outcomes = outcomesOf(stateWith({}, { forgottenHints: 5 }), ...turns);
  expect(outcomes.map(({ view }) => [view.hint, view.hintsLeft, view.bonusWordsToHint])).toEqual([
    [undefined, 0, 9],
    [undefined, 0, 1],
    [undefined, 1, 3],
  ]);
});

const player = fc.constantFrom(ADA, BO, CY);
const words = fc.array(fc.constantFrom(...TARGETS, ...BONUS.slice(0, 8), 'LINE'), { minLength: 1, maxLength: 8 });
const anyTurns = fc.array(
  fc.oneof(
    fc.tuple(player, words).map(([id, some]) => guess(id, ...some)),
    fc.tuple(player, fc.boolean()).map(([id, another]) => hint(id, another)),
  ),
  { minLength: 1, maxLength: 30, size: 'max' },
);

test('turns played together come out as they would one by one, and change nothing that they were given', () => {
  const property = fc.property(anyTurns, (turns) => {
    const start = stateWith({ threshold: 2 });
    const together = playTurns(start, turns);
    let state = start;
    for (const turn of turns) {
      const alone = playTurns(state, [turn]);
      expect(alone.outcomes.get(turn)).toEqual(together.outcomes.get(turn));
      state = alone.state;
    }
    expect([state, start]).toEqual([together.state, stateWith({ threshold: 2 })]);
  });
  fc.assert(property, { seed: 9, numRuns: 50 });
});

test("a player's view is plain data, names no answer that they lack, and marks exactly the spent tiles", () => {
  const { rows } = stateWith().puzzle;
  const cells = rows.flatMap((letters, row) => [...letters].map((_, column) => [row, column]));
  const property = fc.property(anyTurns, (turns) => {
    for (const { view } of outcomesOf(stateWith(), ...turns)) {
      expect(JSON.parse(JSON.stringify(view))).toEqual(view);
      // A row, or the start of a hinted word, may happen to spell another.
      const named = JSON.stringify({ ...view, rows: [], hint: { ...view.hint, letters: '' } }).match(/[A-Z]{3,}/g);
      expect(new Set(named)).toEqual(new Set([...view.targets, ...view.bonus]));

      const missing = TARGETS.filter((word) => !view.targets.includes(word));
      const used = missing.flatMap((word) => [...findAllPaths(rows, word)].flat()).map(String);
      const unused = cells.filter((cell) => !used.includes(String(cell)));
      expect(view.spent).toEqual(view.points > 0 && missing.length > 0 ? unused : []);
    }
  });
  fc.assert(property, { seed: 9, numRuns: 30 });
});

test('from Hiker up, the missing words are counted by the tiles and the letters that they can start on', () => {
  const left = ['DIM', 'DIN', 'EAT', 'LET', 'SEA', 'SET'];
  const [stroller, nearlyDone, done] = outcomesOf(
    stateWith(),
    guess(ADA, 'NEATEST'),
    guess(ADA, ...TARGETS.filter((word) => !left.includes(word))),
    guess(ADA, ...left),
  ).map(({ view }) => view);
  expect(stroller).toMatchObject({ rank: 'Stroller', starts: undefined });
  expect(nearlyDone?.starts).toEqual({
    // SEA starts only on the top S, and SET only on the other.
    byTile: [
      [1, 1, 0, 0],
      [0, 0, 1, 0],
      [2, 0, 0, 1],
      [0, 0, 0, 0],
    ],
    byLetter: Object.entries({ D: 2, E: 1, L: 1, S: 2 }),
  });
  expect(done?.starts).toBeUndefined();
});

test('a word that can start on two tiles counts on both, and once for its letter', () => {
  expect(startsOf(['CAT', 'XCX'], ['CAT'])).toEqual({
    byTile: [
      [1, 0, 0],
      [0, 1, 0],
    ],
    byLetter: [['C', 1]],
  });
});
