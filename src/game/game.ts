import { LRUCache } from 'lru-cache';
import type { DesignOptions } from '../puzzle/designer.ts';
import type { Board } from '../puzzle/solver.ts';
import type { Database } from '../store/schema.ts';
import { createThrottle, type Throttle } from './throttle.ts';
import type { Verdict } from './verdicts.ts';

export interface GameParts {
  db: Database;
  now(): number;
  /** The source of boards, and so of all the game's randomness. */
  design(options: DesignOptions): Promise<Board | undefined>;
  /** The changeover for channels that have not chosen one. */
  defaults: { time: number; zone: string };
}

/** What a process keeps in memory is only a convenience: the database is the truth. */
export interface Game extends GameParts {
  /** Puzzles being opened, by channel, so that a crowd waits for one design. */
  opening: Map<number, Promise<void>>;
  /** Each player's last guess, for the form to show. */
  lastGuess: LRUCache<number, { puzzleId: number; verdicts: Verdict[] }>;
  throttle: Throttle;
}

export const createGame = (parts: GameParts): Game => ({
  ...parts,
  opening: new Map(),
  lastGuess: new LRUCache({ max: 2000 }),
  throttle: createThrottle(),
});
