import { type Channel, lockChannel } from '../store/channels.ts';
import { endDailyPosts, markPostStale } from '../store/posts.ts';
import { type Puzzle, readLatestPuzzle, updatePuzzle } from '../store/puzzles.ts';
import { nextChangeover, type Schedule } from './calendar.ts';
import type { Game } from './game.ts';
import { scheduleOf } from './opening.ts';
import { isPosting, queueDailyPost, reschedule } from './posting.ts';
import { puzzleAt } from './sessions.ts';

const NOTICE_MS = 12 * 3_600_000;

/** Clears whatever stopped the posts, short of a host's `posts:off`. */
const RESUME = { paused: null, idle: 0 };

export type Settings = Partial<Pick<Channel, 'time' | 'zone' | 'days' | 'size' | 'posts'>>;

export interface Configured {
  channel: Channel;
  puzzle: Puzzle;
  /** Whether daily posts have just begun or resumed, so that today's is on its way. */
  started: boolean;
}

export async function configure(game: Game, channelId: number, settings: Settings, by: string): Promise<Configured> {
  const now = game.now();
  const { channel, started } = await game.db.write(async (tx) => {
    const before = await lockChannel(tx, channelId);
    const changes = { ...(before.posts === null && { posts: 'on' as const, host: by }), ...settings, ...RESUME };
    const latest = await readLatestPuzzle(tx, channelId);
    const open = latest && latest.closesAt > now ? latest : undefined;
    if (open) {
      const closesAt = newClose(open, scheduleOf(game, before), scheduleOf(game, { ...before, ...changes }), now);
      await updatePuzzle(tx, open.id, { closesAt });
      // The post shows when the puzzle closes.
      if (closesAt !== open.closesAt) await markPostStale(tx, open.id);
    }
    const channel = await reschedule(tx, before, changes);
    const started = isPosting(channel) && !isPosting(before);
    if (open && started) await queueDailyPost(tx, open);
    if (open && isPosting(before) && !isPosting(channel)) await endDailyPosts(tx, open.id, ['pending', 'sending']);
    return { channel, started };
  });
  return { channel, started, puzzle: await puzzleAt(game, channel, now) };
}

/** A new clock never closes the open puzzle within 12 hours. New days alone never close it sooner than that either, unless it was due. */
function newClose(open: Puzzle, before: Schedule, after: Schedule, now: number): number {
  const sameClock = before.time === after.time && before.zone === after.zone;
  if (sameClock && before.days === after.days) return open.closesAt;
  const earliest = sameClock ? Math.min(open.closesAt, now + NOTICE_MS) : now + NOTICE_MS;
  return nextChangeover(after, earliest - 1).at;
}

/** Queues today's board again, which is also how a paused channel resumes. */
export async function postAgain(game: Game, channel: Channel): Promise<Puzzle> {
  const puzzle = await puzzleAt(game, channel, game.now());
  await game.db.write(async (tx) => {
    await reschedule(tx, await lockChannel(tx, channel.id), RESUME);
    await queueDailyPost(tx, puzzle);
  });
  return puzzle;
}
