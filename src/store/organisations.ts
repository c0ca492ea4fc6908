// Workspaces that belong to one organisation.
import type { SpaceKey } from '../rules/channel.ts';
import type { Db } from './db.ts';
import { readSpace } from './spaces.ts';

interface Relative {
  space: string;
  organisation: string | null;
  installation: string | null;
}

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

/** A space with all others of its organisation, the organisation's own included, latest installed first. */
export async function readFamily(db: Db, key: SpaceKey): Promise<Relative[]> {
  const own = await readSpace(db, key);
  if (!own?.organisation) return own ? [{ ...own, space: key.space }] : [];
  return db
    .selectFrom('spaces')
    .select(['externalId as space', 'organisation', 'installation'])
    .where('platform', '=', key.platform)
    .where((eb) => eb.or([eb('organisation', '=', own.organisation), eb('externalId', '=', own.organisation)]))
    .orderBy('installedAt', 'desc')
    .execute();
}

/** Whose token serves a space: its organisation's, else its own, else that of a workspace that may share its channels. */
export async function readInstaller(db: Db, key: SpaceKey): Promise<Relative | undefined> {
  const family = await readFamily(db, key);
  const organisation = family.find(({ space }) => space === key.space)?.organisation;
  const installed = family.filter(({ installation }) => installation !== null);
  const named = (name?: string | null) => installed.find(({ space }) => space === name);
  return named(organisation) ?? named(key.space) ?? installed[0];
}
