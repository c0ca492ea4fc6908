// The bot's coming and going in servers and workspaces.
import type { SpaceKey } from '../rules/channel.ts';
import { lockPausedChannels, pauseChannels } from '../store/channels.ts';
import type { Tx } from '../store/db.ts';
import { deleteSpaceLinks } from '../store/links.ts';
import { readFamily, readInstaller } from '../store/organisations.ts';
import { markRemoved, readSpace, readSpaces, upsertSpace } from '../store/spaces.ts';
import type { Parts } from './parts.ts';
import { reschedule } from './posts.ts';

const CALL_NOTED_FOR_MS = 24 * 3_600_000;

export interface SpaceChange {
  kind: 'added' | 'removed';
  space: string;
}

export const createSpaces = ({ db, now }: Parts) => ({
  /** An organisation's install serves all its workspaces, and a workspace's may serve games begun under the other. */
  noteArrival: (key: SpaceKey): Promise<void> =>
    db.write(async (tx) => {
      await upsertSpace(tx, key, { commandsOnly: 0 });
      for (const { space, organisation } of await readFamily(tx, key)) {
        const isServed = space === key.space || organisation === key.space || space === organisation;
        if (isServed) await arrive(tx, { ...key, space });
      }
    }),

  async noteCommandsOnly(space: SpaceKey): Promise<void> {
    const stored = await readSpace(db.read, space);
    const isNoted = stored?.commandsOnly && Math.abs(now() - (stored.calledAt ?? 0)) < CALL_NOTED_FOR_MS;
    if (!isNoted) await db.write((tx) => upsertSpace(tx, space, { commandsOnly: 1, calledAt: now() }));
  },

  installerOf: async (key: SpaceKey): Promise<string> => (await readInstaller(db.read, key))?.space ?? key.space,

  noteRemoval: (key: SpaceKey, at: number): Promise<boolean> =>
    db.write(async (tx) => {
      if (await isCoveredByOrganisation(tx, key)) {
        await upsertSpace(tx, key, { installation: null });
        return false;
      }
      if (!(await leave(tx, key, at))) return false;
      // Those with no install of their own go with the organisation's, or with the last of its workspaces'.
      const family = await readFamily(tx, key);
      const wasLast = family.every(({ installation }) => installation === null);
      for (const { space, organisation, installation } of family) {
        if (installation === null && (wasLast || organisation === key.space)) await leave(tx, { ...key, space }, at);
      }
      return true;
    }),

  async unheardChanges(platform: string, isIn: (space: string) => boolean | undefined): Promise<SpaceChange[]> {
    const changes: SpaceChange[] = [];
    for (const { externalId: space, removedAt, commandsOnly } of await readSpaces(db.read, platform)) {
      const wasIn = removedAt === null && !commandsOnly;
      if (wasIn && isIn(space) === false) changes.push({ kind: 'removed', space });
      if (!wasIn && isIn(space) === true) changes.push({ kind: 'added', space });
    }
    return changes;
  },
});

/** Takes back any removal, and resumes the posts. A channel that still refuses them pauses again. */
export async function arrive(tx: Tx, space: SpaceKey): Promise<void> {
  const { id } = await upsertSpace(tx, space, { removedAt: null });
  for (const channel of await lockPausedChannels(tx, id)) await reschedule(tx, channel, { paused: null });
}

/** Says whether it was news. */
async function leave(tx: Tx, space: SpaceKey, at: number): Promise<boolean> {
  const spaceId = await markRemoved(tx, space, at);
  if (!spaceId) return false;
  await pauseChannels(tx, spaceId, 'removed');
  await deleteSpaceLinks(tx, spaceId);
  return true;
}

/** An install for a whole organisation ends its workspaces' own, and their games go on. */
export async function isCoveredByOrganisation(tx: Tx, key: SpaceKey): Promise<boolean> {
  const organisation = (await readSpace(tx, key))?.organisation;
  if (!organisation || organisation === key.space) return false;
  return Boolean((await readSpace(tx, { ...key, space: organisation }))?.installation);
}
