// The board is SEAT / RNLE / DIOS / GMPT. Its keystone is NEATEST, and it has 35 targets.

import type { Entry, Puzzle, PuzzleState } from '../../src/rules/puzzle.ts';
import { type Intent, playTurns } from '../../src/rules/turns.ts';
import { SEAT } from '../support/boards.ts';

export const [ADA, BO, CY] = [1, 2, 3];
export const NOON = Date.parse('2026-03-02T12:00Z');

export const puzzleWith = (changes: Partial<Puzzle> = {}): Puzzle => ({
  ...SEAT,
  id: 1,
  language: 'en',
  kind: 'daily',
  channelId: 1,
  ownerId: null,
  number: 1,
  day: '2026-03-02',
  opensAt: Date.parse('2026-03-02T09:00Z'),
  closesAt: Date.parse('2026-03-03T09:00Z'),
  threshold: 1,
  settled: false,
  breaksStreaks: null,
  teamStreak: 0,
  copyOf: null,
  title: null,
  clue: null,
  setBy: null,
  goalReached: false,
  ...changes,
});

export const { targets: TARGETS, bonus: BONUS } = puzzleWith();

export const stateWith = (puzzle: Partial<Puzzle> = {}, entry: Partial<Entry> = {}): PuzzleState => ({
  puzzle: puzzleWith(puzzle),
  allowed: [],
  entries: new Map([ADA, BO, CY].map((id) => [id, { finds: [], hints: [], forgottenHints: 0, streak: 0, ...entry }])),
  finders: new Map(),
  scores: new Map(),
});

const turn = (playerId: number, intent: Intent) => ({ playerId, at: NOON, intent });
export const guess = (playerId: number, ...words: string[]) => turn(playerId, { kind: 'guess', words });
export const hint = (playerId: number, wantsAnother = false) => turn(playerId, { kind: 'hint', wantsAnother });
export const look = (playerId: number) => turn(playerId, { kind: 'look' });

export const outcomesOf = (state: PuzzleState, ...turns: ReturnType<typeof turn>[]) => [
  ...playTurns(state, turns).outcomes.values(),
];
