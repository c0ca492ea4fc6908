import type { Size } from '../engine/designer/rules.ts';
import type { Language } from '../engine/words/languages.ts';
import { type Schedule, weekdayOf } from './time/calendar.ts';

/** A server or workspace, as its platform names it. */
export interface SpaceKey {
  platform: string;
  space: string;
}

/** A channel, as its platform names it. */
export interface ChannelKey extends SpaceKey {
  channel: string;
}

/** A person, by the platform's id or by a typed name. `isMention` means that the name began with `@`. */
export type Named = { id: string } | { name: string; isMention: boolean };

/** Why a channel accepts no posts. Each has a sentence with its fix. These values are stored, so never rename them. */
export type Pause =
  | 'removed'
  | 'not-in-server'
  | 'no-permission'
  | 'not-text-channel'
  | 'thread-archived'
  | 'thread-locked'
  | 'not-installed'
  | 'not-invited'
  | 'archived'
  | 'restricted'
  | 'verification-level';

/** The `size` of a channel whose boards are 4×4 on Mondays, 6×6 on Saturdays and 5×5 on other days. It is stored. */
export const MIXED = 0;

export interface Settings {
  /** The changeover, in minutes after midnight. `time` and `zone` are null until a host chooses them. */
  time: number | null;
  zone: string | null;
  days: Schedule['days'];
  size: Size | typeof MIXED;
  /** Null until the channel is set up. */
  posts: 'on' | 'off' | null;
  /** Who may start a round. */
  rounds: 'anyone' | 'hosts' | 'off';
  /** The platform's id for the role that each daily post mentions. */
  ping: string | null;
  /** While the game is off, nothing is played or posted. */
  game: 'on' | 'off';
  /** The language of the channel's messages and new boards. Null until a host chooses. */
  language: Language | null;
}

export interface Channel extends Settings {
  id: number;
  spaceId: number;
  paused: Pause | null;
  /** How many posted puzzles in a row have had no player. */
  idle: number;
}

/** The operator's changeover and language, for channels that have not chosen their own. */
export interface Defaults extends Pick<Schedule, 'time' | 'zone'> {
  language: Language;
}

const MONDAY = 1;
const SATURDAY = 6;

export const IDLE_LIMIT = 14;
/** The most bonus words that a channel may allow. This many words of the greatest length still fit in one message. */
export const MOST_ALLOWED_WORDS = 200;

export const isAsleep = (channel: Channel): boolean => channel.idle >= IDLE_LIMIT;
export const isPosting = (channel: Channel): boolean =>
  channel.game === 'on' && channel.posts === 'on' && !channel.paused && !isAsleep(channel);

/** Whether a `setup` starts the daily posts. The first `setup` does, unless it switches the game off or back on. */
export const beginsPosts = ({ posts, game }: Channel, chosen: Partial<Pick<Settings, 'game'>>): boolean =>
  posts === null && game === 'on' && chosen.game !== 'off';

/** A channel's `idle` after a puzzle. An unplayed puzzle counts only if the channel is getting posts. */
export function idleAfter(channel: Channel, players: number): number {
  if (players > 0) return 0;
  return isPosting(channel) ? channel.idle + 1 : channel.idle;
}

export const scheduleOf = (chosen: Pick<Settings, 'time' | 'zone' | 'days'>, defaults: Defaults): Schedule => ({
  time: chosen.time ?? defaults.time,
  zone: chosen.zone ?? defaults.zone,
  days: chosen.days,
});

/** The size of a channel's board on a day. */
export function sizeOn({ size }: Pick<Settings, 'size'>, day: string): Size {
  if (size !== MIXED) return size;
  const weekday = weekdayOf(day);
  return weekday === MONDAY ? 4 : weekday === SATURDAY ? 6 : 5;
}

export const languageOf = (chosen: Pick<Settings, 'language'>, defaults: Defaults): Language =>
  chosen.language ?? defaults.language;
