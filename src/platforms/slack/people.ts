import type { UsersInfoResponse } from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import type { ChannelKey, Directory, Presence, Profile } from '../../chat/platform.ts';
import { refusalOf, type SlackDeps } from './api.ts';
import { clientAt, type Site } from './sites.ts';

const NAME_TTL_MS = 3_600_000;
const RETRY_MS = 60_000;

/** Looks people up with `users.info`, because Slack's payloads carry neither a display name nor a role. */
export function createPeople({ clientFor, listener }: SlackDeps) {
  const names = new LRUCache<string, { name?: string }>({ max: 5000, ttl: NAME_TTL_MS });

  async function profile(site: Site, user: string): Promise<Profile> {
    const info = await (await clientAt(clientFor, site))?.users.info({ user });
    return profileOf(site, info?.user);
  }

  return {
    /** A profile is never cached, since it decides who may host. */
    profile,

    directory: (site: Site, caller: () => Promise<Profile>): Directory => ({
      choosesHosts: false,
      isWorkplace: true,
      person: (id) =>
        profile(site, id).catch((error) => {
          if (refusalOf(error) !== 'user_not_found') throw error;
          return { role: 'player' };
        }),
      // Looking a channel or a user group up would need scopes that the app does not ask for.
      channel: async (id) => ({ id, role: (await caller()).role }),
      role: async (id) => (id.startsWith('S') ? 'mentionable' : 'unknown'),
    }),

    knownName: ({ space }: Site, user: string) => names.get(`${space} ${user}`)?.name,

    /** Fetches a name in the background. It is stored after the call, since the call creates a new player's row. */
    async learnName(site: Site, id: string, locateWhenSeated: () => Promise<ChannelKey>): Promise<void> {
      const key = `${site.space} ${id}`;
      if (names.has(key)) return;
      names.set(key, {}, { ttl: RETRY_MS });
      try {
        const { name } = await profile(site, id);
        names.set(key, { name });
        const { space } = await locateWhenSeated();
        await listener.event({ kind: 'named', space, person: { id, name } });
      } catch (error) {
        listener.fault('name', error);
      }
    },
  };
}

/** In an Enterprise Grid organisation, `clientFor` falls back on the organisation's token, or another workspace's. */
export async function presenceOf({ clientFor }: SlackDeps, space: string, user: string): Promise<Presence> {
  const client = await clientFor(space);
  const info = await client?.users.info({ user }).catch((error) => {
    // This proves nothing: the person's id may have changed, or the token may not reach the person's own workspace.
    if (!/^user_not_(found|visible)$/.test(refusalOf(error) ?? '')) throw error;
  });
  if (!info?.user) return 'unknown';
  return info.user.deleted ? 'gone' : 'present';
}

function profileOf({ space, organisation }: Site, user: UsersInfoResponse['user'] = {}): Profile {
  const org = user.enterprise_user;
  // Slack marks a Slack Connect guest as an admin if they are an admin of their own workspace.
  const userSpaces = [user.team_id, org?.enterprise_id, ...(org?.teams ?? [])];
  const belongs = userSpaces.some((id) => id && [space, organisation].includes(id));
  const isGuest = user.is_restricted || user.is_ultra_restricted || user.is_stranger;
  const isFullMember = belongs && !isGuest && !user.deleted;
  const isAdmin = user.is_admin || user.is_owner || org?.is_admin || org?.is_owner;
  return {
    role: isFullMember ? (isAdmin ? 'admin' : 'member') : 'player',
    // Slack does not set `is_bot` for Slackbot.
    isBot: user.is_bot || user.id === 'USLACKBOT',
    name: user.profile?.display_name || user.profile?.real_name || user.real_name || user.name,
    zone: user.tz,
  };
}
