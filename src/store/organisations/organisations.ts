// Workspaces that belong to one organisation.
import type { SpaceKey } from '../../rules/channel.ts';
import type { Db, Tx } from '../db/db.ts';
import { spacesOn } from '../spaces.ts';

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

/** A space with all others of its organisation, the organisation's own included. */
function family(db: Db, { platform, space }: SpaceKey) {
  const spaces = spacesOn(db, platform);
  const own = spaces.where('externalId', '=', space);
  const organisation = own.select('organisation');
  // A union, so that each part can use its index.
  const ids = own
    .select('id')
    .unionAll(spaces.select('id').where('organisation', '=', organisation))
    .unionAll(spaces.select('id').where('externalId', '=', organisation));
  return db.selectFrom('spaces').where('id', 'in', ids);
}

/** Latest installed first. */
export const readFamily = (db: Db, key: SpaceKey) =>
  family(db, key)
    .select(['externalId as space', 'organisation', 'installation', 'removedAt'])
    .orderBy('installedAt', 'desc')
    .execute();

/** Locks the spaces in one order, so that two events about one organisation cannot each wait for the other. */
export async function lockFamily(tx: Tx, key: SpaceKey): Promise<void> {
  await family(tx, key).select('id').orderBy('id').forNoKeyUpdate().execute();
}

const familyChannels = (db: Db, key: SpaceKey) =>
  db
    .selectFrom('channels')
    .innerJoin('spaces', 'spaces.id', 'channels.spaceId')
    .select(['channels.id', 'channels.externalId', 'spaces.externalId as space', 'setAside', 'deletedAt', 'paused'])
    .where('spaceId', 'in', family(db, key).select('id'))
    .orderBy('channels.id');

export const readFamilyChannels = (db: Db, key: SpaceKey) => familyChannels(db, key).execute();

export const findFamilyChannels = (db: Db, key: SpaceKey, externalIds: string[]) =>
  familyChannels(db, key).where('channels.externalId', 'in', externalIds).execute();

/** Records that a workspace is in a channel whose game is stored in another space, as an empty game that is set aside. */
export async function insertSetAside(tx: Tx, spaceId: number, externalId: string): Promise<void> {
  await tx
    .insertInto('channels')
    .values({ spaceId, externalId, setAside: 1 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Whose token serves a space: its organisation's, else its own, else that of a workspace that may share its channels. */
export async function readInstaller(db: Db, key: SpaceKey) {
  const family = await readFamily(db, key);
  const organisation = family.find(({ space }) => space === key.space)?.organisation;
  const installed = family.filter(({ installation }) => installation !== null);
  const named = (name?: string | null) => installed.find(({ space }) => space === name);
  return named(organisation) ?? named(key.space) ?? installed[0];
}
