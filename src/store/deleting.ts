// Deleting spaces and channels in small steps, because years of play in one statement would stall every guess.
import { sql } from 'kysely';
import type { SpaceKey } from '../rules/channel.ts';
import { channelsOn } from './channels.ts';
import type { Db, Tx } from './db/db.ts';
import { PLAYER_TABLES, SETTER_TABLES } from './schema.ts';
import { spacesOn } from './spaces.ts';

/** A space's channels, less those known to be deleted. */
export const readLiveChannels = (db: Db, { platform, space }: SpaceKey) =>
  db
    .selectFrom('channels')
    .innerJoin('spaces', 'spaces.id', 'channels.spaceId')
    .select(['channels.id', 'channels.externalId'])
    .where('platform', '=', platform)
    .where('spaces.externalId', '=', space)
    .where('deletedAt', 'is', null)
    .execute();

/** Marks as removed each server that has only the commands, and has used none for `silenceMs`. */
export async function markSilentServers(tx: Tx, now: number, silenceMs: number): Promise<void> {
  const servers = tx.updateTable('spaces').where('commandsOnly', '=', 1).where('removedAt', 'is', null);
  // Formats 1 and 2 stored no time of the last call, so there the silence is counted from now.
  await servers.set({ calledAt: now }).where('calledAt', 'is', null).execute();
  await servers
    .set((eb) => ({ removedAt: eb('calledAt', '+', silenceMs) }))
    .where('calledAt', '<=', now - silenceMs)
    .execute();
}

export async function nextRemovedSpace(db: Db, platform: string, removedBy: number): Promise<number | undefined> {
  const removed = spacesOn(db, platform).select('id').where('removedAt', '<=', removedBy);
  return (await removed.orderBy('removedAt').limit(1).executeTakeFirst())?.id;
}

export async function nextDeletedChannel(db: Db, platform: string, deletedBy: number): Promise<number | undefined> {
  const deleted = channelsOn(db, platform).select('id').where('deletedAt', '<=', deletedBy);
  return (await deleted.orderBy('deletedAt').limit(1).executeTakeFirst())?.id;
}

/** Deletes part of one of the space's channels, or the space once it has none. */
export async function shrinkRemovedSpace(tx: Tx, id: number): Promise<void> {
  const removed = tx.selectFrom('spaces').select('id').where('id', '=', id).where('removedAt', 'is not', null);
  if (!(await removed.forNoKeyUpdate().executeTakeFirst())) return;
  const channel = await tx.selectFrom('channels').select('id').where('spaceId', '=', id).limit(1).executeTakeFirst();
  if (channel) await shrinkChannel(tx, channel.id);
  else await tx.deleteFrom('spaces').where('id', '=', id).execute();
}

/** Deletes part of the channel. With its last part go the players who were known only there. */
export async function shrinkDeletedChannel(tx: Tx, id: number): Promise<void> {
  const deleted = tx.selectFrom('channels').select('spaceId').where('id', '=', id).where('deletedAt', 'is not', null);
  const channel = await deleted.forNoKeyUpdate().executeTakeFirst();
  if (channel && (await shrinkChannel(tx, id)) === 'gone') await deleteUnusedPlayers(tx, channel.spaceId);
}

/** Deletes one puzzle; or else the sums of one week, month or season; or else the channel. */
async function shrinkChannel(tx: Tx, id: number): Promise<'smaller' | 'gone'> {
  const puzzle = tx.selectFrom('puzzles').select('id').where('channelId', '=', id).limit(1);
  const span = tx.selectFrom('spans').select('name').where('channelId', '=', id).limit(1);
  const parts = [
    tx.deleteFrom('puzzles').where('id', '=', puzzle),
    tx.deleteFrom('spans').where('channelId', '=', id).where('name', '=', span),
  ];
  for (const part of parts) {
    if ((await part.executeTakeFirstOrThrow()).numDeletedRows > 0n) return 'smaller';
  }
  await tx.updateTable('channels').set({ movedTo: null }).where('movedTo', '=', id).execute();
  await tx.deleteFrom('channels').where('id', '=', id).execute();
  return 'gone';
}

/** The columns that give a channel a reason to know a player. Every other row of a player's depends on a score. */
const USES_OF_PLAYER = [
  ...['scores', 'exclusions', ...Object.keys(PLAYER_TABLES)].map((table) => ({ table, column: 'playerId' })),
  ...SETTER_TABLES.map((table) => ({ table, column: 'setBy' })),
  { table: 'puzzles', column: 'ownerId' },
];

async function deleteUnusedPlayers(tx: Tx, spaceId: number): Promise<void> {
  const unused = USES_OF_PLAYER.map(
    ({ table, column }) => sql`not exists (select 1 from ${sql.table(table)} where ${sql.ref(column)} = players.id)`,
  );
  const isUnused = sql<boolean>`"spaceId" = ${spaceId} and ${sql.join(unused, sql` and `)}`;
  // Locking first waits for any first guess that is being saved, and the deletion then sees its score.
  await tx.selectFrom('players').select('id').where(isUnused).orderBy('id').forUpdate().execute();
  await tx.deleteFrom('players').where(isUnused).execute();
}
