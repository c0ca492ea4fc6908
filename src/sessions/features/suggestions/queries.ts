import { DAY_MS } from '../../../rules/time/retention.ts';
import type { Db, Tx } from '../../../store/db/db.ts';
import type { Row } from '../../../store/schema.ts';
import { SUGGESTION_DAYS } from './rules.ts';

const inChannel = (db: Db, channelId: number) => db.selectFrom('suggestions').where('channelId', '=', channelId);

export const readOwnSuggestions = (db: Db, channelId: number, playerId: number) =>
  inChannel(db, channelId).select(['word', 'puzzleId']).where('playerId', '=', playerId).execute();

export async function writeSuggestion(tx: Tx, suggestion: Row<'suggestions'>): Promise<void> {
  const { puzzleId, at } = suggestion;
  await tx
    .insertInto('suggestions')
    .values(suggestion)
    .onConflict((conflict) => conflict.columns(['channelId', 'playerId', 'word']).doUpdateSet({ puzzleId, at }))
    .execute();
}

/** Reads each suggested word with how many players asked for it: the most asked for first, and then the latest. */
export const countSuggestions = (db: Db, channelId: number) =>
  inChannel(db, channelId)
    .select((eb) => ['word', eb.fn.countAll<number>().as('players')])
    .groupBy('word')
    .orderBy('players', 'desc')
    .orderBy((eb) => eb.fn.max('at'), 'desc')
    .orderBy('word')
    .execute();

export const readSuggesters = (db: Db, channelId: number, word: string) =>
  inChannel(db, channelId).select(['puzzleId', 'playerId']).where('word', '=', word).execute();

/** Returns whether anybody had suggested the word. */
export async function deleteSuggestions(tx: Tx, channelId: number, word: string): Promise<boolean> {
  const deletion = tx.deleteFrom('suggestions').where('channelId', '=', channelId).where('word', '=', word);
  return (await deletion.executeTakeFirst()).numDeletedRows > 0n;
}

export async function deleteOldSuggestions(tx: Tx, now: number): Promise<void> {
  await tx
    .deleteFrom('suggestions')
    .where('at', '<', now - SUGGESTION_DAYS * DAY_MS)
    .execute();
}
