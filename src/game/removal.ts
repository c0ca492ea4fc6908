import { pauseChannels } from '../store/channels.ts';
import {
  markRemoved,
  nextRemovedSpace,
  readSpaces,
  type SpaceKey,
  shrinkRemovedSpace,
  upsertSpace,
} from '../store/spaces.ts';
import type { Game } from './game.ts';

/** Long enough to undo a removal made by mistake. */
const KEPT_FOR_MS = 7 * 24 * 3_600_000;

export const noteRemoval = (game: Game, space: SpaceKey, at: number): Promise<void> =>
  game.db.write(async (tx) => {
    const spaceId = await markRemoved(tx, space, at);
    if (spaceId) await pauseChannels(tx, spaceId, 'Wordtrail was removed. Make sure that it has been added back.');
  });

export async function noteArrival(game: Game, space: SpaceKey): Promise<void> {
  await game.db.write((tx) => upsertSpace(tx, space));
}

/** Catches up with removals and returns that nobody was there to hear. `isIn` is undefined for a space it cannot speak for. */
export async function noteRollCall(game: Game, platform: string, isIn: (space: string) => boolean | undefined) {
  for (const { externalId: space, removedAt } of await readSpaces(game.db.read, platform)) {
    if (removedAt === null && isIn(space) === false) await noteRemoval(game, { platform, space }, game.now());
    if (removedAt !== null && isIn(space) === true) await noteArrival(game, { platform, space });
  }
}

/** The next step in deleting what removed spaces left behind, if there is one. */
export async function nextDeletion(game: Game, platform: string): Promise<(() => Promise<void>) | undefined> {
  const id = await nextRemovedSpace(game.db.read, platform, game.now() - KEPT_FOR_MS);
  return id === undefined ? undefined : () => game.db.write((tx) => shrinkRemovedSpace(tx, id));
}
