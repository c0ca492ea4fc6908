import type { Db, Row } from './schema.ts';

export type Totals = Row<'totals'>;

const ofChannel = (db: Db, channelId: number) => db.selectFrom('totals').selectAll().where('channelId', '=', channelId);

export const readTotals = (db: Db, channelId: number, playerId: number): Promise<Totals | undefined> =>
  ofChannel(db, channelId).where('playerId', '=', playerId).executeTakeFirst();

export const readAllTotals = (db: Db, channelId: number): Promise<Totals[]> => ofChannel(db, channelId).execute();

export async function writeTotals(tx: Db, totals: Totals): Promise<void> {
  await tx
    .insertInto('totals')
    .values(totals)
    .onConflict((conflict) => conflict.columns(['channelId', 'playerId']).doUpdateSet(totals))
    .execute();
}

/** Ends the streak of everyone who did not play the puzzle with this number. */
export async function endStreaks(tx: Db, channelId: number, number: number): Promise<void> {
  await tx
    .updateTable('totals')
    .set({ streak: 0 })
    .where('channelId', '=', channelId)
    .where('through', '<', number)
    .where('streak', '>', 0)
    .execute();
}
