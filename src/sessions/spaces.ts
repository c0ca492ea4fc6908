// The bot's coming and going in servers and workspaces.
import type { SpaceKey } from '../rules/channel.ts';
import { lockPausedChannels, pauseChannels } from '../store/channels.ts';
import type { Tx } from '../store/schema.ts';
import { markRemoved, readSpaces, upsertSpace } from '../store/spaces.ts';
import type { Parts } from './parts.ts';
import { reschedule } from './posts.ts';

export interface SpaceChange {
  kind: 'added' | 'removed';
  space: string;
}

export const createSpaces = ({ db }: Parts) => ({
  noteArrival: (space: SpaceKey): Promise<void> => db.write((tx) => arrive(tx, space)),

  noteRemoval: (space: SpaceKey, at: number): Promise<boolean> =>
    db.write(async (tx) => {
      const spaceId = await markRemoved(tx, space, at);
      if (spaceId) await pauseChannels(tx, spaceId, 'removed');
      return spaceId !== undefined;
    }),

  async unheardChanges(platform: string, isIn: (space: string) => boolean | undefined): Promise<SpaceChange[]> {
    const changes: SpaceChange[] = [];
    for (const { externalId: space, removedAt } of await readSpaces(db.read, platform)) {
      const wasIn = removedAt === null;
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
