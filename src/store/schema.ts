import type { Generated, Selectable } from 'kysely';
import type { Language } from '../engine/words/languages.ts';
import type { Pause, Settings } from '../rules/channel.ts';
import type { Kind } from '../rules/kinds.ts';
import type { TitleAndClue } from '../rules/puzzle.ts';
import type { Totals } from '../rules/results.ts';
import type { CallOff } from '../rules/rounds.ts';
import type { SeasonStart } from '../rules/seasons.ts';

// Times are milliseconds since 1970. Lists of words are upper case, joined by spaces.

/** The host whose custom puzzle it is or, if they have been forgotten and it has yet to close, a hash of their id. */
interface Setter {
  setBy: number | null;
  setByHash: string | null;
}

/** The kinds of post that go to one player, as a direct message. Every other kind goes to the channel. */
export const DIRECT_POST_KINDS = ['reminder', 'greeting'] as const;
export type DirectPostKind = (typeof DIRECT_POST_KINDS)[number];

export interface Schema {
  /** A Discord server, a Slack workspace, or the terminal. */
  spaces: {
    id: Generated<number>;
    platform: string;
    externalId: string;
    removedAt: number | null;
    /** The encrypted token of a workspace that installed the bot through OAuth. */
    installation: string | null;
    installedAt: number | null;
    editAfter: Generated<number>;
    /** The key for the hashes of forgotten people's ids, made at the space's first `forget`. */
    hashKey: string | null;
    /** The platform's id for the organisation that a workspace is known to be in. */
    organisation: string | null;
    /** 1 for a server that added the commands without the bot. */
    commandsOnly: Generated<0 | 1>;
    /** When a server with only the commands last used one, to the nearest day. */
    calledAt: number | null;
    /** When the platform was last asked whether the bot is still installed here. */
    checkedAt: Generated<number>;
  };

  channels: {
    id: Generated<number>;
    spaceId: number;
    externalId: string;
    /** Minutes after midnight. This and the zone are null until a host chooses them. */
    time: number | null;
    zone: string | null;
    days: Generated<Settings['days']>;
    size: Generated<4 | 5 | 6>;
    /** Null until the channel is set up. */
    posts: 'on' | 'off' | null;
    rounds: Generated<Settings['rounds']>;
    ping: string | null;
    game: Generated<Settings['game']>;
    /** Null until a host chooses. */
    language: Language | null;
    /** When its game was last switched back on. */
    reopenedAt: Generated<number>;
    /** Of a game that a move switched off: the id of the one that changed places with it. */
    movedTo: number | null;
    paused: Pause | null;
    /** Puzzles in a row with no player. */
    idle: Generated<number>;
    /** When to open the next puzzle and post it; null while the channel gets no daily posts. */
    dueAt: number | null;
    editAfter: Generated<number>;
    /** 1 once another workspace's game in the same channel has gone on in this one's place. */
    setAside: Generated<0 | 1>;
    /** When the bot learnt that the channel had been deleted on its platform. */
    deletedAt: number | null;
  };

  players: {
    id: Generated<number>;
    spaceId: number;
    externalId: string;
    name: string | null;
    /** The platform's id for the bot's direct messages with this player, where those have to be opened. */
    directChannel: string | null;
  };

  customs: TitleAndClue &
    Setter & {
      id: Generated<number>;
      channelId: number;
      day: string | null;
      /** As JSON. */
      board: string;
      language: Generated<Language>;
    };

  puzzles: TitleAndClue &
    Setter & {
      id: Generated<number>;
      channelId: number;
      kind: Generated<Kind>;
      ownerId: number | null;
      copyOf: number | null;
      number: number;
      /** The opening date in the channel's zone, as YYYY-MM-DD. */
      day: string;
      opensAt: number;
      closesAt: number;
      language: Generated<Language>;
      rows: string;
      keystone: string | null;
      targets: string;
      bonus: string;
      /** How many players must find a word to cover it. */
      threshold: number;
      /** 1 once its results are stored. */
      settled: Generated<0 | 1>;
      /** How many results a round had when it was settled. With fewer now, somebody has been forgotten. */
      entrants: number | null;
      goalReached: Generated<0 | 1>;
      breaksStreaks: 0 | 1 | null;
      weekBest: number | null;
      monthBest: number | null;
      seasonBest: number | null;
      /** Until then, a process is settling it. */
      claimedUntil: Generated<number>;
    };

  scores: {
    puzzleId: number;
    playerId: number;
    /** 0 for someone who has taken a hint but found nothing, and so is not yet a player. */
    points: number;
    /** The word behind each hint taken, in order. */
    hints: Generated<string>;
    forgottenHints: Generated<number>;
  };

