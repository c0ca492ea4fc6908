// To claim work is to put off when it is due. If the work fails, or the process dies, it simply falls due again.
import type { Monitor } from '../chat/monitor.ts';
import type { Platform } from '../chat/platform.ts';
import type { Game } from '../sessions/index.ts';
import { nextDueChannel, updateChannel } from '../store/channels.ts';
import type { Db, Tx } from '../store/db.ts';
import { type DuePost, nextDueDirect, nextDuePost, updateClaimed } from '../store/posts.ts';
import { nextDueToSettle, updatePuzzle } from '../store/puzzles.ts';
import { nextDueReminder, updateReminder } from '../store/reminders.ts';
import { holdSpaceEdits, markChecked, nextSpaceToCheck } from '../store/spaces.ts';

export const LEASE_MS = 30_000;

/** What one platform's timed work is done with. */
export interface DeliveryParts extends Pick<Game, 'db' | 'now' | 'timetable'> {
  platform: Platform;
  monitor: Monitor;
  /** Posts offer the board in a browser. */
  hasPage: boolean;
  /** How long a post waits for its pictures. */
  uploadsMs?: number;
}

async function claim<Work>(
  { db, now, platform }: DeliveryParts,
  next: (db: Db, platform: string, now: number) => Promise<Work | undefined>,
  putOff: (tx: Tx, work: Work, until: number) => Promise<unknown>,
): Promise<Work | undefined> {
  // Looking first spares an idle bot a write transaction on every poll.
  if (!(await next(db.read, platform.name, now()))) return undefined;
  return db.write(async (tx) => {
    const work = await next(tx, platform.name, now());
    if (work) await putOff(tx, work, now() + LEASE_MS);
    return work;
  });
}

export const claimOpening = (parts: DeliveryParts) =>
  claim(parts, nextDueChannel, (tx, { id }, dueAt) => updateChannel(tx, id, { dueAt }));

export const claimSettling = (parts: DeliveryParts) =>
  claim(parts, nextDueToSettle, (tx, { id }, claimedUntil) => updatePuzzle(tx, id, { claimedUntil }));

export const claimReminder = (parts: DeliveryParts) =>
  claim(parts, nextDueReminder, (tx, key, dueAt) => updateReminder(tx, key, ['on'], { dueAt }));

/** A check that fails is made again the next day. */
export const claimSpaceCheck = (parts: DeliveryParts) =>
  claim(parts, nextSpaceToCheck, (tx, { id }) => markChecked(tx, id, parts.now()));

export const claimDirect = (parts: DeliveryParts, mayOpen: boolean) =>
  claimPost(parts, (db, platform, now) => nextDueDirect(db, platform, now, mayOpen));

export async function claimPost(parts: DeliveryParts, next = nextDuePost): Promise<DuePost | undefined> {
  const post = await claim(parts, next, async (tx, due, until) => {
    await updateClaimed(tx, due, { claim: due.claim + 1, dueAt: until });
    if (due.state === 'sent') await holdEdits(tx, parts.platform, due, until, until);
  });
  return post && { ...post, claim: post.claim + 1 };
}

/** Edits are paced in the database, so the pace holds however many processes there are. */
export async function holdEdits(tx: Tx, platform: Platform, post: DuePost, spaceUntil: number, channelUntil: number) {
  if (platform.editGapMs > 0) await holdSpaceEdits(tx, post.spaceId, spaceUntil);
  // A round keeps a pace of its own, by its post's due time.
  if (post.kind !== 'round') await updateChannel(tx, post.channelId, { editAfter: channelUntil });
}
