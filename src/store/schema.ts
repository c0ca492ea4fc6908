import type { Generated, Kysely, Selectable } from 'kysely';

// Times are milliseconds since 1970. Lists of words are upper case, joined by spaces.

/** A Discord server, a Slack workspace, or the terminal. */
interface Spaces {
  id: Generated<number>;
  platform: string;
  externalId: string;
  removedAt: number | null;
  /** The encrypted token of a workspace that installed the bot through OAuth. */
  installation: string | null;
  installedAt: number | null;
  editAfter: Generated<number>;
}

interface Channels {
  id: Generated<number>;
  spaceId: number;
  externalId: string;
  /** Minutes after midnight. This and the zone are null until a host chooses them. */
  time: number | null;
  zone: string | null;
  days: Generated<'daily' | 'weekdays'>;
  size: Generated<4 | 5 | 6>;
  /** Null until the channel is set up. */
  posts: 'on' | 'off' | null;
  /** The platform's id for whoever first set the channel up. */
  host: string | null;
  /** Why the platform will not take posts, in words for a host. */
  paused: string | null;
  /** Puzzles in a row with no player. */
  idle: Generated<number>;
  /** A host's custom board, as JSON. */
  nextBoard: string | null;
  /** When to open the next puzzle and post it; null while the channel gets no daily posts. */
  dueAt: number | null;
  editAfter: Generated<number>;
}

interface Players {
  id: Generated<number>;
  spaceId: number;
  externalId: string;
  name: string | null;
}

interface Puzzles {
  id: Generated<number>;
  channelId: number;
  number: number;
  /** The opening date in the channel's zone, as YYYY-MM-DD. */
  day: string;
  opensAt: number;
  closesAt: number;
  rows: string;
  keystone: string | null;
  targets: string;
  bonus: string;
  /** How many players must find a word to cover it. */
  threshold: number;
  /** 1 once the results are final and counted in `totals`. */
  settled: Generated<0 | 1>;
}

interface Scores {
  puzzleId: number;
  playerId: number;
  /** 0 for someone who has taken a hint but found nothing, and so is not yet a player. */
  points: number;
  /** The word behind each hint taken, in order. */
  hints: Generated<string>;
}

interface Finds {
  puzzleId: number;
  playerId: number;
  word: string;
  points: number;
  foundAt: number;
}

/** All-time figures over settled puzzles, so that history never slows a command. */
interface Totals {
  channelId: number;
  playerId: number;
  /** The number of the last settled puzzle that the player played. */
  through: number;
  points: number;
  played: number;
  wins: number;
  keystones: number;
  streak: number;
  bestStreak: number;
  longest: string;
}

interface Posts {
  id: Generated<number>;
  puzzleId: number;
  kind: 'daily' | 'goal' | 'farewell';
  sequence: number;
  /**
   * pending: certainly not in the channel. sending: perhaps there. sent: there, and kept current.
   * unknown: perhaps there, with no way to tell. ended: dropped, deleted or replaced.
   */
  state: 'pending' | 'sending' | 'sent' | 'unknown' | 'ended';
  /** Changes that the channel has not seen, the post itself being the first. Above 0 there is work to do. */
  changes: number;
  /** When that work may next be claimed. */
  dueAt: number;
  /** Rises with each claim, so that a process whose claim was taken over can no longer write. */
  claim: Generated<number>;
  failures: Generated<number>;
  /** When the first attempt that may have reached the channel began. */
  sentAt: number | null;
  message: string | null;
  /** The platform's references to uploaded pictures, by name, as JSON. */
  pictures: Generated<string>;
}

interface Allowed {
  channelId: number;
  word: string;
}

export interface Schema {
  spaces: Spaces;
  channels: Channels;
  players: Players;
  puzzles: Puzzles;
  scores: Scores;
  finds: Finds;
  totals: Totals;
  posts: Posts;
  allowed: Allowed;
}

export type Row<Table extends keyof Schema> = Selectable<Schema[Table]>;

/** What a query runs on: `Database.read`, or the transaction that `Database.write` hands out. */
export type Db = Kysely<Schema>;

export interface Database {
  dialect: 'sqlite' | 'postgres';
  read: Db;
  /** Runs `work` atomically and resolves once it is committed. `work` must use only the `tx` it is given. */
  write<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  /** Runs `work` on a view that no writer changes, without holding writers up. */
  snapshot<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export const splitWords = (list: string): string[] => (list ? list.split(' ') : []);
