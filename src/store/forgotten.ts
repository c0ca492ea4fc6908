// Deleting a person. All that outlives it is a count of their hints in an open puzzle, under a keyed hash of their id.
import { createHmac, randomBytes } from 'node:crypto';
import type { SpaceKey } from '../rules/channel.ts';
import type { Player } from './players.ts';
import { type Db, splitWords, type Tx } from './schema.ts';
import { prepared } from './sql.ts';

const hashOf = (key: string | null, externalId: string) =>
  createHmac('sha256', key ?? '')
    .update(externalId)
    .digest('hex');

/** A person is a player in each space where they have played. */
const playersOf = (db: Db, platform: string, externalId: string) =>
  db
    .selectFrom('players')
    .innerJoin('spaces', 'spaces.id', 'players.spaceId')
    .where('spaces.platform', '=', platform)
    .where('players.externalId', '=', externalId);

/** A person's entries in unsettled puzzles: wherever they have found a word or taken a hint. */
const unsettledEntries = (db: Db, platform: string, externalId: string) =>
  playersOf(db, platform, externalId)
    .innerJoin('scores', 'scores.playerId', 'players.id')
    .innerJoin('puzzles', 'puzzles.id', 'scores.puzzleId')
    .where('puzzles.settled', '=', 0);

export const readUnsettledPlayed = (db: Db, platform: string, externalId: string) =>
  unsettledEntries(db, platform, externalId).select(['channelId', 'closesAt']).execute();

/** Deletes a person from every space on a platform. Returns the unsettled puzzles that they had played. */
export async function deletePerson(tx: Tx, platform: string, externalId: string): Promise<number[]> {
  const players = playersOf(tx, platform, externalId);
  await tx
    .updateTable('spaces')
    .set({ hashKey: randomBytes(32).toString('hex') })
    .where('id', 'in', players.select('spaces.id'))
    .where('hashKey', 'is', null)
    .execute();
  await tx
    .updateTable('channels')
    .set({ host: null })
    .where('spaceId', 'in', players.select('spaces.id'))
    .where('host', '=', externalId)
    .execute();

  // This waits for their moves in progress, so that the next statement sees every hint.
  const locked = await players.select('players.id').orderBy('players.id').forUpdate('players').execute();
  if (locked.length === 0) return [];
  const ids = locked.map(({ id }) => id);
  const entries = await unsettledEntries(tx, platform, externalId)
    .where('players.id', 'in', ids)
    .select(['puzzleId', 'ownerId', 'hints', 'forgottenHints', 'hashKey'])
    .execute();
  for (const { puzzleId, ownerId, hints, forgottenHints, hashKey } of entries) {
    const taken = forgottenHints + splitWords(hints).length;
    // A practice is deleted with its owner.
    if (taken === 0 || ownerId !== null) continue;
    await tx
      .insertInto('forgotten')
      .values({ puzzleId, hash: hashOf(hashKey, externalId), hints: taken })
      .execute();
  }
  await tx.deleteFrom('players').where('id', 'in', ids).execute();
  return entries.map(({ puzzleId }) => puzzleId);
}

const forgottenIn = prepared((db, platform: string, space: string) =>
  db
    .selectFrom('forgotten')
    // SQLite keeps cross joins in the order written, so it starts from this table, which is all but empty.
    .crossJoin('puzzles')
    .crossJoin('channels')
    .crossJoin('spaces')
    .whereRef('puzzles.id', '=', 'forgotten.puzzleId')
    .whereRef('channels.id', '=', 'puzzles.channelId')
    .whereRef('spaces.id', '=', 'channels.spaceId')
    .where('spaces.platform', '=', platform)
    .where('spaces.externalId', '=', space)
    .select(['puzzleId', 'hash', 'hints', 'hashKey']),
);

/** Charges players who have come back with the hints that they took before they were forgotten. */
export async function restoreHints(tx: Tx, { platform, space }: SpaceKey, players: Player[]): Promise<void> {
  for (const { puzzleId, hash, hints, hashKey } of await forgottenIn(tx, platform, space)) {
    const player = players.find(({ externalId }) => hashOf(hashKey, externalId) === hash);
    if (!player) continue;
    await tx.deleteFrom('forgotten').where('puzzleId', '=', puzzleId).where('hash', '=', hash).execute();
    await tx.insertInto('scores').values({ puzzleId, playerId: player.id, points: 0, forgottenHints: hints }).execute();
  }
}

export async function deleteForgotten(tx: Tx, puzzleId: number): Promise<void> {
  await tx.deleteFrom('forgotten').where('puzzleId', '=', puzzleId).execute();
}
