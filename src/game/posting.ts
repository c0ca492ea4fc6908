import { type Channel, lockChannel, updateChannel } from '../store/channels.ts';
import { adoptPost, endDailyPosts, type Post, queuePost, readDailyPosts } from '../store/posts.ts';
import { type Puzzle, readLatestPuzzle } from '../store/puzzles.ts';
import type { Db } from '../store/schema.ts';
import type { Game } from './game.ts';
import { GRACE_MS } from './results.ts';

// When a channel is owed posts. Sending them is the business of `daily`.

export const IDLE_LIMIT = 14;

export const isAsleep = (channel: Channel): boolean => channel.idle >= IDLE_LIMIT;
export const isPosting = (channel: Channel): boolean => channel.posts === 'on' && !channel.paused && !isAsleep(channel);

/** Changes a locked channel, keeping `dueAt` true to its settings and its latest puzzle. */
export async function reschedule(tx: Db, locked: Channel, changes: Partial<Omit<Channel, 'id'>>): Promise<Channel> {
  const channel = { ...locked, ...changes };
  const dueAt = isPosting(channel) ? ((await readLatestPuzzle(tx, channel.id))?.closesAt ?? 0) : null;
  await updateChannel(tx, channel.id, { ...changes, dueAt });
  return { ...channel, dueAt };
}

export async function wake(game: Game, channel: Channel): Promise<void> {
  await game.db.write(async (tx) => reschedule(tx, await lockChannel(tx, channel.id), { idle: 0 }));
}

/** Under the channel's lock. A post already on its way will do; one already there is replaced. */
export async function queueDailyPost(tx: Db, puzzle: Puzzle): Promise<void> {
  const [latest] = await readDailyPosts(tx, puzzle.id);
  if (latest?.state === 'pending' || latest?.state === 'sending') return;
  if (latest) await endDailyPosts(tx, puzzle.id, ['sent', 'unknown']);
  const key = { puzzleId: puzzle.id, kind: 'daily', sequence: latest ? latest.sequence + 1 : 0 } as const;
  // The post reports the last puzzle's results, so it waits for them to be final.
  await queuePost(tx, key, puzzle.opensAt + (puzzle.number > 1 ? GRACE_MS : 0));
}

/** A press on a daily post proves which message it is, even if the platform's answer was lost. */
export async function notePress(
  game: Game,
  puzzle: Puzzle,
  isPressed: (post: Post) => boolean,
  message: string,
): Promise<void> {
  const [latest] = await readDailyPosts(game.db.read, puzzle.id);
  if (latest?.message !== null || !isPressed(latest)) return;
  await game.db.write((tx) => adoptPost(tx, latest.id, message, game.now()));
}
