import type { Generated, Selectable } from 'kysely';
import type { Language } from '../engine/words/languages.ts';
import type { Pause, Settings } from '../rules/channel.ts';
import type { Kind } from '../rules/kinds.ts';
import type { TitleAndClue } from '../rules/puzzle.ts';
import type { Totals } from '../rules/rankings/results.ts';
import type { SeasonStart } from '../rules/rankings/seasons.ts';
import type { CallOff } from '../rules/rounds.ts';

/** Who set a custom puzzle: a player's id or, from a `forget` until the puzzle closes, a hash of the person's id. */
interface Setter {
  setBy: number | null;
  setByHash: string | null;
}

export const CHANNEL_POST_KINDS = ['daily', 'goal', 'farewell', 'round', 'result'] as const;
/** The kinds of post that go to one player, as a direct message. */
export const DIRECT_POST_KINDS = ['reminder', 'greeting'] as const;
export type DirectPostKind = (typeof DIRECT_POST_KINDS)[number];

export const HONOUR_KINDS = ['streak', 'return', 'first', 'best', 'only', 'theme', 'keystone', 'word'] as const;

/**
 * Every table. Times are milliseconds since 1970. Lists of words are upper case, joined by spaces.
 *
 * To add a table, declare it here, and create it in a migration. The compiler then asks for:
 * - its rows' shape in backup/formats.ts, or a reason there to leave it out of exports;
 * - its primary key in backup/export.ts;
 * - an entry in `PLAYER_TABLES`, below, if it has a `playerId`.
 * Give the table foreign keys that cascade: forgetting a player, deleting a channel and restoring all rely on them.
 */
export interface Schema {
  /** A row is a Discord server, a Slack workspace or organisation, or the terminal. */
  spaces: {
    id: Generated<number>;
    platform: string;
    externalId: string;
    removedAt: number | null;
    /** The encrypted token of a workspace that installed the bot through OAuth. */
    installation: string | null;
    installedAt: number | null;
    /** No post in this space is edited before this time. */
    editAfter: Generated<number>;
    /** The key for the hashes of forgotten people's ids, made at the space's first `forget`. */
    hashKey: string | null;
    /** The platform's id for the organisation that a workspace is known to be in. */
    organisation: string | null;
    /** 1 for a server that added the commands without the bot. */
    commandsOnly: Generated<0 | 1>;
    /** When a `commandsOnly` server last used a command. It is updated at most once a day. */
    calledAt: number | null;
    /** When the platform was last asked whether the bot is still installed here. */
    checkedAt: Generated<number>;
  };

  /** A row is one channel's game, with its settings. */
  channels: {
    id: Generated<number>;
    spaceId: number;
    externalId: string;
    /** The changeover, in minutes after midnight. `time` and `zone` are null until a host chooses them. */
    time: number | null;
    zone: string | null;
    days: Generated<Settings['days']>;
    /** 4, 5 or 6, or 0 for `size:mixed`. */
    size: Generated<Settings['size']>;
    /** Null until the channel is set up. */
    posts: 'on' | 'off' | null;
    rounds: Generated<Settings['rounds']>;
    ping: string | null;
    game: Generated<Settings['game']>;
    /** Null until a host chooses. */
    language: Language | null;
    /** When the game was last switched back on. */
    reopenedAt: Generated<number>;
    /** If `/move` switched this game off, the id of the row that it swapped channels with. */
    movedTo: number | null;
    paused: Pause | null;
    /** How many posted dailies in a row have had no player. */
    idle: Generated<number>;
    /** When to open the next puzzle and post it; null while the channel gets no daily posts. */
    dueAt: number | null;
    /** Edits in this channel wait until this time, except a round's. */
    editAfter: Generated<number>;
    /** 1 if this row is not played, because another row holds the game of the same channel. */
    setAside: Generated<0 | 1>;
    /** When the countdown to deleting this row began: the channel was deleted, or the bot lost its access to it. */
    deletedAt: number | null;
  };

  /** A row is one person in one space. */
  players: {
    id: Generated<number>;
    spaceId: number;
    externalId: string;
    name: string | null;
    /** The channel of the bot's direct messages with this player, on a platform where it has to be opened. */
    directChannel: string | null;
  };

  /** A row is a custom puzzle that is waiting to open. */
  customs: TitleAndClue &
    Setter & {
      id: Generated<number>;
      channelId: number;
      day: string | null;
      /** JSON, in the shape of `storedBoard`, or `null` if the title and the clue go on the day's ordinary board. */
      board: string;
      language: Generated<Language>;
    };

