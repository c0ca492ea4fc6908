// What the page may ask, and what it is told. These are the page's own, and change with it.

import type { Size } from '../engine/designer/rules.ts';
import type { Language } from '../engine/words/languages.ts';
import type { RoundView } from '../rules/rounds.ts';
import type { Leaderboard, Period } from '../rules/standings.ts';
import type { GuessResult } from '../rules/turns.ts';
import type { PlayerView, RecapView } from '../rules/views.ts';

/** How often an open page asks for `today`. With the time that an answer takes, a find in chat shows within ten seconds. */
export const POLL_MS = 8000;

/** The channel's daily, whichever that now is, or the id of a round or a practice. */
export type WhichBoard = 'daily' | number;

/** The board that the page shows, and what is going on around it. */
export interface Today {
  puzzleId: number;
  /** The channel's, for messages. The board's own is in its view. */
  language: Language;
  view: PlayerView;
  name: string | null;
  dailyNumber: number;
  /** The one that is shown, or else one that is running. */
  round?: RoundView;
  /** One that is running, and is not shown. */
  offered?: Pick<RoundView, 'id' | 'number' | 'closesAt'>;
  /** By the bot's clock, since a phone's may be wrong. */
  now: number;
}

/** A move is for one puzzle, and acts once however often it is sent with the same id. */
interface Move {
  id: string;
  puzzleId: number;
}

/** Each is asked for with GET, and has its values in the query. */
export interface Questions {
  /** With no board named, the one that the player last opened. */
  today: { ask: { board?: WhichBoard }; answer: Today };
  past: { ask: { number?: number }; answer: { recap?: RecapView; practiceId?: number } };
  standings: { ask: { period: Period }; answer: Leaderboard };
  keystone: { ask: object; answer: { finders: (string | null)[] } };
}

/** Each is sent with POST, as JSON, so that no word reaches a proxy's log. */
export interface Posts {
  guess: { ask: Move & { words: string }; answer: GuessResult };
  hint: { ask: Move & { wantsAnother: boolean }; answer: PlayerView };
  open: { ask: { board: WhichBoard }; answer: Today };
  practice: { ask: Pick<Move, 'id'> & { puzzle?: number; size?: Size }; answer: Today };
  reveal: { ask: Move; answer: PlayerView };
  meaning: { ask: { word: string; language: Language }; answer: { base?: string; meaning?: string } };
}

export type Calls = Questions & Posts;

export const STATUS = {
  unreadable: 400,
  'dead-link': 401,
  'game-off': 403,
  'no-such-puzzle': 404,
  'not-past': 404,
  /** The move has already been made. */
  duplicate: 409,
  closed: 410,
  'too-large': 413,
  'over-limit': 429,
  busy: 503,
  failed: 503,
} as const;

export interface Refused {
  refusal: keyof typeof STATUS;
  /** As chat would put it. */
  message: string;
}
