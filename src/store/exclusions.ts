// Who is left out of a channel's rankings. Their finds, results and sums stay as they are, and reads pass over them.
import { type RawBuilder, sql } from 'kysely';
import { excludedBy, UNPLACED } from '../rules/results.ts';
import type { LockedChannel } from './channels.ts';
import type { Db, Tx } from './db/db.ts';
import { prepared } from './db/sql.ts';

/** Of the player in a query's `playerId` column. */
export const isExcludedIn = (channelId: number | RawBuilder<unknown>): RawBuilder<boolean> =>
  sql`"playerId" in (select "playerId" from exclusions where "channelId" = ${channelId} and "playerId" is not null)`;

/** The same player, in the query's `puzzles`. */
export const IS_RANKED = sql<boolean>`"playerId" <> coalesce(puzzles."setBy", 0)
  and not ${isExcludedIn(sql`puzzles."channelId"`)}`;

/** The `id` of each player who is not. */
export const UNRANKED = sql`
  select "playerId" as id from exclusions where "channelId" = puzzles."channelId" union select puzzles."setBy"`;

/** Oldest first. One who has been forgotten has neither an id nor a name. */
export const readExclusions = prepared((db, channelId: number) =>
  db
    .selectFrom('exclusions')
    .leftJoin('players', 'players.id', 'exclusions.playerId')
    .select(['playerId', 'name', 'since'])
    .where('channelId', '=', channelId)
    .orderBy('exclusions.id'),
);

export const readExcluded = async (db: Db, channelId: number): Promise<Set<number>> =>
  excludedBy(await readExclusions(db, channelId));

export async function insertExclusion(tx: Tx, { id: channelId }: LockedChannel, playerId: number, since: number) {
  await tx.insertInto('exclusions').values({ channelId, playerId, since }).execute();
}

export async function deleteExclusion(tx: Tx, channel: LockedChannel, who: { playerId: number } | { hash: string }) {
  const deletion = tx.deleteFrom('exclusions').where('channelId', '=', channel.id);
  const { numDeletedRows } = await deletion.where((eb) => eb.and(who)).executeTakeFirst();
  return numDeletedRows > 0n;
}

/**
 * Before a player's results in these puzzles are deleted. Wherever the player is excluded, those whom they beat keep the
 * places that they have moved up to.
 */
export async function closeUpBehind(tx: Tx, playerId: number, puzzleIds: number[]): Promise<void> {
  const beaten = await tx
    .selectFrom('results')
    .innerJoin('puzzles', 'puzzles.id', 'puzzleId')
    .select(['puzzleId', 'points'])
    .where('playerId', '=', playerId)
    .where('puzzleId', 'in', puzzleIds)
    .where('place', '<>', UNPLACED)
    .where(isExcludedIn(sql`puzzles."channelId"`))
    .execute();
  for (const { puzzleId, points } of beaten) {
    await sql`update results set place = place - 1
      where "puzzleId" = ${puzzleId} and points < ${points} and place > 1`.execute(tx);
  }
}
