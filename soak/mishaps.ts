// Carries out one scene of the plan.
import { setTimeout as sleep } from 'node:timers/promises';
import { isSettledWithin } from '../src/chat/deadline.ts';
import { readStoredPosts } from './check-posts.ts';
import type { Kill, Scene } from './plan.ts';
import type { Stage } from './stage.ts';

/** With every process up. It is over two of their polls for work. */
const PLAY_MS = 1200;
/** A kill whose moment has not come by then goes ahead without it. */
const AIM_MS = 1500;

/** Returns the names of the Slack posts that were marked as sending, with no answer recorded, when a process was killed. */
export async function enact(
  stage: Stage,
  { kills, restartsDatabase, losesCommitOf, losesPost }: Scene,
): Promise<string[]> {
  const { chats, bots, database, clock, tally } = stage;
  const losePost = () =>
    losesPost && chats[losesPost.platform].loseNextPost(losesPost, () => tally.add('lost answers to posts'));
  const cutOffPosts = [];

  // Faults meet posts in the order given, so a kill that is aimed at one goes first.
  const isAimedAtPost = kills[0]?.moment === 'post';
  if (!isAimedAtPost) losePost();
  for (const one of kills) {
    await kill(stage, one);
    const killedAt = clock.now();
    await bots.revive();
    for (const { name, platform, state, sentAt } of await database.read(readStoredPosts)) {
      if (platform === 'slack' && state === 'sending' && Number(sentAt) <= killedAt) cutOffPosts.push(name);
    }
  }
  if (isAimedAtPost) losePost();
  if (restartsDatabase) {
    await database.restart();
    tally.add('database restarts');
  }
  if (losesCommitOf !== undefined) {
    bots.of(losesCommitOf).proxy?.loseAnswerTo('commit', () => tally.add('lost answers to commits'));
  }
  chats.discord.loseNextReply(() => tally.add('lost answers to replies'));
  await sleep(PLAY_MS);
  for (const chat of Object.values(chats)) chat.clearFaults();
  return cutOffPosts;
}

async function kill({ chats, bots, tally }: Stage, plan: Kill): Promise<void> {
  const victims = plan.moment === 'post' ? bots.shards.map(bots.of) : [bots.of(plan.shard)];
  const strike = () => Promise.all(victims.map(({ child }) => child.kill()));
  const cameInTime = (aim: (onCue: () => unknown) => void) =>
    isSettledWithin(AIM_MS, new Promise((resolve) => aim(() => strike().then(resolve))));

  if (plan.moment === 'post') {
    const isOnCue = await cameInTime((onCue) => chats[plan.post.platform].loseNextPost(plan.post, onCue));
    if (isOnCue) tally.add('kills during a post', victims.length);
  } else if (plan.moment === 'commit') {
    const isOnCue = await cameInTime((onCue) => bots.of(plan.shard).proxy?.loseAnswerTo('commit', onCue));
    if (isOnCue) tally.add('kills during a commit');
  } else {
    await sleep(plan.afterMs);
  }
  await strike();
  tally.add('kills', victims.length);
  if (bots.alive().length === 0) chats.discord.forgetSessions();
}
