import { postName } from '../chat/action.ts';
import { type Card, picturesOf, withUploads } from '../chat/card.ts';
import { within } from '../chat/deadline.ts';
import type { Address, Place, PostOutcome, Stamp } from '../chat/platform.ts';
import { messagesIn } from '../messages/index.ts';
import { markOf, type Puzzle } from '../rules/puzzle.ts';
import { readChannel } from '../store/channels.ts';
import type { Tx } from '../store/db.ts';
import { type DuePost, type Uploads, updateClaimed, uploadsOf, wasEndedUnsent } from '../store/posts.ts';
import { lockPuzzle, readPuzzle, updatePuzzle } from '../store/puzzles.ts';
import { setDirectChannel } from '../store/reminders.ts';
import { type DeliveryParts, holdEdits, LEASE_MS } from './claims.ts';
import { type Ending, POST_KINDS } from './kinds.ts';

/** Uploads that outlasted the claim would start again with the next, and the post would never go. */
const UPLOADS_MS = LEASE_MS / 3;
/** After its puzzle's close. Most errors are tried again, and one that never passes must not be tried for ever. */
const TRIED_FOR_MS = 24 * 3_600_000;
const ENDED = { state: 'ended', changes: 0 } as const;

/** Undefined if the try met a fault of the bot's own, or another process has taken the post over. */
type Tried = PostOutcome | Ending | undefined;

type Sent = Extract<PostOutcome, { kind: 'sent' }>;

/** Sends or edits one claimed post, and records what came of it. A fault of its own holds up no other post. */
export async function deliver(parts: DeliveryParts, post: DuePost): Promise<Tried> {
  try {
    return await sendOrEdit(parts, post);
  } catch (error) {
    parts.monitor.failed(parts.platform.name, 'delivery', error);
    await backOff(parts, post);
    return undefined;
  }
}

async function sendOrEdit(parts: DeliveryParts, post: DuePost): Promise<Tried> {
  const { db, now, platform } = parts;
  const kind = POST_KINDS[post.kind];
  const stored = await readPuzzle(db.read, post.puzzleId);
  const puzzle = kind.onSending?.(post, stored, now()) ?? stored;
  const to = { platform: platform.name, space: post.space, channel: post.channel, person: post.person ?? undefined };
  const named = kind.namedBy === 'id' ? { puzzleId: puzzle.id } : { puzzle: puzzle.number };
  const stamp = { ...named, board: markOf(puzzle), post: postName(post), since: post.sentAt ?? now() };

  const hasFailedTooLong = post.failures > 0 && now() - puzzle.closesAt > TRIED_FOR_MS;
  const say = await messagesIn(await parts.timetable.languageAt(to));
  const drawn = hasFailedTooLong ? undefined : await kind.draw({ ...parts, say }, post, puzzle);
  if (!drawn) return record(parts, post, { kind: 'dropped' });
  const card = stamped(drawn, stamp);
  if (post.state === 'sent' && post.message) {
    return record(parts, post, await platform.edit(to, post.message, withUploads(card, uploadsOf(post))));
  }
  const ping = await kind.pingOf?.(parts, post);
  const direct = await openDirect(parts, post);
  if (direct && direct.kind !== 'opened') return record(parts, post, direct);
  const address = { ...to, ping, directChannel: direct?.channel };
  return send(parts, post, { to: address, card, stamp, puzzle, hasNewTimes: puzzle !== stored });
}

/** Asks the platform for a person's direct channel only the first time. */
async function openDirect({ db, platform }: DeliveryParts, { person, playerId, directChannel }: DuePost) {
  if (!person || !playerId || !platform.openDirect) return undefined;
  if (directChannel) return { kind: 'opened', channel: directChannel } as const;
  const opened = await platform.openDirect(person);
  if (opened.kind === 'opened') await db.write((tx) => setDirectChannel(tx, playerId, opened.channel));
  return opened;
}

const stamped = (card: Card, { since: _, ...stamp }: Stamp): Card =>
  card.map((block) =>
    block.kind === 'buttons'
      ? { ...block, buttons: block.buttons.map((one) => ({ ...one, action: { ...one.action, ...stamp } })) }
      : block,
  );

interface Outgoing {
  to: Address;
  card: Card;
  stamp: Stamp;
  puzzle: Puzzle;
  /** Sending it gives its puzzle those times. */
  hasNewTimes: boolean;
}

