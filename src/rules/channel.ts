import type { Size } from '../engine/designer/rules.ts';
import type { Language } from '../engine/words/languages.ts';
import type { Schedule } from './calendar.ts';

/** A server or workspace, as its platform names it. */
export interface SpaceKey {
  platform: string;
  space: string;
}

/** A channel, as its platform names it. */
export interface ChannelKey extends SpaceKey {
  channel: string;
}

/** Somebody, by the platform's id or by what was typed. A name after an `@` was meant as a mention. */
export type Named = { id: string } | { name: string; isMention: boolean };

/** Why a platform takes no posts in a channel. Each has a remedy in `messages`. They are stored, so none is renamed. */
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

/** What a host chooses. */
export interface Settings {
  /** Minutes after midnight. This and the zone are null until a host chooses them. */
  time: number | null;
  zone: string | null;
  days: Schedule['days'];
  size: Size;
  /** Null until the channel is set up. */
  posts: 'on' | 'off' | null;
  /** Who may start one. */
  rounds: 'anyone' | 'hosts' | 'off';
  /** The platform's id for the role that each daily post mentions. */
  ping: string | null;
  /** While it is off, nothing is played or posted. */
  game: 'on' | 'off';
  /** Of its messages and its new boards. Null until a host chooses. */
  language: Language | null;
}

export interface Channel extends Settings {
  id: number;
  spaceId: number;
  paused: Pause | null;
  /** Posted puzzles in a row with no player. */
  idle: number;
}

/** The operator's changeover and language, for channels that have not chosen their own. */
export interface Defaults extends Pick<Schedule, 'time' | 'zone'> {
  language: Language;
}

export const IDLE_LIMIT = 14;
/** As many of the longest words as fit in one message. */
export const MOST_ALLOWED = 200;

export const isAsleep = (channel: Channel): boolean => channel.idle >= IDLE_LIMIT;
export const isPosting = (channel: Channel): boolean =>
  channel.game === 'on' && channel.posts === 'on' && !channel.paused && !isAsleep(channel);

/** A first `setup` turns the daily posts on, unless it is there to switch the game off, or back on. */
export const beginsPosts = ({ posts, game }: Channel, chosen: Partial<Settings>): boolean =>
  posts === null && game === 'on' && chosen.game !== 'off';

/** A channel's `idle` after a puzzle. One that was never posted does not count against it. */
export function idleAfter(channel: Channel, players: number): number {
  if (players > 0) return 0;
  return isPosting(channel) ? channel.idle + 1 : channel.idle;
}

export const scheduleOf = (chosen: Pick<Settings, 'time' | 'zone' | 'days'>, defaults: Defaults): Schedule => ({
  time: chosen.time ?? defaults.time,
  zone: chosen.zone ?? defaults.zone,
  days: chosen.days,
});

export const languageOf = (chosen: Pick<Settings, 'language'>, defaults: Defaults): Language =>
  chosen.language ?? defaults.language;
