// The types of the page's API, shared by the server and the page. The API is private, and may change with the page.

import type { ShownStats } from '../chat/views/stats.ts';
import type { Size } from '../engine/designer/rules.ts';
import type { Definition } from '../engine/words/definitions.ts';
import type { Language } from '../engine/words/languages.ts';
import type { Leaderboard, Measure, Period } from '../rules/rankings/standings.ts';
import type { RoundView } from '../rules/rounds.ts';
import type { GuessResult } from '../rules/turns.ts';
import type { PastDaily, PlayerView, RecapView } from '../rules/views.ts';
import type { Honour } from '../sessions/features/honours/rules.ts';
import type { SignIn } from '../sessions/features/links/rules.ts';
import type { SuggestionOutcome } from '../sessions/features/suggestions/rules.ts';
import type { Team, TeamChoice } from '../sessions/features/teams/rules.ts';

/** How often an open page polls `today`. With time for the reply, a find in chat shows within ten seconds. */
export const POLL_MS = 8000;

/** The header that carries a personal link's token. `Authorization` is left free for a proxy's own password. */
export const LINK_HEADER = 'x-wordtrail-link';
/** The header that says which of a browser's sign-ins a call is for. Another site cannot add a header to a request. */
export const SIGN_IN_HEADER = 'x-wordtrail-sign-in';

export type { PastDaily, SignIn };

/** The channel's current daily, or the id of a round or a practice. */
export type WhichBoard = 'daily' | number;

/** The board that the page shows, which may be a side board, and the state of its channel. */
export interface Today {
  puzzleId: number;
  /** The channel's language, for messages. The board's language is in `view`. */
  language: Language;
  view: PlayerView;
  name: string | null;
  dailyNumber: number;
  choice: TeamChoice;
  /** The round that the page shows, or else the round that is running in the channel. */
  round?: RoundView;
  /** A running round that the page is not showing, and so offers to join. */
  offered?: Pick<RoundView, 'id' | 'number' | 'closesAt'>;
  /** The time by the server's clock, since a phone's clock may be wrong. */
  now: number;
}

/** A turn names its puzzle, and takes effect only once however often it is sent with the same id. */
interface Turn {
  id: string;
  puzzleId: number;
}

/** The calls that use GET, with their values in the query string. */
export interface GetCalls {
  /** Without `board`, returns the board that the player last opened. */
  today: { ask: { board?: WhichBoard }; answer: Today };
  'sign-ins': { ask: object; answer: { signIns: SignIn[] } };
  /** Lists up to ten closed dailies, latest first, from the number `from` down. */
  dailies: { ask: { from: number }; answer: { dailies: PastDaily[] } };
  recap: { ask: { number: number }; answer: { recap: RecapView; honours: Honour[] } };
  /** The player's practice, finished or not, and the channel's last round that has a result. */
  'side-boards': {
    ask: object;
    answer: { practice?: Pick<PlayerView, 'id' | 'copyOf' | 'settled'>; round?: RoundView };
  };
  standings: { ask: { period: Period; of?: Measure | 'teams'; page?: number }; answer: Leaderboard };
  round: { ask: { puzzleId: number; page: number }; answer: RoundView };
  stats: { ask: object; answer: ShownStats };
  keystone: { ask: object; answer: { finders: (string | null)[] } };
}

/** The calls that use POST. Their values go in a JSON body, so that no word reaches a proxy's log. */
export interface PostCalls {
  /** Signs the browser in with the link that the call carries. The reply sets a cookie. */
  'sign-in': { ask: Pick<Turn, 'id'>; answer: SignIn };
  'sign-out': { ask: Pick<Turn, 'id'>; answer: object };
  /** Makes a personal link, for opening the board in another browser. */
  link: { ask: Pick<Turn, 'id'>; answer: { token: string } };
  guess: { ask: Turn & { words: string }; answer: GuessResult };
  hint: { ask: Turn & { wantsAnother: boolean }; answer: PlayerView };
  open: { ask: { board: WhichBoard }; answer: Today };
  practice: { ask: Pick<Turn, 'id'> & { puzzle?: number; size?: Size }; answer: Today };
  reveal: { ask: Turn; answer: PlayerView };
  suggest: { ask: Turn & { word: string }; answer: { outcome: SuggestionOutcome } };
  /** A null team leaves the player with none. `held` is a team for which the open daily still counts. */
  team: { ask: Pick<Turn, 'id'> & { teamId: number | null }; answer: { held?: Team } };
  /** With a theme's title, gives that theme's sense of the word. */
  meaning: { ask: { word: string; language: Language; theme?: string | null }; answer: Partial<Definition> };
}

export type Calls = GetCalls & PostCalls;

export const STATUS = {
  unreadable: 400,
  'dead-link': 401,
  'game-off': 403,
  'no-such-puzzle': 404,
  'not-past': 404,
  /** A turn with the same id has already been taken. */
  duplicate: 409,
  closed: 410,
  'too-large': 413,
  'over-limit': 429,
  busy: 503,
  failed: 503,
} as const;

export interface Refused {
  refusal: keyof typeof STATUS;
  /** The sentence that chat gives for the same refusal. */
  message: string;
}
