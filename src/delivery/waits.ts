// A command that has queued a post waits here, to say what came of it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PostOutcome, RoundStart } from '../chat/platform.ts';
import { readChannel } from '../store/channels.ts';
import { type Post, readPosts } from '../store/posts.ts';
import { callOff } from '../store/rounds.ts';
import { type DeliveryParts, LEASE_MS } from './claims.ts';

export const WAIT_MS = 20_000;

/** `pollLanes` has the lanes look for work. The call's own change is committed by now, so no fault here reads as its failure. */
export function createWaits({ db, timetable, platform, monitor }: DeliveryParts, pollLanes: () => void) {
  const orElse =
    <T>(fallback: T) =>
    (error: unknown) => {
      monitor.failed(platform.name, 'delivery', error);
      return fallback;
    };

  /** It watches the database rather than its own lanes, because another process may claim the post. */
  async function watch(puzzleId: number, kind: Post['kind'], isWaiting: (post: Post) => boolean) {
    const end = performance.now() + WAIT_MS;
    for (; ; await sleep(20)) {
      const [post] = await readPosts(db.read, puzzleId, kind);
      if (!post || !isWaiting(post) || performance.now() > end) return post;
      pollLanes();
    }
  }

  async function watchDaily(channelId: number): Promise<PostOutcome> {
    const post = await watch(
      (await timetable.openDaily(channelId)).id,
      'daily',
      (one) => isOnItsWay(one) && one.failures === 0,
    );
    if (post?.state === 'sent') return { kind: 'sent', message: post.message ?? '' };
    if (post?.state === 'unknown') return { kind: 'unknown' };
    if (post && isOnItsWay(post)) return { kind: 'retry' };
    const { paused } = await readChannel(db.read, channelId);
    return paused ? { kind: 'refused', pause: paused } : { kind: 'gone' };
  }

  async function watchRound(puzzleId: number): Promise<RoundStart> {
    const post = await watch(puzzleId, 'round', (one) => isOnItsWay(one) && !isInDoubt(one));
    if (!post || post.refusal) return post?.refusal ?? 'delayed';
    if (post.state !== 'pending') return post.message ? 'posted' : 'unconfirmed';
    const isCalledOff = await db.write((tx) => callOff(tx, puzzleId, 'delayed', ['pending']));
    return isCalledOff ? 'delayed' : watchRound(puzzleId);
  }

  return {
    awaitPost: (channelId: number) => watchDaily(channelId).catch(orElse<PostOutcome>({ kind: 'retry' })),
    awaitRound: (puzzleId: number) => watchRound(puzzleId).catch(orElse<RoundStart>('unconfirmed')),
  };
}

const isOnItsWay = ({ state }: Post) => state === 'pending' || state === 'sending';

/** A try has ended and may have arrived. While one is still under way, the post is not due for a whole lease. */
const isInDoubt = ({ state, sentAt, dueAt }: Post) => state === 'sending' && dueAt - (sentAt ?? 0) < LEASE_MS;
