import { postName } from '../chat/action.ts';
import { type Button, type Card, picturesOf, withUploads } from '../chat/card.ts';
import { within } from '../chat/deadline.ts';
import type { Address, PostOutcome, Stamp } from '../chat/platform.ts';
import { messagesIn } from '../messages/index.ts';
import { KINDS } from '../rules/kinds.ts';
import { boardHashOf } from '../rules/puzzle.ts';
import { type DuePost, LEASE_MS, type PostDraft, type Uploads } from '../sessions/index.ts';
import { cardOf } from './cards.ts';
import type { DeliveryDependencies } from './dependencies.ts';

/** Uploads must end well before the claim expires, or each new claim would restart them and no post would be sent. */
const UPLOADS_MS = LEASE_MS / 3;

/** An attempt's outcome is undefined after a fault in the bot itself, or if another process has claimed the post. */
type AttemptOutcome = PostOutcome | { kind: 'dropped' } | undefined;

export type Deliver = (post: DuePost) => Promise<AttemptOutcome>;

/** Returns the function that makes one attempt to send or edit a claimed post. */
export function createSender(deps: DeliveryDependencies): Deliver {
  const { outbox, platform, monitor, now, hasPage, uploadsMs = UPLOADS_MS } = deps;

  async function sendOrEdit(post: DuePost): Promise<AttemptOutcome> {
    const draft = await outbox.draft(post);
    if (!draft) return record(post, { kind: 'dropped' });
    const to = { platform: platform.name, space: post.space, channel: post.channel, person: post.person ?? undefined };
    const say = await messagesIn(draft.language);
    const cardContext = { say, hasPage, channel: post.channel, now: now() };
    const card = withStamp(cardOf(post.kind, draft.view, cardContext), post, draft);
    if (post.state === 'sent' && post.message) {
      return record(post, await platform.edit(to, post.message, withUploads(card, draft.uploads)));
    }
    const direct = await openDirect(post);
    if (direct && direct.kind !== 'opened') return record(post, direct);
    return send(post, draft, { ...to, ping: draft.ping, directChannel: direct?.channel }, card);
  }

  async function send(post: DuePost, draft: PostDraft, to: Address, card: Card): Promise<AttemptOutcome> {
    const stamp = stampOf(post, draft);
    if (post.state === 'sending') {
      const found = (await platform.findPost?.(to, stamp, now())) ?? { kind: 'unknown' };
      if (found.kind === 'unknown') return giveUp(post);
      // The message shows the puzzle as it was at the first attempt, so any later change still needs an edit.
      if (found.kind !== 'absent') return record({ ...post, changes: 1 }, found);
    }
    if (await outbox.isCancelled(post)) return record(post, { kind: 'dropped' });
    const uploads = await upload(to, card, draft.uploads);
    const sending = await outbox.markSending(post, { ...draft, uploads });
    if (!sending) return undefined;

    const outcome = await platform.post(to, withUploads(card, uploads), stamp);
    if (outcome.kind === 'unknown') return platform.findPost ? record(sending, outcome) : giveUp(post);
    if (outcome.kind !== 'sent') return record(post, outcome);
    const followsChangeover = post.kind === 'daily' && post.sequence === 0 && draft.puzzle.number > 1;
    if (followsChangeover) monitor.posted(platform.name, now() - draft.puzzle.opensAt);
    await outbox.record(post, outcome);
    if (!to.person && (await outbox.wasReplaced(post))) await platform.withdraw?.(to, outcome.message);
    return outcome;
  }

  async function record(post: DuePost, outcome: NonNullable<AttemptOutcome>): Promise<AttemptOutcome> {
    await outbox.record(post, outcome);
    return outcome;
  }

  /** Gives up a post that may have arrived, to avoid a duplicate. A press of its buttons, or `/post`, recovers it. */
  async function giveUp(post: DuePost): Promise<AttemptOutcome> {
    monitor.failed(platform.name, 'post-unknown', `Post ${post.id} may not have arrived, and will not be sent again`);
    await outbox.markUnknown(post);
    return { kind: 'unknown' };
  }

  /** Returns the direct channel for a direct message. The platform is asked only the first time. */
  async function openDirect({ person, playerId, directChannel }: DuePost) {
    if (!person || !playerId || !platform.openDirect) return undefined;
    if (directChannel) return { kind: 'opened', channel: directChannel } as const;
    const opened = await platform.openDirect(person);
    if (opened.kind === 'opened') await outbox.saveDirectChannel(playerId, opened.channel);
    return opened;
  }

  /** Uploads the card's pictures that are not yet in `uploaded`. Returns all the uploads that are ready in time. */
  async function upload(to: Address, card: Card, uploaded: Uploads): Promise<Uploads> {
    const uploading = picturesOf(card).map(async (picture) => {
      const reference = uploaded[picture.name] ?? (await platform.upload?.(to, picture));
      if (reference) uploaded[picture.name] = reference;
    });
    await within(uploadsMs, Promise.all(uploading)).catch((error) => monitor.failed(platform.name, 'picture', error));
    // Return a copy, which a late upload cannot change.
    return { ...uploaded };
  }

  return async function deliver(post) {
    try {
      return await sendOrEdit(post);
    } catch (error) {
      // The fault is not rethrown, since the lane would then rest and delay every other post.
      monitor.failed(platform.name, 'delivery', error);
      await outbox.backOff(post);
      return undefined;
    }
  };
}

/** Returns a post's stamp. A direct message names its daily by id, since a number means nothing outside its channel. */
function stampOf(post: DuePost, { puzzle, sentAt }: PostDraft): Stamp {
  const isByNumber = KINDS[puzzle.kind].namedBy === 'number' && !post.person;
  const name = isByNumber ? { puzzle: puzzle.number } : { puzzleId: puzzle.id };
  return { ...name, board: boardHashOf(puzzle), post: postName(post), since: sentAt };
}

/** Adds the post's stamp to each of its buttons, so that a press identifies the post. */
function withStamp(card: Card, post: DuePost, draft: PostDraft): Card {
  const { since: _, ...ids } = stampOf(post, draft);
  const stamp = (button: Button) => ({ ...button, action: { ...button.action, ...ids } });
  return card.map((block) => (block.kind === 'buttons' ? { ...block, buttons: block.buttons.map(stamp) } : block));
}
