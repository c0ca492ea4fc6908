// Scheduling a channel's next daily, and queueing the daily's post for `delivery` to send.
import { isPosting } from '../../rules/channel.ts';
import { boardHashOf, dailyAt, GRACE_MS, type PuzzleHeading } from '../../rules/puzzle.ts';
import { type LockedChannel, updateChannel } from '../../store/channels.ts';
import type { Tx } from '../../store/db/db.ts';
import { adoptPost, endDailyPosts, type Post, queuePost, readPosts, resumePost } from '../../store/posts.ts';
import { findPuzzle, readDaily, readLatestDailies } from '../../store/puzzles.ts';
import type { Row } from '../../store/schema.ts';
import type { Core } from '../dependencies.ts';
import { runningRound, type Seat } from '../seats/calls.ts';

/** Updates a channel and recomputes `dueAt`, the time to open its next daily, which is null if it gets no posts. */
export async function reschedule(
  tx: Tx,
  before: LockedChannel,
  changes: Partial<Row<'channels'>> = {},
): Promise<LockedChannel> {
  const channel = { ...before, ...changes };
  const [latest] = await readLatestDailies(tx, channel.id);
  const dueAt = isPosting(channel) ? (latest?.closesAt ?? 0) : null;
  await updateChannel(tx, channel.id, { ...changes, dueAt });
  return { ...channel, dueAt };
}

/** Queues a daily's post, unless one is on its way. It replaces a sent post. The caller holds the channel's lock. */
export async function queueDailyPost(tx: Tx, puzzle: PuzzleHeading): Promise<void> {
  const [latest] = await readPosts(tx, puzzle.id, 'daily');
  if (latest?.state === 'pending' || latest?.state === 'sending') return resumePost(tx, latest.id);
  if (latest) await endDailyPosts(tx, puzzle.id, ['sent', 'unknown']);
  const key = { puzzleId: puzzle.id, kind: 'daily', sequence: latest ? latest.sequence + 1 : 0 } as const;
  // The post shows the previous daily's results, so it waits for them to be final.
  await queuePost(tx, key, puzzle.opensAt + (puzzle.number > 1 ? GRACE_MS : 0));
}

/** A pressed button. It names a daily by `number`, or another puzzle by `id`. `board` is the hash of the board. */
export interface Press {
  number?: number;
  id?: number;
  board?: string;
  post?: PressedPost;
}

type PressedPost = { kind: string; sequence: number; message: string };

/** Returns false for a button from before the database was lost or restored, whose number is unknown or reused. */
export async function notePress(core: Core, seat: Seat, { number = 0, id, board, post }: Press): Promise<boolean> {
  if (number > (seat.dailies[0]?.number ?? 0)) return false;
  if (board !== undefined) {
    const { read } = core.db;
    const puzzle = await (id === undefined ? readDaily(read, seat.channel.id, number) : findPuzzle(read, id));
    if (puzzle && boardHashOf(puzzle) !== board) return false;
  }
  const [today, round] = [dailyAt(seat.dailies, seat.at, core.now()), runningRound(seat)];
  if (post?.kind === 'daily' && today?.number === number) return recognisePost(core, today.id, 'daily', post);
  if (post?.kind === 'round' && round && round.id === id) return recognisePost(core, round.id, 'round', post);
  return true;
}

/** Whether the message is one of the puzzle's posts. If the latest post has no message id, it gets this one. */
async function recognisePost({ db, now }: Core, puzzleId: number, kind: Post['kind'], pressed: PressedPost) {
  const { sequence, message } = pressed;
  const posts = await readPosts(db.read, puzzleId, kind);
  const post = posts.find((stored) => stored.sequence === sequence);
  if (!post) return false;
  if (post.message !== null) return post.message === message;
  if (post === posts[0]) await db.write((tx) => adoptPost(tx, post.id, message, now()));
  return true;
}
