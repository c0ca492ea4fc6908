import { MessageFlags } from 'discord.js';
import { DiscordStandIn } from '../test/support/discord/stand-in.ts';
import type { Chat } from './chat.ts';
import { SHARDS } from './plan.ts';
import { readMessage, SILENCE } from './replies.ts';

export interface Discord extends Chat {
  /** The next reply to a command arrives, and its sender is not told. */
  loseNextReply(onLost: () => void): void;
  /** Otherwise the stand-in keeps every later event for each dead process. */
  forgetSessions(): void;
}

const withoutMarkup = (content: string) => content.replace(/\\(.)|\*\*/g, '$1');

export async function startDiscord(now: () => number): Promise<Discord> {
  // A late reply is heard, though the clock has leapt by hours since its command.
  const standIn = await new DiscordStandIn({ now, record: false, tokenMs: Number.POSITIVE_INFINITY }).start();
  return {
    name: 'discord',
    env: { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.api },
    addPlace(shard) {
      const { guildId, channelId } = standIn.addGuild({ shard: [shard, SHARDS.length] });
      return { platform: 'discord', space: guildId, channel: channelId };
    },
    addPerson: () => standIn.id(),
    isListening: (shard) => standIn.shards.includes(shard),

    async send({ channel }, userId, { name, options, isDeliveredTwice }, awaitLate) {
      const interaction = await standIn.slash({ channelId: channel, userId, nick: userId, name, options });
      // Discord takes one response to an interaction, so this has no reply of its own.
      if (isDeliveredTwice) standIn.redeliver(interaction);
      const { id, original } = interaction;
      const isFilledIn = () => original !== null && !(original.flags & MessageFlags.Loading);
      if (original) await awaitLate(isFilledIn);
      const reply = original && isFilledIn() ? readMessage(withoutMarkup(original.content)) : SILENCE;
      return { callId: id, replies: [reply], raw: JSON.stringify(original) };
    },

    loseNextPost: (applied, after) =>
      standIn.inject({ method: 'POST', path: /^\/channels\/\d+\/messages$/, drop: 'reset', applied, after }),
    loseNextReply: (after) => standIn.inject({ path: /^\/interactions\//, drop: 'reset', applied: true, after }),
    clearFaults: () => standIn.clearFaults(),
    forgetSessions: () => standIn.dropGateway({ resumable: false }),
    postsIn: (channel) =>
      standIn
        .messages(channel)
        .map(({ components }) => components.flatMap((row) => row.components.flatMap((one) => one.custom_id ?? []))),
    inboxOf: (person) => standIn.dmWith(person).id,
    stop: () => standIn.stop(),
  };
}