  finds: {
    puzzleId: number;
    playerId: number;
    word: string;
    points: number;
    foundAt: number;
  };

  results: {
    puzzleId: number;
    playerId: number;
    /** In a round, after doubling. */
    points: number;
    /** Counting any excluded players, and 0 for whoever set the puzzle. */
    place: number;
    foundKeystone: 0 | 1;
    longest: string;
  };

  /** The dailies' results, summed by week, month and season, so that a leaderboard reads one row a player. */
  spans: {
    channelId: number;
    name: string;
    playerId: number;
    points: number;
  };

  /** The dailies' results, folded into all-time figures, so that history never slows a command. */
  totals: Totals & {
    channelId: number;
    playerId: number;
  };

  /** The rounds' first places, counted. */
  roundWins: {
    channelId: number;
    playerId: number;
    wins: number;
  };

  /** The round or practice that a player last opened in a channel, unless they have since opened the daily. */
  opened: {
    channelId: number;
    playerId: number;
    puzzleId: number;
    activeAt: number;
  };

  /** One player's request for a daily reminder in one channel. */
  reminders: {
    channelId: number;
    playerId: number;
    /** Minutes after midnight. */
    time: number;
    zone: string;
    /** Reminders that end by themselves are `unplayed` or `refused` until the player has been told why, and then `off`. */
    state: 'on' | 'off' | 'unplayed' | 'refused';
    dueAt: number;
    /** The last reminder that was sent: its date in the player's zone, and its daily's number. */
    lastDay: string | null;
    lastNumber: number;
    /** How many reminders have been sent since the player last played. */
    unplayed: number;
  };

  posts: {
    id: Generated<number>;
    puzzleId: number;
    kind: 'daily' | 'goal' | 'farewell' | 'round' | 'result' | DirectPostKind;
    /** Tells a puzzle's posts of one kind apart. A direct message's is its player's id. */
    sequence: number;
    /** The player whom a direct message goes to. */
    playerId: number | null;
    /** Set on the post of a round that was called off. */
    refusal: CallOff | null;
    /**
     * pending: certainly not in the channel. sending: perhaps there. sent: there, and kept current.
     * unknown: perhaps there, with no way to tell. ended: dropped, deleted or replaced.
     */
    state: 'pending' | 'sending' | 'sent' | 'unknown' | 'ended';
    /** 1 if the daily posts were turned off while this post was on its way. If it did not arrive, it is not sent again. */
    cancelled: Generated<0 | 1>;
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
  };

  allowed: {
    channelId: number;
    word: string;
  };

  exclusions: {
    id: Generated<number>;
    channelId: number;
    /** While they are forgotten, this is null and there is a hash of their id. */
    playerId: number | null;
    hash: string | null;
    since: number;
  };

  /** A channel's own hosts: the player who first set it up, and any who have been added. */
  hosts: {
    channelId: number;
    playerId: number;
  };

  seasons: SeasonStart & {
    channelId: number;
  };

  /** How many hints a forgotten player took in a puzzle that is still open. */
  forgotten: {
    puzzleId: number;
    hash: string;
    hints: number;
  };

  receipts: {
    callId: string;
    at: number;
  };

  /** A personal link to the page. */
  links: {
    /** Of its token. */
    hash: string;
    channelId: number;
    playerId: number;
    expiresAt: number;
  };

  /** A bot that is running on PostgreSQL, and when it last said so, by the server's clock. */
  heartbeats: {
    process: string;
    at: number;
  };
}

export type Row<Table extends keyof Schema> = Selectable<Schema[Table]>;

type TableWithPlayer = {
  [Table in keyof Schema]: 'playerId' extends keyof Schema[Table] ? Table : never;
}[keyof Schema];
type RankingTable = 'scores' | 'finds' | 'results' | 'spans' | 'totals' | 'roundWins' | 'exclusions';

/**
 * Each table with a `playerId`, other than the rankings, and the columns that tell one player's rows apart. Merging two
 * players moves these rows, and a player who has any is kept when a channel is deleted. The compiler asks for new tables.
 */
export const PLAYER_TABLES: Record<Exclude<TableWithPlayer, RankingTable>, string[]> = {
  hosts: ['channelId'],
  reminders: ['channelId'],
  opened: ['channelId'],
  links: ['hash'],
  posts: ['puzzleId', 'kind'],
};

/** The tables with a `setBy`. Waiting boards come first, so that an update of both cannot miss a board as it opens. */
export const SETTER_TABLES = ['customs', 'puzzles'] as const;

export const splitWords = (list: string): string[] => (list ? list.split(' ') : []);
