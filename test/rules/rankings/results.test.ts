import { expect, test } from 'vitest';
import { channelView } from '../../../src/rules/post-view.ts';
import {
  addResult,
  breaksStreaks,
  NO_TOTALS,
  ranked,
  resultsOf,
  totalsSoFar,
  winnerIdsOf,
} from '../../../src/rules/rankings/results.ts';
import { placed, standingsOf } from '../../../src/rules/rankings/standings.ts';
import { ADA, BO, CY, puzzleWith } from '../table.ts';

const DAY = 86_400_000;
const MONDAY = puzzleWith();
const TUESDAY = puzzleWith({ id: 2, number: 2, opensAt: MONDAY.closesAt, closesAt: MONDAY.closesAt + DAY });
const THURSDAY = { ...TUESDAY, opensAt: MONDAY.closesAt + 2 * DAY };

test('a result has a place, the keystone and the first of the longest words, and a tie is a win for both', () => {
  const results = resultsOf(MONDAY, [
    { playerId: CY, points: 4, words: ['TEST', 'SEAT'] },
    { playerId: ADA, points: 10, words: ['NEATEST'] },
    { playerId: BO, points: 10, words: ['LATEST', 'IMPOSE', 'SEAT'] },
  ]);
  expect(results).toEqual([
    { playerId: ADA, points: 10, place: 1, foundKeystone: true, solvedTheme: false, rank: 1, longest: 'NEATEST' },
    { playerId: BO, points: 10, place: 1, foundKeystone: false, solvedTheme: false, rank: 1, longest: 'IMPOSE' },
    { playerId: CY, points: 4, place: 3, foundKeystone: false, solvedTheme: false, rank: 0, longest: 'SEAT' },
  ]);
  expect(winnerIdsOf(results, new Set())).toEqual([ADA, BO]);
});

test('players move up for each excluded one who beat them, and for no forgotten one', () => {
  // Whoever came first has been forgotten.
  const results = [
    { playerId: ADA, points: 9, place: 2 },
    { playerId: BO, points: 9, place: 2 },
    { playerId: CY, points: 4, place: 4 },
  ];
  expect(ranked(results, new Set([ADA])).map(({ playerId, place }) => [playerId, place])).toEqual([
    [BO, 2],
    [CY, 3],
  ]);
  expect(winnerIdsOf(results, new Set([ADA, BO]))).toEqual([]);
});

test('whoever set a puzzle takes no place in it, and keeps only their streak', () => {
  const [bo, ada] = resultsOf(puzzleWith({ setBy: ADA }), [
    { playerId: ADA, points: 10, words: ['NEATEST'] },
    { playerId: BO, points: 2, words: ['SEAT'] },
  ]);
  expect(ranked([ada, bo], new Set())).toMatchObject([{ playerId: BO, place: 1 }]);
  expect(addResult(NO_TOTALS, 1, ada, false)).toMatchObject({ points: 0, keystones: 0, played: 1, streak: 1 });
});

test.each([
  ['posted, and followed at once', { wasPosted: true, wasPlayed: false }, TUESDAY, true],
  ['posted, and followed by an outage', { wasPosted: true, wasPlayed: true }, THURSDAY, false],
  ['never posted, but played', { wasPosted: false, wasPlayed: true }, THURSDAY, true],
  ['never posted or played', { wasPosted: false, wasPlayed: false }, TUESDAY, false],
])('missing a puzzle that was %s', (_, attendance, next, breaks) => {
  expect(breaksStreaks(MONDAY, attendance, next)).toBe(breaks);
  expect(breaksStreaks({ ...MONDAY, breaksStreaks: false }, attendance, next)).toBe(false);
});

test('totals count unsettled puzzles once, with their streaks but no win', () => {
  const settled = { ...NO_TOTALS, played: 3, streak: 3, bestStreak: 3 };
  const hauls = (...ids: number[]) =>
    new Map(ids.map((playerId) => [playerId, { playerId, points: 2, words: ['SEAT'] }]));
  const dailies = [
    { puzzle: MONDAY, playerFinds: hauls(ADA), attendance: { wasPosted: true, wasPlayed: true } },
    { puzzle: TUESDAY, playerFinds: hauls(ADA, BO) },
  ];
  expect(totalsSoFar(settled, dailies, ADA)).toMatchObject({ played: 5, streak: 5, bestStreak: 5, wins: 0, points: 4 });
  expect(totalsSoFar(settled, dailies, BO)).toMatchObject({ played: 4, streak: 1, bestStreak: 3 });
  expect(totalsSoFar(settled, dailies, CY)).toMatchObject({ played: 3, streak: 0 });
  expect(totalsSoFar({ ...settled, through: 1 }, dailies, ADA)).toMatchObject({ played: 4, streak: 4 });
});

test('a leaderboard says when it cuts a tie, and always has the reader', () => {
  const all = placed([9, 7, 7, 7, 2].map((points, playerId) => ({ playerId, name: `P${playerId}`, points })));
  const readBy = (reader: number, lines: number) =>
    standingsOf(all, { lines, isYou: ({ playerId }) => playerId === reader });
  expect(readBy(4, 3)).toEqual({
    players: 5,
    finishers: 0,
    page: 1,
    pages: 2,
    top: [
      { place: 1, name: 'P0', points: 9, isYou: false },
      { place: 2, name: 'P1', points: 7, isYou: false },
      { place: 2, name: 'P2', points: 7, isYou: false },
    ],
    tied: { players: 1, points: 7 },
    you: { place: 5, name: 'P4', points: 2, isYou: true },
  });
  expect(readBy(0, 4)).toMatchObject({
    top: { length: 4, 0: { isYou: true } },
    tied: undefined,
    you: undefined,
  });
});

test("the channel sees the last puzzle's words, except those that are on the open board too", () => {
  const places = placed([{ playerId: ADA, name: 'Ada', points: 4 }]);
  const last = { puzzle: MONDAY, finders: new Map([['IMPOSE', 1]]), places };
  const seenBeside = (targets: string[], bonus: string[]) => {
    const puzzle = { ...TUESDAY, keystone: null, targets, bonus };
    return channelView({
      puzzle,
      finders: new Map(),
      keystoneFinders: [],
      solvers: [],
      players: 0,
      last,
      lastWeek: [],
      lastMonth: [],
      open: [puzzle],
    }).last;
  };
  expect(seenBeside(['CAT'], [])).toMatchObject({
    keystone: { word: 'NEATEST' },
    unfound: ['LATEST', 'INLET', 'MINES'],
  });
  expect(seenBeside(['NEATEST', 'INLET'], ['LATEST'])).toMatchObject({
    keystone: undefined,
    unfound: ['MINES', 'POLES', 'TALES'],
  });
});
