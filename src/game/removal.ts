import { lockPausedChannels, pauseChannels } from '../store/channels.ts';
import type { Db } from '../store/schema.ts';
import {
  markRemoved,
  nextRemovedSpace,
  readSpaces,
  type SpaceKey,
  shrinkRemovedSpace,
  upsertSpace,
} from '../store/spaces.ts';
import type { Game } from './game.ts';
import { reschedule } from './posting.ts';

/** Long enough to undo a removal made by mistake. */
const KEPT_FOR_MS = 7 * 24 * 3_600_000;

/** Says whether it was news. */
export const noteRemoval = (game: Game, space: SpaceKey, at: number): Promise<boolean> =>
  game.db.write(async (tx) => {
    const spaceId = await markRemoved(tx, space, at);
    if (spaceId) await pauseChannels(tx, spaceId, 'Wordtrail was removed. Make sure that it has been added back.');
    return spaceId !== undefined;
  });

/** Takes back any removal, and resumes the posts. A channel that still refuses them pauses again. */
export async function arrive(tx: Db, space: SpaceKey): Promise<void> {
  const { id } = await upsertSpace(tx, space, { removedAt: null });
  for (const channel of await lockPausedChannels(tx, id)) await reschedule(tx, channel, { paused: null });
}

export const noteArrival = (game: Game, space: SpaceKey): Promise<void> => game.db.write((tx) => arrive(tx, space));

/** Removals and returns that nobody was there to hear. `isIn` is undefined for a space it cannot speak for. */
export async function missedChanges(game: Game, platform: string, isIn: (space: string) => boolean | undefined) {
  const spaces = await readSpaces(game.db.read, platform);
  return spaces
    .filter(({ externalId, removedAt }) => isIn(externalId) === (removedAt !== null))
    .map(({ externalId: space, removedAt }) => ({ kind: removedAt === null ? 'removed' : 'added', space }) as const);
}

/** The next step in deleting what removed spaces left behind, if there is one. */
export async function nextDeletion(game: Game, platform: string): Promise<(() => Promise<void>) | undefined> {
  const id = await nextRemovedSpace(game.db.read, platform, game.now() - KEPT_FOR_MS);
  return id === undefined ? undefined : () => game.db.write((tx) => shrinkRemovedSpace(tx, id));
}
