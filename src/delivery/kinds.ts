// What each kind of post shows, and what follows if it cannot be sent.

import type { Card } from '../chat/card.ts';
import type { PostOutcome } from '../chat/platform.ts';
import { greetingCard, reminderCard } from '../chat/views/reminder.ts';
import { resultCard, roundPostCard } from '../chat/views/round.ts';
import type { Messages } from '../messages/index.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { lockChannel, readChannel, updateChannel } from '../store/channels.ts';
import type { Tx } from '../store/db.ts';
import { type DuePost, type Post, readPosts } from '../store/posts.ts';
import { updateReminder } from '../store/reminders.ts';
import { callOff } from '../store/rounds.ts';
import { dailyCard } from './cards.ts';
import type { DeliveryParts } from './claims.ts';
import { WAIT_MS } from './waits.ts';

const ROUND_TRIES = 3;
const LONGEST_ROUND_RETRY_MS = 5000;

/** Why a post ends short of its work: the platform will never take it, or it is no longer worth sending. */
export type Ending = Extract<PostOutcome, { kind: 'refused' | 'gone' }> | { kind: 'dropped' };

interface PostKind {
  /** Its buttons name their puzzle by this. */
  namedBy: 'number' | 'id';
  editGapMs: number;
  /** Undefined if it is no longer worth sending. */
  draw(parts: DeliveryParts & { say: Messages }, post: DuePost, puzzle: Puzzle): Promise<Card | undefined>;
  /** The role that it mentions when it is first sent. */
  pingOf?(parts: DeliveryParts, post: DuePost): Promise<string | undefined>;
  /** The puzzle as it becomes if the post is sent now. */
  onSending?(post: DuePost, puzzle: Puzzle, now: number): Puzzle;
  /** Whether to try again after a try that certainly did not arrive. */
  mayRetry?(post: DuePost, askedMs: number): boolean;
  onEnding?(tx: Tx, post: DuePost, ending: Ending): Promise<unknown>;
}

/** A closed puzzle's post is still brought up to date, but never sent late: there is no backlog. */
const isTooLate = (post: Post, { closesAt }: Puzzle, now: number) => post.state !== 'sent' && now >= closesAt;

const aboutDaily: PostKind = {
  namedBy: 'number',
  editGapMs: 30_000,
  async draw({ db, now, timetable, say, hasPage }, post, puzzle) {
    const { paused, posts } = await readChannel(db.read, post.channelId);
    // A host may ask for the day's board while the posts are off.
    const isUnwanted = post.state !== 'sent' && posts === 'off' && post.kind !== 'daily';
    if (paused || isUnwanted || isTooLate(post, puzzle, now())) return undefined;
    // The post gives the last puzzle's results, and may have been claimed before that was settled.
    if (post.state !== 'sent') await timetable.settle(post.channelId);
    return dailyCard(say, await timetable.channelView(puzzle), post.kind, hasPage);
  },
  async onEnding(tx, { channelId, channel }, ending) {
    if (ending.kind !== 'refused') return;
    const hasMovedSince = (await lockChannel(tx, channelId)).externalId !== channel;
    if (!hasMovedSince) await updateChannel(tx, channelId, { paused: ending.pause, dueAt: null });
  },
};

const daily: PostKind = {
  ...aboutDaily,
  async pingOf({ db }, { channelId, puzzleId }) {
    const { ping } = await readChannel(db.read, channelId);
    if (!ping) return undefined;
    // A board that is posted again has had its mention.
    const hasArrived = (await readPosts(db.read, puzzleId, 'daily')).some(({ message }) => message !== null);
    return hasArrived ? undefined : ping;
  },
};

/** Somebody is waiting for it, so it goes soon or not at all. It neither heeds nor sets the pause of the daily posts. */
const round: PostKind = {
  namedBy: 'id',
  editGapMs: 10_000,
  draw: async ({ now, timetable, say }, post, puzzle) =>
    isTooLate(post, puzzle, now()) ? undefined : roundPostCard(say, await timetable.roundView(puzzle), now()),
  onSending(post, puzzle, now) {
    // Once a try may have arrived, the end that it showed stands.
    if (post.state !== 'pending') return puzzle;
    const isAbandoned = now - puzzle.opensAt > WAIT_MS;
    return { ...puzzle, opensAt: now, closesAt: isAbandoned ? now : now + puzzle.closesAt - puzzle.opensAt };
  },
  mayRetry: ({ state, failures }, askedMs) =>
    state !== 'pending' || (failures + 1 < ROUND_TRIES && askedMs <= LONGEST_ROUND_RETRY_MS),
  async onEnding(tx, { state, puzzleId }, ending) {
    if (state !== 'pending') return;
    const refusal = ending.kind === 'refused' ? ending.pause : ending.kind === 'gone' ? 'filtered' : 'delayed';
    await callOff(tx, puzzleId, refusal, ['pending', 'sending']);
  },
};

const result: PostKind = {
  namedBy: 'id',
  editGapMs: 0,
  draw: async ({ timetable, say }, _, puzzle) => resultCard(say, await timetable.roundView(puzzle), 'channel'),
};

const reminder: PostKind = {
  namedBy: 'id',
  editGapMs: 0,
  async draw({ now, timetable, say }, post, puzzle) {
    if (post.playerId === null || isTooLate(post, puzzle, now())) return undefined;
    const view = await timetable.reminderView(puzzle, post.playerId);
    return view && reminderCard(say, view, post.channel);
  },
  async onEnding(tx, { channelId, playerId }, { kind }) {
    if (playerId && kind !== 'dropped') await updateReminder(tx, { channelId, playerId }, ['on'], { state: 'refused' });
  },
};

/** The first direct message, sent when reminders are turned on. It shows at once whether they can arrive. */
const greeting: PostKind = {
  ...reminder,
  async draw({ now, timetable, say }, post, puzzle) {
    if (post.playerId === null || isTooLate(post, puzzle, now())) return undefined;
    const when = await timetable.greetingView({ channelId: post.channelId, playerId: post.playerId });
    return when && greetingCard(say, when, post.channel);
  },
};

export const POST_KINDS: Record<Post['kind'], PostKind> = {
  daily,
  goal: aboutDaily,
  farewell: aboutDaily,
  round,
  result,
  reminder,
  greeting,
};
