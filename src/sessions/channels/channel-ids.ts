// Following a channel to the new id that its platform has given it.
import { type ChannelKey, isPosting } from '../../rules/channel.ts';
import { type LockedChannel, lockChannel, swapChannels, updateChannel } from '../../store/channels.ts';
import type { Tx } from '../../store/db/db.ts';
import { findFamilyChannels, lockFamily } from '../../store/organisations/organisations.ts';
import { endChannelPosts } from '../../store/posts.ts';
import { readOpenDaily } from '../../store/puzzles.ts';
import type { Core } from '../dependencies.ts';
import { queueDailyPost, reschedule } from '../outbox/queueing.ts';

export const changeChannelId = ({ db, now }: Core, channelKey: ChannelKey, newId: string): Promise<void> =>
  db.write(async (tx) => {
    // A first command under the new id takes this lock too, before it stores the channel.
    await lockFamily(tx, channelKey);
    const rows = await findFamilyChannels(tx, channelKey, [channelKey.channel, newId]);
    const [oldest] = rows;
    // If the oldest row has the new id already, this is a second delivery or a host has moved the game.
    if (oldest?.externalId !== channelKey.channel) return;

    for (const { id, space } of rows.filter(({ externalId }) => externalId === channelKey.channel)) {
      const channel = await lockChannel(tx, id);
      const newer = rows.find((row) => row.externalId === newId && row.space === space);
      if (newer) await displace(tx, await lockChannel(tx, newer.id), channel);
      else await updateChannel(tx, id, { externalId: newId });
      if (channel.paused === 'not-invited') await resume(tx, channel, now());
    }
  });

/** A command that came before the news began a second game under the new id. That game stays stored, and posts no more. */
async function displace(tx: Tx, newer: LockedChannel, channel: LockedChannel): Promise<void> {
  await swapChannels(tx, channel, newer);
  await reschedule(tx, newer, { posts: newer.posts && 'off', setAside: 1 });
  await endChannelPosts(tx, newer.id);
}

/** A post or an edit that went to the old id was refused, as if the bot had been shut out. */
async function resume(tx: Tx, paused: LockedChannel, now: number): Promise<void> {
  const channel = await reschedule(tx, paused, { paused: null });
  const today = await readOpenDaily(tx, channel.id, now);
  if (today && isPosting(channel)) await queueDailyPost(tx, today);
}
