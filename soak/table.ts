// What the players and hosts share during one era, which is the play from the start or a restore to the next restore or the end.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../src/engine/designer/random.ts';
import type { ChannelKey } from '../src/rules/channel.ts';
import type { Bots } from './bots.ts';
import type { Press } from './buttons.ts';
import type { Caller, Chat } from './chat.ts';
import type { OpenPuzzle } from './database.ts';
import type { HostChange } from './host.ts';
import type { Act, Shard } from './plan.ts';
import type { Guess } from './replies.ts';
import type { Tally } from './tally.ts';

/** Beyond a call's ten seconds and the database's longest silence together. */
const LATEST_REPLY_MS = 30_000;

export interface Table {
  bots: Bots;
  tally: Tally;
  now(): number;
  openPuzzles(): OpenPuzzle[];
  act: Act;
  isOver: boolean;
  /** How many messages each channel and inbox had when the era began. */
  earlierPosts: Map<string, number>;
  guesses: Guess[];
  presses: Press[];
  hostChanges: HostChange[];
}

/** A player or a host. Each draws from a random stream of their own, so that timing shifts no other's choices. */
export interface Member {
  chat: Chat;
  channelKey: ChannelKey;
  shard: Shard;
  person: string;
  random: Random;
}

/** For one call, whose late reply can come only from a process that is running now. */
export function callerFor({ channelKey, person }: Member, table: Table): Caller {
  const listeners = table.bots.alive();
  const giveUpAt = performance.now() + LATEST_REPLY_MS;
  const mayCome = () => performance.now() < giveUpAt && listeners.some((bot) => !bot.hasEnded);
  return {
    channelKey,
    person,
    async awaitLate(hasCome) {
      while (!hasCome() && mayCome() && !table.isOver) await sleep(25);
    },
  };
}

export async function takeTurns(member: Member, table: Table, longestPauseMs: number, turn: () => Promise<unknown>) {
  while (!table.isOver) {
    if (member.chat.isListening(member.shard)) await turn();
    await sleep(longestPauseMs * member.random());
  }
}
