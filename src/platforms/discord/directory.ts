// Who hosts, and what an interaction says of the people, channels and roles that it names.
import {
  type APIInteraction,
  type APIInteractionDataResolved,
  Constants,
  InteractionType,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Directory, Profile } from '../../chat/platform.ts';
import type { Gateway } from './gateway.ts';

/** As long as Discord lets a bot go on answering a command. */
const DELEGATION_MS = 15 * 60_000;

export const holds = (permissions: string | undefined, permission: keyof typeof PermissionFlagsBits): boolean =>
  new PermissionsBitField(BigInt(permissions ?? 0)).has(PermissionFlagsBits[permission]);

export const isThread = (channel?: { type: number }): boolean =>
  Constants.ThreadChannelTypes.some((type) => type === channel?.type);

/** A thread plays its parent's puzzle. */
export const gameChannelOf = (channel: { id: string; type: number; parent_id?: string | null }): string =>
  (isThread(channel) && channel.parent_id) || channel.id;

const roleWith = (permissions?: string): Profile['role'] => (holds(permissions, 'ManageChannels') ? 'admin' : 'player');

/**
 * Discord shows a hosts' command only to hosts and their delegates, but lets anyone press a button, and never says who
 * is a delegate. So somebody who has just got such a command through is taken for one, for that command, for a while.
 */
export function createRoles() {
  const delegates = new LRUCache<string, true>({ max: 1000, ttl: DELEGATION_MS });

  return ({ type, member, channel }: APIInteraction, hostsCommand?: string): Profile['role'] => {
    const role = roleWith(member?.permissions);
    if (role === 'admin' || !hostsCommand) return role;
    const key = `${channel?.id} ${member?.user.id} ${hostsCommand}`;
    if (type === InteractionType.ApplicationCommand) delegates.set(key, true);
    return delegates.has(key) ? 'admin' : role;
  };
}

export function directoryOf({ data, guild_id: server = '' }: APIInteraction, gateway: Gateway): Directory {
  const resolved = ((data && 'resolved' in data && data.resolved) || {}) as APIInteractionDataResolved;
  return {
    choosesHosts: true,
    person: async (id) => ({ role: 'player', isBot: resolved.users?.[id]?.bot }),
    async channel(id) {
      const channel = resolved.channels?.[id];
      const isElsewhere = !channel || ('guild_id' in channel && channel.guild_id !== server);
      return isElsewhere ? undefined : { id: gameChannelOf(channel), role: roleWith(channel.permissions) };
    },
    // The role that everyone has shares its server's id.
    role: (id) => (id === server ? 'everyone' : /^\d+$/.test(id) ? gateway.role(server, id) : 'unknown'),
  };
}
