import type { Updateable } from 'kysely';
import type { SpaceKey } from '../rules/channel.ts';
import type { Db, Tx } from './db.ts';
import type { Schema } from './schema.ts';

/** Creates the space if it is new, and locks it. It sets no key column, since that lock would block inserts that refer to it. */
export const upsertSpace = (tx: Tx, { platform, space }: SpaceKey, fields?: Updateable<Schema['spaces']>) =>
  tx
    .insertInto('spaces')
    .values({ ...fields, platform, externalId: space })
    .onConflict((conflict) =>
      conflict
        .columns(['platform', 'externalId'])
        .doUpdateSet((eb) => ({ editAfter: eb.ref('spaces.editAfter'), ...fields })),
    )
    .returning(['id', 'removedAt'])
    .executeTakeFirstOrThrow();

export const readSpace = (db: Db, { platform, space }: SpaceKey) =>
  db
    .selectFrom('spaces')
    .select(['installation', 'organisation', 'commandsOnly'])
    .where('platform', '=', platform)
    .where('externalId', '=', space)
    .executeTakeFirst();

export async function readLatestInstalled(db: Db, platform: string, most: number): Promise<string[]> {
  const rows = await db
    .selectFrom('spaces')
    .select('externalId')
    .where('platform', '=', platform)
    .where('installation', 'is not', null)
    .orderBy('installedAt', 'desc')
    .limit(most)
    .execute();
  return rows.map(({ externalId }) => externalId);
}

export const readSpaces = (db: Db, platform: string) =>
  db
    .selectFrom('spaces')
    .select(['externalId', 'removedAt', 'commandsOnly'])
    .where('platform', '=', platform)
    .execute();

/** News of a removal can arrive after a reinstall, which it must not undo. Returns the id of a space that it marked. */
export async function markRemoved(tx: Tx, { platform, space }: SpaceKey, at: number): Promise<number | undefined> {
  const row = await tx
    .updateTable('spaces')
    .set({ removedAt: at, installation: null })
    .where('platform', '=', platform)
    .where('externalId', '=', space)
    .where('removedAt', 'is', null)
    .where((eb) => eb.or([eb('installedAt', 'is', null), eb('installedAt', '<=', at)]))
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

export async function nextRemovedSpace(db: Db, platform: string, removedBy: number): Promise<number | undefined> {
  const row = await db
    .selectFrom('spaces')
    .select('id')
    .where('removedAt', '<=', removedBy)
    .where('platform', '=', platform)
    .orderBy('removedAt')
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

/** Deletes a few of a removed space's puzzles, or the space once it has none: years of play in one go would stall guesses. */
export async function shrinkRemovedSpace(tx: Tx, id: number): Promise<void> {
  const removed = tx.selectFrom('spaces').select('id').where('id', '=', id).where('removedAt', 'is not', null);
  const channels = tx.selectFrom('channels').select('id').where('spaceId', 'in', removed);
  const few = tx.selectFrom('puzzles').select('id').where('channelId', 'in', channels).orderBy('id').limit(5);
  const { numDeletedRows } = await tx.deleteFrom('puzzles').where('id', 'in', few).executeTakeFirst();
  if (numDeletedRows === 0n) await tx.deleteFrom('spaces').where('id', 'in', removed).execute();
}

export async function holdSpaceEdits(tx: Tx, id: number, editAfter: number): Promise<void> {
  await tx.updateTable('spaces').set({ editAfter }).where('id', '=', id).execute();
}
