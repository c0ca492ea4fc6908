// Learns which channels have been deleted, so that their data can be deleted too.
import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayDispatchEvents as Dispatch, type GatewayDispatchPayload, type REST, Routes } from 'discord.js';
import type { Listener } from '../../chat/platform.ts';
import { isUnknownChannel, outcomeOf } from './refusals.ts';
import type { Timings } from './timings.ts';

export function watchChannels(rest: REST, timings: Timings, listener: Listener) {
  /** Servers are checked one at a time, because a new session announces all of them at once. */
  let queue = Promise.resolve();
  let isStopped = false;
  let lastAskedAt = Number.NEGATIVE_INFINITY;
  /** The servers with a channel that Discord gave no answer about. */
  const unanswered = new Set<string>();

  /** Only Unknown Channel proves a deletion. A channel that is hidden from the bot gives Missing Access. */
  async function askIfDeleted(space: string, channel: string): Promise<boolean> {
    await sleep(Math.max(0, lastAskedAt + timings.channelCheckGapMs - performance.now()));
    lastAskedAt = performance.now();
    try {
      await rest.get(Routes.channel(channel));
      return false;
    } catch (error) {
      if (outcomeOf(error).kind === 'refused') return isUnknownChannel(error);
      listener.fault('channels', error);
      unanswered.add(space);
      return false;
    }
  }

  /** Asks Discord about each stored channel of the server that is not among those known to exist. */
  function queueRollCall(space: string, existing: { id: string }[]): void {
    const listed = new Set(existing.map(({ id }) => id));
    const isDeleted = async (channel: string) => !isStopped && !listed.has(channel) && askIfDeleted(space, channel);
    unanswered.delete(space);
    queue = queue.then(() => (isStopped ? undefined : listener.event({ kind: 'channel-roll-call', space, isDeleted })));
  }

  return {
    /** The daily check, for a server that sends this process no events, or whose last roll call was incomplete. */
    recheck(space: string, hasEvents: boolean): void {
      if (!hasEvents || unanswered.has(space)) queueRollCall(space, []);
    },

    note({ t: kind, d: data }: GatewayDispatchPayload): void {
      // A deletion while there is no session sends no event, and shows only as a gap in this list of channels.
      if (kind === Dispatch.GuildCreate && !data.unavailable) queueRollCall(data.id, data.channels);
      if (kind === Dispatch.ChannelDelete && data.guild_id) {
        void listener.event({ kind: 'channel-deleted', space: data.guild_id, channel: data.id });
      }
    },

    /** The next session checks the servers that are left. */
    stop(): Promise<void> {
      isStopped = true;
      return queue;
    },
  };
}