  /** A row is a daily, a round or a practice, with its board. */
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
      /** Null for a host's theme, and for a board with no theme. */
      themeTitle: string | null;
      /** The theme words without the keystone. Empty for a board with no theme. */
      themeWords: Generated<string>;
      /** The words that a host typed with accents, in capitals and with the accents kept. */
      hostSpellings: Generated<string>;
      /** How many players must find a word to cover it. */
      threshold: number;
      /** 1 once the puzzle's results are stored. */
      settled: Generated<0 | 1>;
      /** How many results a round had when it was settled. If it has fewer now, a player has been forgotten. */
      entrants: number | null;
      goalReached: Generated<0 | 1>;
      breaksStreaks: 0 | 1 | null;
      /** How many dailies in a row had reached the team goal when this daily was settled. */
      teamStreak: Generated<number>;
      /** A process that is settling the puzzle has it to itself until this time. */
      claimedUntil: Generated<number>;
    };

  /** A row is one player's points and hints in one puzzle. */
  scores: {
    puzzleId: number;
    playerId: number;
    /** 0 for a player who has taken a hint but found nothing. Such a player is not counted as having played. */
    points: number;
    /** The word behind each hint taken, in order. */
    hints: Generated<string>;
    forgottenHints: Generated<number>;
  };

  /** A row is one word that a player has scored in a puzzle. */
  finds: {
    puzzleId: number;
    playerId: number;
    word: string;
    points: number;
    foundAt: number;
  };

  /** A row is one player's final result in a settled daily or round. */
  results: {
    puzzleId: number;
    playerId: number;
    /** A round's points include its doubled words. */
    points: number;
    /** The place among all players, excluded ones included. The setter's is 0. */
    place: number;
    foundKeystone: 0 | 1;
    solvedTheme: Generated<0 | 1>;
    /** A position in `RANKS`: Trailhead is 0. */
    rank: Generated<number>;
    longest: string;
  };

  /** A row is one player's sums from the settled dailies of a week, month or season, for leaderboards. */
  spans: {
    channelId: number;
    name: string;
    playerId: number;
    points: number;
    wins: Generated<number>;
    themes: Generated<number>;
  };

  /** A row is a week, month or season whose order cannot be worked out from `spans` alone. See `ContestEnding`. */
  endings: {
    channelId: number;
    name: string;
    breaksTies: 0 | 1;
    /** The sums of a winner who has been forgotten, or zeros. */
    points: number;
    wins: number;
    themes: number;
  };

  /** A row is one player's all-time figures from a channel's settled dailies, so history never slows a command. */
  totals: Omit<Totals, 'ranks'> & {
    channelId: number;
    playerId: number;
    /** The counts, joined by spaces. */
    ranks: string;
  };

  /** A row is a team within a channel. */
  teams: {
    id: Generated<number>;
    channelId: number;
    name: string;
    /** The team's position in the host's list. Null once the team has ended. */
    position: number | null;
  };

  /** A row is the team that a player has chosen in a channel. */
  teamMembers: {
    channelId: number;
    playerId: number;
    teamId: number;
  };

  /** A row is the team for which a player scored in a daily. Before settling, it exists only if they have lost that team. */
  teamEntries: {
    id: Generated<number>;
    puzzleId: number;
    /** Null once the player has been forgotten. The points stay the team's. */
    playerId: number | null;
    teamId: number;
    /** Both figures are 0 until the daily is settled. */
    points: number;
    solvedTheme: number;
  };

  /** A row is a team's score in a settled daily, week, month or season, or in all time. `span` is a `Span`'s name. */
  teamScores: {
    teamId: number;
    span: string;
    points: number;
    wins: number;
    /** How many times a member solved a theme. */
    themes: number;
  };

  /** A row is one honour in a daily's results. */
  honours: {
    puzzleId: number;
    playerId: number;
    channelId: number;
    kind: (typeof HONOUR_KINDS)[number];
    /** What the honour's sentence tells: a word as tiles, or a score or a streak. */
    word: string | null;
    figure: number | null;
  };

  /** A row is a word that a player has asked the channel's hosts to allow. */
  suggestions: {
    channelId: number;
    playerId: number;
    word: string;
    /** The puzzle on which the player last found the word. */
    puzzleId: number;
    at: number;
  };

  /** A row is how many rounds one player has won in a channel. */
  roundWins: {
    channelId: number;
    playerId: number;
    wins: number;
  };

  /** A row is the round or practice that a player last opened in a channel. Opening the daily deletes the row. */
  opened: {
    channelId: number;
    playerId: number;
    puzzleId: number;
    activeAt: number;
  };

  /** A row is one player's request for a daily reminder in one channel. */
  reminders: {
    channelId: number;
    playerId: number;
    /** Minutes after midnight. */
    time: number;
    zone: string;
    /** A reminder that stops by itself is `unplayed` or `refused` until the player is told why, and then `off`. */
    state: 'on' | 'off' | 'unplayed' | 'refused';
    dueAt: number;
    /** The last reminder that was sent: its date in the player's zone, and its daily's number. */
    lastDay: string | null;
    lastNumber: number;
    /** How many reminders have been sent since the player last played. */
    unplayed: number;
  };

  /** A row is a message that the bot sends unasked, with the state of its delivery. */
  posts: {
    id: Generated<number>;
    puzzleId: number;
    kind: (typeof CHANNEL_POST_KINDS)[number] | DirectPostKind;
    /** Tells apart a puzzle's posts of one kind. For a direct message, this is the player's id. */
    sequence: number;
    /** The player whom a direct message goes to. */
    playerId: number | null;
    /** Why a round was called off. Only that round's post has a value. */
    refusal: CallOff | null;
    /**
     * pending: certainly not in the channel. sending: perhaps in the channel. sent: in the channel, and kept current.
     * unknown: perhaps in the channel, with no way to tell. ended: dropped, deleted or replaced.
     */
    state: 'pending' | 'sending' | 'sent' | 'unknown' | 'ended';
    /** 1 if daily posts were turned off while this post was being sent. If it did not arrive, it is not retried. */
    cancelled: Generated<0 | 1>;
    /** How many changes the channel has not seen, counting the post itself. Above 0, a send or an edit is pending. */
    changes: number;
    /** When the pending send or edit may next be claimed. */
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

  /** A row is a word that a channel accepts as an extra bonus word. */
  allowed: {
    channelId: number;
    word: string;
  };

  /** A row is a player who is left out of a channel's rankings. */
  exclusions: {
    id: Generated<number>;
    channelId: number;
    /** Null while the player is forgotten, when `hash` identifies the person instead. */
    playerId: number | null;
    hash: string | null;
    since: number;
  };

  /** A row is one host of a channel: the player who first set it up, or a player who was added. */
  hosts: {
    channelId: number;
    playerId: number;
  };

  /** A row is the start of one season in a channel. */
  seasons: SeasonStart & {
    channelId: number;
  };

  /** A row is how many hints a forgotten player took in a puzzle that is still open. */
  forgotten: {
    puzzleId: number;
    hash: string;
    hints: number;
  };

  /** A row is a recent call that changed something, kept so that a second delivery of the call changes nothing. */
  receipts: {
    callId: string;
    at: number;
  };

  /** A row is one player's personal link to the web page, or a browser that such a link has signed in. */
  links: {
    /** The hash of the link's or the browser's token. */
    hash: string;
    kind: 'link' | 'browser';
    channelId: number;
    playerId: number;
    /** The name that the platform gave for the channel when the link was made. */
    channelName: string | null;
    createdAt: number;
    /** When the player last used Wordtrail in the channel's chat, to within a minute. */
    chattedAt: number;
    /** When to ask the platform whether the player has left the space. */
    checkAt: number;
    expiresAt: number;
  };

  /** A row is a bot process that is running on PostgreSQL, and when it last said so, by the server's clock. */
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
 * Each table with a `playerId`, other than the rankings, and the columns that tell one player's rows apart.
 * A merge of two players transfers these rows, and a player who has any is kept when a channel is deleted.
 */
export const PLAYER_TABLES: Record<Exclude<TableWithPlayer, RankingTable>, string[]> = {
  hosts: ['channelId'],
  reminders: ['channelId'],
  opened: ['channelId'],
  links: ['hash'],
  posts: ['puzzleId', 'kind'],
  teamMembers: ['channelId'],
  teamEntries: ['puzzleId'],
  honours: ['puzzleId'],
  suggestions: ['channelId', 'word'],
};

/** The tables of boards that a host set. `customs` is updated first, so a custom puzzle that opens meanwhile is not missed. */
export const SETTER_TABLES = ['customs', 'puzzles'] as const;

export const splitWords = (list: string): string[] => (list ? list.split(' ') : []);
