// Who has asked for reminders. Each that is sent is a post.
import { sql } from 'kysely';
import { onPlatform } from '../../../store/channels.ts';
import type { Db, Tx } from '../../../store/db/db.ts';
import { keepPlayers, prepared } from '../../../store/db/sql.ts';
import { AT_ONCE } from '../../../store/posts.ts';
import { IS_UNSETTLED } from '../../../store/puzzles.ts';
import type { Reminder } from './rules.ts';

export interface ReminderKey {
  channelId: number;
  playerId: number;
}

const byKey = (db: Db, { channelId, playerId }: ReminderKey) =>
  db
    .selectFrom('reminders')
    .select(['time', 'zone', 'state', 'dueAt', 'lastDay', 'lastNumber', 'unplayed'])
    .where('channelId', '=', channelId)
    .where('playerId', '=', playerId);

export const readReminder = (db: Db, key: ReminderKey): Promise<Reminder | undefined> =>
  byKey(db, key).executeTakeFirst();

/** The player comes first, as in a `forget`. */
export async function lockReminder(tx: Tx, key: ReminderKey): Promise<Reminder | undefined> {
  await sql`select id from players where id = ${key.playerId} ${keepPlayers(tx)}`.execute(tx);
  return byKey(tx, key).forNoKeyUpdate().executeTakeFirst();
}

export async function writeReminder(tx: Tx, { channelId, playerId }: ReminderKey, reminder: Reminder): Promise<void> {
  await tx
    .insertInto('reminders')
    .values({ ...reminder, channelId, playerId })
    .onConflict((conflict) => conflict.columns(['channelId', 'playerId']).doUpdateSet(reminder))
    .execute();
}

/** Only if it is in one of the states given, so that a player's own change stands. */
export async function updateReminder(tx: Tx, key: ReminderKey, from: Reminder['state'][], changes: Partial<Reminder>) {
  await tx
    .updateTable('reminders')
    .set(changes)
    .where('channelId', '=', key.channelId)
    .where('playerId', '=', key.playerId)
    .where('state', 'in', from)
    .execute();
}

/** For all of a player's reminders, since a person has one direct channel with the bot. */
export async function setDirectChannel(tx: Tx, playerId: number, directChannel: string | null): Promise<void> {
  await tx.updateTable('reminders').set({ directChannel }).where('playerId', '=', playerId).execute();
}

/** Of a person's reminder in a puzzle's channel, if they have one there. */
export const findReminderKey = (db: Db, platform: string, person: string, puzzleId: number) =>
  db
    .selectFrom('reminders')
    .innerJoin('players', 'players.id', 'reminders.playerId')
    .select(['channelId', 'playerId'])
    .where('channelId', 'in', db.selectFrom('puzzles').select('channelId').where('id', '=', puzzleId))
    .where('externalId', '=', person)
    .where(onPlatform('reminders.channelId', platform))
    .executeTakeFirst();

const due = prepared((db, platform: string, now: number) =>
  db
    .selectFrom('reminders')
    .select(['channelId', 'playerId'])
    .where(sql<boolean>`state = 'on'`)
    .where('dueAt', '<=', now)
    .where(onPlatform('reminders.channelId', platform))
    .orderBy('dueAt')
    .limit(sql.lit(1))
    .forNoKeyUpdate()
    .skipLocked(),
);

/** The one that has waited longest, locked if `db` is a transaction. */
export const nextDueReminder = async (db: Db, platform: string, now: number): Promise<ReminderKey | undefined> =>
  (await due(db, platform, now))[0];

/** Not if it is switched off, the bot has been removed, the channel has been deleted, or another workspace's game has gone on in its place. */
export async function canBePlayed(db: Db, channelId: number): Promise<boolean> {
  const row = await db
    .selectFrom('channels')
    .innerJoin('spaces', 'spaces.id', 'channels.spaceId')
    .select(['removedAt', 'deletedAt', 'setAside', 'game'])
    .where('channels.id', '=', channelId)
    .executeTakeFirst();
  return row?.removedAt === null && row.deletedAt === null && row.setAside === 0 && row.game === 'on';
}

async function queueDirectPost(
  tx: Tx,
  kind: 'reminder' | 'greeting',
  puzzleId: number,
  playerId: number,
  dueAt: number,
) {
  await tx
    .insertInto('posts')
    .values({ puzzleId, kind, sequence: playerId, playerId, state: 'pending', changes: 1, dueAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const queueReminder = (tx: Tx, puzzleId: number, playerId: number, dueAt: number): Promise<void> =>
  queueDirectPost(tx, 'reminder', puzzleId, playerId, dueAt);

/** Takes the place of an earlier greeting for the same puzzle, which may have been refused. */
export async function queueGreeting(tx: Tx, puzzleId: number, playerId: number): Promise<void> {
  await tx
    .deleteFrom('posts')
    .where((eb) => eb.and({ puzzleId, kind: 'greeting', sequence: playerId }))
    .execute();
  await queueDirectPost(tx, 'greeting', puzzleId, playerId, AT_ONCE);
}

/** Forgets who was reminded of puzzles that are over, and reminders that are off once the next would have been due. */
export async function deleteOldReminders(tx: Tx, now: number): Promise<void> {
  const unsettled = tx.selectFrom('puzzles').select('id').where(IS_UNSETTLED);
  await tx.deleteFrom('posts').where('playerId', 'is not', null).where('puzzleId', 'not in', unsettled).execute();
  await tx.deleteFrom('reminders').where('state', '=', 'off').where('dueAt', '<', now).execute();
}

/** Only a clock that was running fast leaves one due so far off. */
export async function releaseReminders(tx: Tx, beyond: number, now: number): Promise<void> {
  await tx.updateTable('reminders').set({ dueAt: now }).where('dueAt', '>', beyond).execute();
}
