// Who hosts, and what an interaction says of the people, channels and roles that it names.
import {
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIRole,
  Constants,
  InteractionType,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Directory, Listener, Profile } from '../../chat/platform.ts';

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
 * is a delegate. So a member who has just run a hosts' command counts as its delegate, in that channel, for 15 minutes.
 */
export function createCallerRole() {
  const delegates = new LRUCache<string, true>({ max: 1000, ttl: DELEGATION_MS });

  return ({ type, member, channel }: APIInteraction, hostsCommand?: string): Profile['role'] => {
    const role = roleWith(member?.permissions);
    if (role === 'admin' || !hostsCommand) return role;
    const key = `${channel?.id} ${member?.user.id} ${hostsCommand}`;
    if (type === InteractionType.ApplicationCommand) delegates.set(key, true);
    return delegates.has(key) ? 'admin' : role;
  };
}

export function directoryOf(interaction: APIInteraction, botRest: REST, fault: Listener['fault']): Directory {
  const { data, guild_id: server = '', app_permissions: botPermissions } = interaction;
  const resolved = ((data && 'resolved' in data && data.resolved) || {}) as APIInteractionDataResolved;
  return {
    choosesHosts: true,
    person: async (id) => ({ role: 'player', isBot: resolved.users?.[id]?.bot }),
    async channel(id) {
      const channel = resolved.channels?.[id];
      const isElsewhere = !channel || ('guild_id' in channel && channel.guild_id !== server);
      return isElsewhere ? undefined : { id: gameChannelOf(channel), role: roleWith(channel.permissions) };
    },
    async role(id) {
      // The role that everyone has shares its server's id.
      if (id === server) return 'everyone';
      if (!/^\d+$/.test(id)) return 'unknown';
      const roles = await (botRest.get(Routes.guildRoles(server)) as Promise<APIRole[]>).catch(
        (error) => void fault('roles', error),
      );
      if (!roles) return 'unreadable';
      const role = roles.find((one) => one.id === id);
      if (!role) return 'unknown';
      return role.mentionable || holds(botPermissions, 'MentionEveryone') ? 'mentionable' : 'silent';
    },
  };
}
