import type { Db } from './schema.ts';

export async function readAllowed(db: Db, channelId: number): Promise<string[]> {
  const rows = await db.selectFrom('allowed').select('word').where('channelId', '=', channelId).execute();
  return rows.map(({ word }) => word).sort();
}

export async function insertAllowed(tx: Db, channelId: number, word: string): Promise<void> {
  await tx
    .insertInto('allowed')
    .values({ channelId, word })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Whether the word was there. */
export async function deleteAllowed(tx: Db, channelId: number, word: string): Promise<boolean> {
  const deletion = tx.deleteFrom('allowed').where('channelId', '=', channelId).where('word', '=', word);
  return (await deletion.executeTakeFirst()).numDeletedRows > 0n;
}
