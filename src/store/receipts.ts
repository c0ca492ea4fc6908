// A call that changes anything leaves a receipt in the same commit, so that a second delivery can be told from a first.
import type { Tx } from './schema.ts';

/** As long as a platform would still take an answer to the call. */
const KEPT_FOR_MS = 15 * 60_000;

/** False if the call already has one. */
export async function insertReceipt(tx: Tx, callId: string, at: number): Promise<boolean> {
  const row = await tx
    .insertInto('receipts')
    .values({ callId, at })
    .onConflict((conflict) => conflict.doNothing())
    .returning('at')
    .executeTakeFirst();
  return row !== undefined;
}

export async function deleteOldReceipts(tx: Tx, now: number): Promise<void> {
  await tx
    .deleteFrom('receipts')
    .where((eb) => eb.or([eb('at', '<', now - KEPT_FOR_MS), eb('at', '>', now + KEPT_FOR_MS)]))
    .execute();
}
