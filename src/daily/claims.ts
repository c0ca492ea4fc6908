import type { Monitor } from '../chat/monitor.ts';
import type { Platform } from '../chat/platform.ts';
import type { Game } from '../game/game.ts';
import { type Channel, nextDueChannel, updateChannel } from '../store/channels.ts';
import { type DuePost, nextDueEdit, nextDuePost, updateClaimed } from '../store/posts.ts';
import type { Db } from '../store/schema.ts';
import { holdSpaceEdits } from '../store/spaces.ts';

// To claim work is to put off when it is due. If the process dies, the work simply falls due again.

export const LEASE_MS = 30_000;

export interface Courier {
  game: Game;
  platform: Platform;
  monitor: Monitor;
}

export async function claimChannel({ game, platform }: Courier): Promise<Channel | undefined> {
  const next = (db: Db) => nextDueChannel(db, platform.name, game.now());
  // Looking first spares an idle bot a write transaction on every poll.
  if (!(await next(game.db.read))) return undefined;
  return game.db.write(async (tx) => {
    const channel = await next(tx);
    if (channel) await updateChannel(tx, channel.id, { dueAt: game.now() + LEASE_MS });
    return channel;
  });
}

/** Posts go first, so edits get only the requests that are left over. */
export async function claimPost({ game, platform }: Courier): Promise<DuePost | undefined> {
  const next = async (db: Db) =>
    (await nextDuePost(db, platform.name, game.now())) ?? nextDueEdit(db, platform.name, game.now());
  if (!(await next(game.db.read))) return undefined;
  return game.db.write(async (tx) => {
    const post = await next(tx);
    if (!post) return undefined;
    const until = game.now() + LEASE_MS;
    await updateClaimed(tx, post, { claim: post.claim + 1, dueAt: until });
    if (post.state === 'sent') await holdEdits(tx, platform, post, until, until);
    return { ...post, claim: post.claim + 1 };
  });
}

/** Edits are paced in the database, so the pace holds however many processes there are. */
export async function holdEdits(tx: Db, platform: Platform, post: DuePost, spaceUntil: number, channelUntil: number) {
  if (platform.editGapMs > 0) await holdSpaceEdits(tx, post.spaceId, spaceUntil);
  await updateChannel(tx, post.channelId, { editAfter: channelUntil });
}
