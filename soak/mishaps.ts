// Carries out one scene of the plan.
import { setTimeout as sleep } from 'node:timers/promises';
import { isSettledWithin } from '../src/chat/deadline.ts';
import type { Bots } from './bots.ts';
import type { Chat } from './chat.ts';
import type { Database } from './database.ts';
import type { Discord } from './discord.ts';
import { type Kill, type Scene, SHARDS } from './plan.ts';
import type { Tally } from './tally.ts';

/** With both processes up. It is over two of their polls for work. */
const PLAY_MS = 1200;
/** A kill whose moment has not come by then goes ahead without it. */
const AIM_MS = 1500;

export interface Stage {
  chats: { discord: Discord; slack: Chat };
  bots: Bots;
  database: Database;
  tally: Tally;
}

export async function enact(stage: Stage, { kills, restartsDatabase, losesCommitOf, losesPostOn }: Scene) {
  const { chats, bots, database, tally } = stage;
  const losePost = () => losesPostOn && chats[losesPostOn].loseNextPost(true, () => tally.add('lost answers to posts'));

  // Faults meet posts in the order given, so a kill that is aimed at one goes first.
  const isAimedAtPost = kills[0]?.moment === 'post';
  if (!isAimedAtPost) losePost();
  for (const one of kills) {
    await kill(stage, one);
    await bots.revive();
  }
  if (isAimedAtPost) losePost();
  if (restartsDatabase) {
    await database.restart();
    tally.add('database restarts');
  }
  bots.of(losesCommitOf).proxy.loseAnswerTo('commit', () => tally.add('lost answers to commits'));
  chats.discord.loseNextReply(() => tally.add('lost answers to replies'));
  await sleep(PLAY_MS);
  for (const chat of Object.values(chats)) chat.clearFaults();
}

async function kill({ chats, bots, tally }: Stage, plan: Kill): Promise<void> {
  const victims = plan.moment === 'post' ? SHARDS.map(bots.of) : [bots.of(plan.shard)];
  const strike = () => Promise.all(victims.map(({ child }) => child.kill()));
  const cameInTime = (aim: (onCue: () => unknown) => void) =>
    isSettledWithin(AIM_MS, new Promise((resolve) => aim(() => strike().then(resolve))));

  if (plan.moment === 'post') {
    const isOnCue = await cameInTime((onCue) => chats[plan.platform].loseNextPost(plan.arrives, onCue));
    if (isOnCue) tally.add('kills during a post', victims.length);
  } else if (plan.moment === 'commit') {
    const isOnCue = await cameInTime((onCue) => bots.of(plan.shard).proxy.loseAnswerTo('commit', onCue));
    if (isOnCue) tally.add('kills during a commit');
  } else {
    await sleep(plan.afterMs);
  }
  await strike();
  tally.add('kills', victims.length);
  if (bots.alive().length === 0) chats.discord.forgetSessions();
}
