import type { UsersInfoResponse } from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import type { Listener, Profile } from '../../chat/platform.ts';
import type { ClientFor } from './api.ts';

const NAME_MS = 3_600_000;
const RETRY_MS = 60_000;

/** Slack's payloads carry neither a display name nor a role. */
export function createPeople(clientFor: ClientFor, listener: Listener) {
  const names = new LRUCache<string, { name?: string }>({ max: 5000, ttl: NAME_MS });

  async function profile(space: string, user: string): Promise<Profile> {
    const info = await (await clientFor(space))?.users.info({ user });
    return profileOf(space, info?.user);
  }

  return {
    /** Never cached, since it decides who may host. */
    profile,

    knownName: (space: string, user: string) => names.get(`${space} ${user}`)?.name,

    /** Finds a name out without holding up the call that is being answered, which also seats a newcomer. */
    async learnName(space: string, id: string, answered: Promise<void>): Promise<void> {
      const key = `${space} ${id}`;
      if (names.has(key)) return;
      names.set(key, {}, { ttl: RETRY_MS });
      try {
        const { name } = await profile(space, id);
        names.set(key, { name });
        await answered;
        await listener.event({ kind: 'named', space, person: { id, name } });
      } catch (error) {
        listener.fault('name', error);
      }
    },
  };
}

function profileOf(space: string, user: UsersInfoResponse['user'] = {}): Profile {
  const org = user.enterprise_user;
  // A Slack Connect guest may well be an admin, of their own workspace.
  const belongs = [user.team_id, org?.enterprise_id, ...(org?.teams ?? [])].includes(space);
  const isFullMember = belongs && !user.is_restricted && !user.is_ultra_restricted && !user.is_stranger;
  const isAdmin = user.is_admin || user.is_owner || org?.is_admin || org?.is_owner;
  return {
    role: isFullMember ? (isAdmin ? 'admin' : 'member') : 'player',
    name: user.profile?.display_name || user.profile?.real_name || user.real_name || user.name,
    zone: user.tz,
  };
}
