import { postName } from '../chat/action.ts';
import { type Card, picturesOf } from '../chat/card.ts';
import { within } from '../chat/deadline.ts';
import type { Place, PostOutcome } from '../chat/platform.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { readChannel, updateChannel } from '../store/channels.ts';
import { type DuePost, type Uploads, updateClaimed, uploadsOf } from '../store/posts.ts';
import { readPuzzle } from '../store/puzzles.ts';
import { postCard } from './cards.ts';
import { type DeliveryParts, holdEdits, LEASE_MS } from './claims.ts';

const EDIT_GAP_MS = 30_000;
/** Uploads that outlasted the claim would start again with the next, and the post would never go. */
const UPLOADS_MS = LEASE_MS / 3;
/** After its puzzle's close. Most errors are tried again, and one that never passes must not be tried for ever. */
const EDITS_TRIED_FOR_MS = 24 * 3_600_000;
const ENDED = { state: 'ended', changes: 0 } as const;

/** Sends or edits one claimed post, and records what came of it. A fault of its own holds up no other post. */
export async function deliver(parts: DeliveryParts, post: DuePost): Promise<void> {
  try {
    await sendOrEdit(parts, post);
  } catch (error) {
    parts.monitor.failed(parts.platform.name, 'delivery', error);
    await backOff(parts, post);
  }
}

async function sendOrEdit(parts: DeliveryParts, post: DuePost): Promise<void> {
  const { db, now, platform } = parts;
  const puzzle = await readPuzzle(db.read, post.puzzleId);
  const { paused } = await readChannel(db.read, post.channelId);
  const place = { platform: platform.name, space: post.space, channel: post.channel };

  // A closed puzzle's post is still brought up to date, but never sent late: there is no backlog.
  const sinceClose = now() - puzzle.closesAt;
  const isTooLate = post.state === 'sent' ? post.failures > 0 && sinceClose > EDITS_TRIED_FOR_MS : sinceClose >= 0;
  if (paused || isTooLate) return record(parts, post, { kind: 'gone' });
  if (post.state !== 'sent' || !post.message) return send(parts, post, puzzle, place);
  const card = withUploads(await draw(parts, post, puzzle), uploadsOf(post));
  return record(parts, post, await platform.edit(place, post.message, card));
}

const draw = async ({ timetable, say, hasPage }: DeliveryParts, post: DuePost, puzzle: Puzzle): Promise<Card> =>
  postCard(say, await timetable.channelView(puzzle), post, hasPage);

async function send(parts: DeliveryParts, post: DuePost, puzzle: Puzzle, place: Place): Promise<void> {
  const { db, now, timetable, platform, monitor } = parts;
  const stamp = { puzzle: puzzle.number, post: postName(post), since: post.sentAt ?? now() };
  if (post.state === 'sending') {
    const found = (await platform.findPost?.(place, stamp, now())) ?? { kind: 'unknown' };
    if (found.kind === 'unknown') return giveUp(parts, post);
    // The message shows the channel as it was when first sent, so any change since is still owed.
    if (found.kind !== 'absent') return record(parts, { ...post, changes: 1 }, found);
  }

  // The post gives the last puzzle's results, and may have been claimed before that was settled.
  await timetable.settle(post.channelId);
  const card = await draw(parts, post, puzzle);
  const uploads = await upload(parts, place, card, uploadsOf(post));

  // All before this line is safe to repeat. After it, a crash leaves a post that may be in the channel.
  const sending = {
    state: 'sending',
    sentAt: stamp.since,
    dueAt: now() + LEASE_MS,
    pictures: JSON.stringify(uploads),
  } as const;
  if (!(await db.write((tx) => updateClaimed(tx, post, sending)))) return;
  const outcome = await platform.post(place, withUploads(card, uploads), stamp);
  if (outcome.kind === 'sent' && post.kind === 'daily' && post.sequence === 0 && puzzle.number > 1) {
    monitor.posted(platform.name, now() - puzzle.opensAt);
  }
  if (outcome.kind !== 'unknown') return record(parts, post, outcome);
  return platform.findPost ? record(parts, { ...post, ...sending }, outcome) : giveUp(parts, post);
}

/** Adds to `done` the card's other pictures, or as many as are ready in time. */
async function upload({ platform, monitor }: DeliveryParts, place: Place, card: Card, done: Uploads): Promise<Uploads> {
  const uploading = picturesOf(card).map(async (picture) => {
    const reference = done[picture.name] ?? (await platform.upload?.(place, picture));
    if (reference) done[picture.name] = reference;
  });
  await within(UPLOADS_MS, Promise.all(uploading)).catch((error) => monitor.failed(platform.name, 'picture', error));
  // A copy, which a late upload cannot change.
  return { ...done };
}

const withUploads = (card: Card, uploads: Uploads): Card =>
  card.map((block) => (block.kind === 'picture' ? { ...block, uploaded: uploads[block.name] } : block));

/** A missing post is better than two. A press on it, or a host's `post`, sets things right. */
async function giveUp({ db, platform, monitor }: DeliveryParts, post: DuePost): Promise<void> {
  monitor.failed(platform.name, 'post-unknown', `Post ${post.id} may not have arrived, and will not be sent again`);
  await db.write((tx) => updateClaimed(tx, post, { state: 'unknown', changes: 0 }));
}

/** `post` is the state to fall back to if the work must be tried again. */
function record({ db, now, platform }: DeliveryParts, post: DuePost, outcome: PostOutcome): Promise<void> {
  return db.write(async (tx) => {
    const askedMs = (outcome.kind === 'retry' && outcome.afterMs) || 0;
    if (post.state === 'sent') {
      await holdEdits(tx, platform, post, now() + Math.max(platform.editGapMs, askedMs), now() + EDIT_GAP_MS);
    }
    if (outcome.kind === 'refused') await updateChannel(tx, post.channelId, { paused: outcome.pause, dueAt: null });

    if (outcome.kind === 'sent') {
      const pictures = outcome.withoutPictures ? '{}' : undefined;
      const sent = { state: 'sent', message: outcome.message, dueAt: now(), failures: 0, pictures } as const;
      await updateClaimed(tx, post, sent, post.changes);
    } else if (outcome.kind === 'refused' || outcome.kind === 'gone') {
      await updateClaimed(tx, post, ENDED);
    } else {
      await updateClaimed(tx, post, { state: post.state, sentAt: post.sentAt, ...nextTry(post, now(), askedMs) });
    }
  });
}

/** It leaves the stored state alone, since the fault may have come after the post was sent. */
function backOff({ db, now, platform }: DeliveryParts, post: DuePost): Promise<void> {
  return db.write(async (tx) => {
    if (post.state === 'sent') await holdEdits(tx, platform, post, now() + platform.editGapMs, now() + EDIT_GAP_MS);
    await updateClaimed(tx, post, nextTry(post, now()));
  });
}

function nextTry({ failures }: DuePost, now: number, askedMs = 0) {
  const backoffMs = Math.min(2000 * 2 ** failures, 120_000);
  return { dueAt: now + Math.max(askedMs, backoffMs), failures: failures + 1 };
}
