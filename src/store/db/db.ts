// What every query runs on, whichever database is behind it.
import type { Kysely } from 'kysely';
import type { SetupError } from '../../config.ts';
import type { Schema } from '../schema.ts';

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

/** A write referred to a row that had just been deleted, as a player's is by `forget`. Nothing has changed. */
export class MissingRow extends Error {}

export interface Database {
  dialect: 'sqlite' | 'postgres';
  /** Nothing had been stored here before it was opened. */
  isNew: boolean;
  /** The export format that its tables match. Only a database opened to read can be behind the latest. */
  format: number;
  /** On SQLite, the file's full path. */
  file?: string;
  /** On PostgreSQL, whether the connections use TLS. */
  isEncrypted?: boolean;
  /** Resolves if the SQLite file is deleted or replaced while it is open. From then on, every write fails. */
  cutOff?: Promise<SetupError>;
  read: Db;
  /** Runs `work` atomically and resolves once it is committed. `work` must use only the `tx` it is given. */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  /** The same, taking puzzles' locks as it begins. With several it soon gives up, since one would hold up the rest. */
  writePuzzles<T>(puzzleIds: number[], work: (tx: PuzzleTx) => Promise<T>): Promise<T>;
  /** Runs `work` on a view that no writer changes, without holding writers up. */
  snapshot<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  /** On SQLite, soon wipes what deleted players may have left in the unused parts of the file's pages. */
  wipeDeletedPlayers?(): void;
  close(): Promise<void>;
}
