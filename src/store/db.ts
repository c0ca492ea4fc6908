// What every query runs on, whichever database is behind it.
import type { Kysely } from 'kysely';
import type { Schema } from './schema.ts';

declare const holds: unique symbol;

/** What a read runs on. */
export type Db = Kysely<Schema>;

/** What a write runs on. To avoid deadlocks, rows are locked in one order: space, channel, puzzle, player, post. */
export type Tx = Db & { [holds]: { transaction: true } };

/** A transaction that holds the lock of each puzzle whose scores it changes. */
export type PuzzleTx = Tx & { [holds]: { puzzle: true } };

/** How long a write waits for a lock that something else holds. */
export const LOCK_PATIENCE_MS = 10_000;

/** The connection was lost during a commit. After any other failure of a write, nothing has changed. */
export class CommitInDoubt extends Error {}

export interface Database {
  dialect: 'sqlite' | 'postgres';
  /** Nothing had been stored here before it was opened. */
  isNew: boolean;
  read: Db;
  /** Runs `work` atomically and resolves once it is committed. `work` must use only the `tx` it is given. */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  /** The same, taking puzzles' locks as it begins. With several it soon gives up, since one would hold up the rest. */
  writePuzzles<T>(puzzleIds: number[], work: (tx: PuzzleTx) => Promise<T>): Promise<T>;
  /** Runs `work` on a view that no writer changes, without holding writers up. */
  snapshot<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