async function send(parts: DeliveryParts, post: DuePost, outgoing: Outgoing): Promise<Tried> {
  const { db, now, platform, monitor } = parts;
  const { to, card, stamp, puzzle, hasNewTimes } = outgoing;
  const { id, opensAt, closesAt } = puzzle;
  if (post.state === 'sending') {
    const found = (await platform.findPost?.(to, stamp, now())) ?? { kind: 'unknown' };
    if (found.kind === 'unknown') return giveUp(parts, post);
    // The message shows the channel as it was when first sent, so any change since is still owed.
    if (found.kind !== 'absent') return record(parts, { ...post, changes: 1 }, found);
  }
  if (post.cancelled || (await readChannel(db.read, post.channelId)).game === 'off') {
    return record(parts, post, { kind: 'dropped' });
  }
  const uploads = await upload(parts, to, card, uploadsOf(post));

  // All before this line is safe to repeat. After it, a crash leaves a post that may be in the channel.
  const sending = {
    state: 'sending',
    sentAt: stamp.since,
    dueAt: now() + LEASE_MS,
    pictures: JSON.stringify(uploads),
  } as const;
  const isStillOurs = await db
    .write(async (tx) => {
      if (hasNewTimes) await lockPuzzle(tx, id);
      const isUpdated = await updateClaimed(tx, post, sending);
      if (isUpdated && hasNewTimes) await updatePuzzle(tx, id, { opensAt, closesAt });
      return isUpdated;
    })
    .catch(async (error) => {
      // The commit may have gone through, though nothing was sent. Left as `sending`, the post would be given up on Slack.
      await db.write((tx) => updateClaimed(tx, post, { state: post.state, sentAt: post.sentAt }));
      throw error;
    });
  if (!isStillOurs) return undefined;
  const outcome = await platform.post(to, withUploads(card, uploads), stamp);
  if (outcome.kind === 'sent' && post.kind === 'daily' && post.sequence === 0 && puzzle.number > 1) {
    monitor.posted(platform.name, now() - puzzle.opensAt);
  }
  if (outcome.kind === 'sent') return recordArrival(parts, post, to, outcome);
  if (outcome.kind !== 'unknown') return record(parts, post, outcome);
  return platform.findPost ? record(parts, { ...post, ...sending }, outcome) : giveUp(parts, post);
}

/** A post that was ended on its way, as a move ends it, has been replaced by another. Only one of them may stay. */
async function recordArrival(parts: DeliveryParts, post: DuePost, to: Address, sent: Sent): Promise<Tried> {
  await record(parts, post, sent);
  if (!to.person && (await wasEndedUnsent(parts.db.read, post.id))) await parts.platform.withdraw?.(to, sent.message);
  return sent;
}

/** Adds to `done` the card's other pictures, or as many as are ready in time. */
async function upload(parts: DeliveryParts, place: Place, card: Card, done: Uploads): Promise<Uploads> {
  const { platform, monitor, uploadsMs = UPLOADS_MS } = parts;
  const uploading = picturesOf(card).map(async (picture) => {
    const reference = done[picture.name] ?? (await platform.upload?.(place, picture));
    if (reference) done[picture.name] = reference;
  });
  await within(uploadsMs, Promise.all(uploading)).catch((error) => monitor.failed(platform.name, 'picture', error));
  // A copy, which a late upload cannot change.
  return { ...done };
}

/** A missing post is better than two. A press on it, or a host's `post`, sets things right. */
async function giveUp({ db, platform, monitor }: DeliveryParts, post: DuePost): Promise<Tried> {
  monitor.failed(platform.name, 'post-unknown', `Post ${post.id} may not have arrived, and will not be sent again`);
  await db.write((tx) => updateClaimed(tx, post, { state: 'unknown', changes: 0 }));
  return { kind: 'unknown' };
}

/** `post` is the state to fall back to if the work must be tried again. */
function record({ db, now, platform }: DeliveryParts, post: DuePost, outcome: PostOutcome | Ending): Promise<Tried> {
  const { editGapMs, mayRetry, onEnding } = POST_KINDS[post.kind];
  const askedMs = (outcome.kind === 'retry' && outcome.afterMs) || 0;
  const end = async (tx: Tx, ending: Ending) => {
    await onEnding?.(tx, post, ending);
    await updateClaimed(tx, post, ENDED);
  };

  return db.write(async (tx) => {
    if (post.state === 'sent') {
      await holdEdits(tx, platform, post, now() + Math.max(platform.editGapMs, askedMs), now() + editGapMs);
    }
    if (outcome.kind === 'sent') {
      const pictures = outcome.withoutPictures ? '{}' : undefined;
      const dueAt = now() + (post.kind === 'round' ? editGapMs : 0);
      await updateClaimed(
        tx,
        post,
        { state: 'sent', message: outcome.message, dueAt, failures: 0, pictures },
        post.changes,
      );
    } else if (outcome.kind === 'refused' && post.playerId && post.directChannel) {
      // The stored direct channel is no longer the bot's, so the next try opens another.
      await setDirectChannel(tx, post.playerId, null);
      await updateClaimed(tx, post, { state: 'pending', sentAt: null, dueAt: now() });
    } else if (outcome.kind !== 'retry' && outcome.kind !== 'unknown') {
      await end(tx, outcome);
    } else if (mayRetry?.(post, askedMs) === false) {
      await end(tx, { kind: 'dropped' });
    } else {
      await updateClaimed(tx, post, { state: post.state, sentAt: post.sentAt, ...nextTry(post, now(), askedMs) });
    }
    return outcome;
  });
}

/** It leaves the stored state alone, since the fault may have come after the post was sent. */
function backOff({ db, now, platform }: DeliveryParts, post: DuePost): Promise<void> {
  return db.write(async (tx) => {
    const { editGapMs } = POST_KINDS[post.kind];
    if (post.state === 'sent') await holdEdits(tx, platform, post, now() + platform.editGapMs, now() + editGapMs);
    await updateClaimed(tx, post, nextTry(post, now()));
  });
}

function nextTry({ failures }: DuePost, now: number, askedMs = 0) {
  const backoffMs = Math.min(2000 * 2 ** failures, 120_000);
  return { dueAt: now + Math.max(askedMs, backoffMs), failures: failures + 1 };
}
