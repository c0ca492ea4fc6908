import { postName } from '../chat/action.ts';
import { type Card, picturesOf } from '../chat/card.ts';
import { within } from '../chat/deadline.ts';
import type { Place, Sent } from '../chat/platform.ts';
import { readChannel, updateChannel } from '../store/channels.ts';
import { type DuePost, updateClaimed } from '../store/posts.ts';
import { type Puzzle, readPuzzleById } from '../store/puzzles.ts';
import { postCard } from './cards.ts';
import { type Courier, holdEdits, LEASE_MS } from './claims.ts';

const EDIT_GAP_MS = 30_000;
/** Uploads that outlasted the claim would start again with the next, and the post would never go. */
const UPLOADS_MS = LEASE_MS / 3;
const ENDED = { state: 'ended', changes: 0 } as const;

type Uploads = Record<string, string>;

/** Sends or edits one claimed post, and records what came of it. */
export async function deliver(courier: Courier, post: DuePost): Promise<void> {
  const { game, platform } = courier;
  const puzzle = await readPuzzleById(game.db.read, post.puzzleId);
  const { paused } = await readChannel(game.db.read, post.channelId);
  const place = { platform: platform.name, space: post.space, channel: post.channel };

  // A closed puzzle's post is still brought up to date, but never sent late: there is no backlog.
  if (paused || (post.state !== 'sent' && puzzle.closesAt <= game.now()))
    return record(courier, post, { kind: 'gone' });
  if (post.state !== 'sent' || !post.message) return send(courier, post, puzzle, place);
  const card = withUploads(await postCard(game, puzzle, post), JSON.parse(post.pictures));
  return record(courier, post, await platform.edit(place, post.message, card));
}

async function send(courier: Courier, post: DuePost, puzzle: Puzzle, place: Place): Promise<void> {
  const { game, platform, monitor } = courier;
  const stamp = { puzzle: puzzle.number, post: postName(post), since: post.sentAt ?? game.now() };
  if (post.state === 'sending') {
    const found = (await platform.findPost?.(place, stamp, game.now())) ?? { kind: 'unknown' };
    if (found.kind === 'unknown') return giveUp(courier, post);
    // The message shows the channel as it was when first sent, so any change since is still owed.
    if (found.kind !== 'absent') return record(courier, { ...post, changes: 1 }, found);
  }

  const card = await postCard(game, puzzle, post);
  const uploads = await upload(courier, place, card, JSON.parse(post.pictures));

  // All before this line is safe to repeat. After it, a crash leaves a post that may be in the channel.
  const sending = {
    state: 'sending',
    sentAt: stamp.since,
    dueAt: game.now() + LEASE_MS,
    pictures: JSON.stringify(uploads),
  } as const;
  if (!(await game.db.write((tx) => updateClaimed(tx, post, sending)))) return;
  const sent = await platform.post(place, withUploads(card, uploads), stamp);
  if (sent.kind === 'sent' && post.kind === 'daily' && post.sequence === 0 && puzzle.number > 1) {
    monitor.posted(platform.name, game.now() - puzzle.opensAt);
  }
  if (sent.kind !== 'unknown') return record(courier, post, sent);
  return platform.findPost ? record(courier, { ...post, ...sending }, sent) : giveUp(courier, post);
}

/** Adds to `done` the card's other pictures, or as many as are ready in time. */
async function upload({ platform, monitor }: Courier, place: Place, card: Card, done: Uploads): Promise<Uploads> {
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
async function giveUp({ game, platform, monitor }: Courier, post: DuePost): Promise<void> {
  monitor.failed(platform.name, 'post-unknown', `Post ${post.id} may not have arrived, and will not be sent again`);
  await game.db.write((tx) => updateClaimed(tx, post, { state: 'unknown', changes: 0 }));
}

/** `post` is the state to fall back to if the work must be tried again. */
function record({ game, platform }: Courier, post: DuePost, sent: Sent): Promise<void> {
  return game.db.write(async (tx) => {
    const now = game.now();
    const askedMs = (sent.kind === 'retry' && sent.afterMs) || 0;
    if (post.state === 'sent')
      await holdEdits(tx, platform, post, now + Math.max(platform.editGapMs, askedMs), now + EDIT_GAP_MS);
    if (sent.kind === 'refused') await updateChannel(tx, post.channelId, { paused: sent.remedy, dueAt: null });

    if (sent.kind === 'sent') {
      const pictures = sent.withoutPictures ? '{}' : undefined;
      await updateClaimed(
        tx,
        post,
        { state: 'sent', message: sent.message, dueAt: now, failures: 0, pictures },
        post.changes,
      );
    } else if (sent.kind === 'refused' || sent.kind === 'gone') {
      await updateClaimed(tx, post, ENDED);
    } else {
      const dueAt = now + Math.max(askedMs, backoff(post.failures));
      await updateClaimed(tx, post, { state: post.state, sentAt: post.sentAt, dueAt, failures: post.failures + 1 });
    }
  });
}

const backoff = (failures: number) => Math.min(2000 * 2 ** failures, 120_000);
