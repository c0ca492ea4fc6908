import { sql, type Updateable } from 'kysely';
import type { Db, Row, Schema } from './schema.ts';

export type Post = Row<'posts'>;
export type PostKey = Pick<Post, 'puzzleId' | 'kind' | 'sequence'>;

/** Returns the post's id, or nothing if it had been queued already. */
export async function queuePost(tx: Db, key: PostKey, dueAt: number): Promise<number | undefined> {
  const row = await tx
    .insertInto('posts')
    .values({ ...key, state: 'pending', changes: 1, dueAt })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return row?.id;
}

/** Latest first. */
export const readDailyPosts = (db: Db, puzzleId: number): Promise<Post[]> =>
  db
    .selectFrom('posts')
    .selectAll()
    .where('puzzleId', '=', puzzleId)
    .where('kind', '=', 'daily')
    .orderBy('sequence', 'desc')
    .execute();

const dailyPosts = (tx: Db, puzzleId: number) =>
  tx.updateTable('posts').where('puzzleId', '=', puzzleId).where('kind', '=', 'daily');

export async function markPostStale(tx: Db, puzzleId: number): Promise<void> {
  await dailyPosts(tx, puzzleId)
    .set((eb) => ({ changes: eb('changes', '+', 1) }))
    .where('state', 'in', ['pending', 'sending', 'sent'])
    .execute();
}

/** Also voids any claim on them. */
export async function endDailyPosts(tx: Db, puzzleId: number, states: Post['state'][]): Promise<void> {
  await dailyPosts(tx, puzzleId)
    .set((eb) => ({ state: 'ended', changes: 0, claim: eb('claim', '+', 1) }))
    .where('state', 'in', states)
    .execute();
}

/** Records which message a post of uncertain fate turned out to be, and has it brought up to date. */
export async function adoptPost(tx: Db, id: number, message: string, dueAt: number): Promise<void> {
  await tx
    .updateTable('posts')
    .set((eb) => ({ state: 'sent', message, changes: 1, dueAt, failures: 0, claim: eb('claim', '+', 1) }))
    .where('id', '=', id)
    .where('state', 'in', ['pending', 'sending', 'unknown'])
    .execute();
}

/**
 * Writes to a post if the caller's claim still stands, and says whether it did.
 * `shown` is how many changes the channel has now seen: any that came since are still owed.
 */
export async function updateClaimed(tx: Db, post: Post, fields: Updateable<Schema['posts']>, shown = 0) {
  const { numUpdatedRows } = await tx
    .updateTable('posts')
    .set((eb) => ({ changes: eb('changes', '-', shown), ...fields }))
    .where('id', '=', post.id)
    .where('claim', '=', post.claim)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Posts with work owed, longest waiting first, with where they go. */
const due = (db: Db, platform: string, now: number) =>
  db
    .selectFrom('posts')
    // SQLite keeps cross joins in the order written, so it starts from the index of posts that are due.
    .crossJoin('puzzles')
    .crossJoin('channels')
    .crossJoin('spaces')
    .whereRef('puzzles.id', '=', 'posts.puzzleId')
    .whereRef('channels.id', '=', 'puzzles.channelId')
    .whereRef('spaces.id', '=', 'channels.spaceId')
    .selectAll('posts')
    .select(['puzzles.channelId', 'channels.spaceId', 'channels.externalId as channel', 'spaces.externalId as space'])
    .where('posts.changes', '>', sql.lit(0))
    .where('posts.dueAt', '<=', now)
    .where('spaces.platform', '=', platform)
    .orderBy('posts.dueAt')
    .limit(1);

export type DuePost = Post & { channelId: number; spaceId: number; channel: string; space: string };

/** Locked if `db` is a transaction. */
export const nextDuePost = (db: Db, platform: string, now: number): Promise<DuePost | undefined> =>
  due(db, platform, now).where('posts.state', '!=', 'sent').forNoKeyUpdate('posts').skipLocked().executeTakeFirst();

/** Locked, with its channel and space, if `db` is a transaction. */
export const nextDueEdit = (db: Db, platform: string, now: number): Promise<DuePost | undefined> =>
  due(db, platform, now)
    .where('posts.state', '=', 'sent')
    .where('channels.editAfter', '<=', now)
    .where('spaces.editAfter', '<=', now)
    .forNoKeyUpdate(['posts', 'channels', 'spaces'])
    .skipLocked()
    .executeTakeFirst();
