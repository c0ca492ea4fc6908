// When a workspace joins an Enterprise Grid organisation, Slack may give its members new ids.
import { setTimeout as sleep } from 'node:timers/promises';
import { WebAPIRateLimitedError, type WebClient } from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import { isSettledWithin } from '../../chat/deadline.ts';
import type { IdExchange } from '../../chat/platform.ts';
import { refusalOf, type SlackDeps } from './api.ts';

/** The limit of Slack's `migration.exchange` method. */
const IDS_PER_REQUEST = 400;
/** How long a call waits for the update. If the call stores a new id first, the two players are merged later. */
const LONGEST_WAIT_MS = 1000;
const RETRY_MS = 60_000;

export type UserIds = ReturnType<typeof createUserIds>;

export function createUserIds({ clientFor, listener }: SlackDeps) {
  const updates = new LRUCache<string, Promise<void>>({ max: 5000 });

  /** Brings the ids of a workspace's stored players up to date. */
  function update(space: string, organisation?: string): Promise<void> {
    const exchange: IdExchange = async (ids, wanted) => {
      try {
        const client = await clientFor(space);
        return client ? await exchangeIds(client, space, ids, wanted) : new Map();
      } catch (error) {
        listener.fault('user-ids', error);
        updates.set(space, Promise.resolve(), { ttl: RETRY_MS });
        return new Map();
      }
    };
    const done = listener.event({ kind: 'person-ids-changed', space, organisation, exchange });
    updates.set(space, done);
    return done;
  }

  return {
    update,
    /** Updates each workspace that this process has not updated yet. */
    async updateOnce(spaces: string[], organisation: string): Promise<void> {
      const workspaces = spaces.filter((space) => space !== organisation);
      const updated = Promise.all(workspaces.map((space) => updates.get(space) ?? update(space)));
      await isSettledWithin(LONGEST_WAIT_MS, updated);
    },
  };
}

async function exchangeIds(client: WebClient, team_id: string, ids: string[], wanted: 'current' | 'former') {
  const changed = new Map<string, string>();
  for (let first = 0; first < ids.length; first += IDS_PER_REQUEST) {
    const users = ids.slice(first, first + IDS_PER_REQUEST).join();
    const request = () => client.migration.exchange({ users, team_id, to_old: wanted === 'former' });
    const { user_id_map = {} } = await request().catch((error) => {
      if (!(error instanceof WebAPIRateLimitedError)) throw error;
      return sleep(error.retryAfter * 1000).then(request);
    });
    for (const [id, other] of Object.entries(user_id_map)) if (id !== other) changed.set(id, other);
  }
  const [sample] = changed;
  const keepsOldIds = wanted === 'current' && sample && (await stillSendsOldIds(client, sample));
  return keepsOldIds ? new Map<string, string>() : changed;
}

/** Slack keeps sending the old ids to an app with User ID Translation on, so its stored ids must not change. */
async function stillSendsOldIds(client: WebClient, [oldId, newId]: [string, string]): Promise<boolean> {
  const info = await client.users.info({ user: newId }).catch((error) => {
    if (refusalOf(error) !== 'user_not_found') throw error;
  });
  return info?.user?.id === oldId;
}
