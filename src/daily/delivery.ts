import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivered } from '../chat/command.ts';
import { nextDeletion } from '../game/removal.ts';
import { puzzleAt } from '../game/sessions.ts';
import { readChannel } from '../store/channels.ts';
import { readDailyPosts } from '../store/posts.ts';
import type { Puzzle } from '../store/puzzles.ts';
import { type Courier, claimChannel, claimPost } from './claims.ts';
import { createLanes, type Job } from './lanes.ts';
import { deliver } from './send.ts';

const POLL_MS = 500;
const POLL_AFTER_FAULT_MS = 5000;
/** Enough to fill Discord's 50 requests a second when each takes half a second. */
const SENDING_LANES = 25;
const OPENING_LANES = 4;
const HOST_WAIT_MS = 20_000;

export interface Delivery {
  /** Keeps doing whatever falls due. */
  start(): void;
  /** Does everything that is due now. */
  catchUp(): Promise<void>;
  awaitPost(puzzle: Puzzle): Promise<Delivered>;
  /** Takes no more work, and finishes what it has. */
  stop(): Promise<void>;
}

/** One platform's timed work. All of it is found in the database, so any process can take over from any other. */
export function createDelivery(courier: Courier): Delivery {
  const { game, platform, monitor } = courier;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;
  let restUntil = 0;

  const lanes = (most: number, next: () => Promise<Job | undefined>) =>
    createLanes(
      most,
      async () => (isStopped ? undefined : next()),
      (error) => {
        restUntil = performance.now() + POLL_AFTER_FAULT_MS;
        monitor.failed(platform.name, 'delivery', error);
      },
    );
  const opening = lanes(OPENING_LANES, async () => {
    const channel = await claimChannel(courier);
    return channel && (async () => void (await puzzleAt(game, channel, game.now())));
  });
  const sending = lanes(SENDING_LANES, async () => {
    const post = await claimPost(courier);
    return post && (() => deliver(courier, post));
  });
  const deleting = lanes(1, () => nextDeletion(game, platform.name));
  const all = [opening, sending, deleting];

  return {
    start() {
      timer = setInterval(() => {
        if (performance.now() >= restUntil) for (const one of all) one.poll();
      }, POLL_MS);
    },

    async catchUp() {
      for (const one of all) {
        one.poll();
        await one.idle();
      }
    },

    // It watches the database rather than its own lanes, because another process may claim the post.
    async awaitPost(puzzle) {
      for (const end = performance.now() + HOST_WAIT_MS; performance.now() < end; await sleep(20)) {
        const [post] = await readDailyPosts(game.db.read, puzzle.id);
        if (post?.state === 'sent') return { kind: 'posted' };
        if (post?.state === 'unknown') return { kind: 'unknown' };
        if (!post || post.state === 'ended') {
          const { paused } = await readChannel(game.db.read, puzzle.channelId);
          return paused ? { kind: 'refused', remedy: paused } : { kind: 'failed' };
        }
        if (post.failures > 0) break;
        sending.poll();
      }
      return { kind: 'delayed' };
    },

    async stop() {
      isStopped = true;
      clearInterval(timer);
      await Promise.all(all.map((one) => one.idle()));
    },
  };
}
