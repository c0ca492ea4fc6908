import { DAY_MS } from '../../../rules/time/retention.ts';
import type { LockedChannel } from '../../../store/channels.ts';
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

/** Deletes a word's suggestions, and returns them. */
export const takeSuggestions = (tx: Tx, channel: LockedChannel, word: string) =>
  tx
    .deleteFrom('suggestions')
    .where('channelId', '=', channel.id)
    .where('word', '=', word)
    .returning(['puzzleId', 'playerId'])
    .execute();

export async function deleteOldSuggestions(tx: Tx, now: number): Promise<void> {
  await tx
    .deleteFrom('suggestions')
    .where('at', '<', now - SUGGESTION_DAYS * DAY_MS)
    .execute();
}
