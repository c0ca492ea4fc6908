import type { Db } from './schema.ts';
import type { SpaceKey } from './spaces.ts';

export const upsertPlayer = (tx: Db, spaceId: number, externalId: string, name: string | undefined) =>
  tx
    .insertInto('players')
    .values({ spaceId, externalId, name })
    .onConflict((conflict) => conflict.columns(['spaceId', 'externalId']).doUpdateSet({ externalId, name }))
    .returning(['id', 'name'])
    .executeTakeFirstOrThrow();

/**
 * Never creates a player, so a name that arrives late cannot undo `forget`.
 * If the name is new, returns the unsettled puzzles whose keystone the player has found.
 */
export async function renamePlayer(tx: Db, { platform, space }: SpaceKey, externalId: string, name: string) {
  const spaceId = tx.selectFrom('spaces').select('id').where('platform', '=', platform).where('externalId', '=', space);
  const renamed = await tx
    .updateTable('players')
    .set({ name })
    .where('spaceId', '=', spaceId)
    .where('externalId', '=', externalId)
    .where('name', 'is distinct from', name)
    .returning('id')
    .executeTakeFirst();
  if (!renamed) return [];
  const found = await tx
    .selectFrom('scores')
    .innerJoin('puzzles', 'puzzles.id', 'scores.puzzleId')
    .innerJoin('finds', (join) =>
      join.onRef('finds.puzzleId', '=', 'scores.puzzleId').onRef('finds.playerId', '=', 'scores.playerId'),
    )
    .where('scores.playerId', '=', renamed.id)
    .where('puzzles.settled', '=', 0)
    .whereRef('finds.word', '=', 'puzzles.keystone')
    .select('puzzles.id')
    .execute();
  return found.map(({ id }) => id);
}

/** Deletes a person from every space on a platform. Returns the unsettled puzzles that they had played. */
export async function deletePerson(tx: Db, platform: string, externalId: string): Promise<number[]> {
  const rows = tx
    .selectFrom('players')
    .innerJoin('spaces', 'spaces.id', 'players.spaceId')
    .where('spaces.platform', '=', platform)
    .where('players.externalId', '=', externalId);
  const played = await rows
    .innerJoin('scores', 'scores.playerId', 'players.id')
    .innerJoin('puzzles', 'puzzles.id', 'scores.puzzleId')
    .where('puzzles.settled', '=', 0)
    .select('puzzles.id')
    .execute();
  await tx
    .updateTable('channels')
    .set({ host: null })
    .where('spaceId', 'in', rows.select('spaces.id'))
    .where('host', '=', externalId)
    .execute();
  await tx.deleteFrom('players').where('id', 'in', rows.select('players.id')).execute();
  return played.map(({ id }) => id);
}
