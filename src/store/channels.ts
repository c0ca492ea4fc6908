import type { Updateable } from 'kysely';
import { prepared } from './prepared.ts';
import type { Db, Row, Schema } from './schema.ts';
import type { SpaceKey } from './spaces.ts';

export type Channel = Row<'channels'>;

/** A channel, as its platform names it. */
export interface Place extends SpaceKey {
  channel: string;
}

const seats = prepared((db, platform: string, space: string, channel: string, player: string) =>
  db
    .selectFrom('spaces')
    .innerJoin('channels', 'channels.spaceId', 'spaces.id')
    .innerJoin('players', 'players.spaceId', 'spaces.id')
    .selectAll('channels')
    .select(['players.id as playerId', 'players.name', 'spaces.removedAt'])
    .where('spaces.platform', '=', platform)
    .where('spaces.externalId', '=', space)
    .where('channels.externalId', '=', channel)
    .where('players.externalId', '=', player),
);

/** The channel and what is known of one player there, in the one query that every command needs. */
export const readSeat = async (db: Db, { platform, space, channel }: Place, player: string) =>
  (await seats(db, platform, space, channel, player))[0];

export const upsertChannel = (tx: Db, spaceId: number, externalId: string): Promise<Channel> =>
  tx
    .insertInto('channels')
    .values({ spaceId, externalId })
    .onConflict((conflict) => conflict.columns(['spaceId', 'externalId']).doUpdateSet({ externalId }))
    .returningAll()
    .executeTakeFirstOrThrow();

const byId = (db: Db, id: number) => db.selectFrom('channels').selectAll().where('id', '=', id);

export const readChannel = (db: Db, id: number): Promise<Channel> => byId(db, id).executeTakeFirstOrThrow();

/** Locks are taken in one order, so that none can deadlock: space, channel, puzzle, post. */
export const lockChannel = (tx: Db, id: number): Promise<Channel> =>
  byId(tx, id).forNoKeyUpdate().executeTakeFirstOrThrow();

export async function updateChannel(tx: Db, id: number, changes: Updateable<Schema['channels']>): Promise<void> {
  await tx.updateTable('channels').set(changes).where('id', '=', id).execute();
}

export async function pauseChannels(tx: Db, spaceId: number, paused: string): Promise<void> {
  await tx
    .updateTable('channels')
    .set({ paused, dueAt: null })
    .where('spaceId', '=', spaceId)
    .where('posts', '=', 'on')
    .execute();
}

export const lockPausedChannels = (tx: Db, spaceId: number): Promise<Channel[]> =>
  tx
    .selectFrom('channels')
    .selectAll()
    .where('spaceId', '=', spaceId)
    .where('paused', 'is not', null)
    .forNoKeyUpdate()
    .execute();

export async function readSetUpChannels(db: Db, spaceId: number, most: number): Promise<string[]> {
  const rows = await db
    .selectFrom('channels')
    .select('externalId')
    .where('spaceId', '=', spaceId)
    .where('posts', 'is not', null)
    .where('paused', 'is', null)
    .orderBy('posts', 'desc')
    .orderBy('id')
    .limit(most)
    .execute();
  return rows.map(({ externalId }) => externalId);
}

/** The channel that has waited longest for its next puzzle, locked if `db` is a transaction. */
export const nextDueChannel = (db: Db, platform: string, now: number): Promise<Channel | undefined> =>
  db
    .selectFrom('channels')
    .selectAll()
    .where('dueAt', '<=', now)
    .where((eb) => eb(eb.selectFrom('spaces').select('platform').whereRef('spaces.id', '=', 'spaceId'), '=', platform))
    .orderBy('dueAt')
    .limit(1)
    .forNoKeyUpdate()
    .skipLocked()
    .executeTakeFirst();
