// Workspaces that belong to one organisation.
import type { SpaceKey } from '../rules/channel.ts';
import type { Db } from './schema.ts';

export interface GameInSpace {
  /** The channel's. */
  id: number;
  setAside: 0 | 1;
  space: string;
  organisation: string | null;
}

/** Every space's game in a channel, oldest first. */
export const readGamesIn = (db: Db, platform: string, channel: string): Promise<GameInSpace[]> =>
  db
    .selectFrom('channels')
    .innerJoin('spaces', 'spaces.id', 'channels.spaceId')
    .select(['channels.id', 'setAside', 'spaces.externalId as space', 'organisation'])
    .where('channels.externalId', '=', channel)
    .where('platform', '=', platform)
    .orderBy('channels.id')
    .execute();

export async function countFinds(db: Db, channelId: number): Promise<number> {
  const { finds } = await db
    .selectFrom('finds')
    .innerJoin('puzzles', 'puzzles.id', 'finds.puzzleId')
    .select((eb) => eb.fn.countAll<number>().as('finds'))
    .where('channelId', '=', channelId)
    .executeTakeFirstOrThrow();
  return finds;
}

/** An organisation's workspaces and its own space, latest installed first. */
export const readMembers = (db: Db, { platform, space: organisation }: SpaceKey) =>
  db
    .selectFrom('spaces')
    .select(['externalId as space', 'installation'])
    .where('platform', '=', platform)
    .where((eb) => eb.or([eb('organisation', '=', organisation), eb('externalId', '=', organisation)]))
    .orderBy('installedAt', 'desc')
    .execute();
