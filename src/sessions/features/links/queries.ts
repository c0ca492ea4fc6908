// Only a hash of each token is stored, so nobody can make a working link or cookie from the database or a backup.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db, Tx } from '../../../store/db/db.ts';
import { given, isAmong, prepared } from '../../../store/db/sql.ts';
import type { Row } from '../../../store/schema.ts';
import {
  type NoteQueries,
  type SeatKey,
  type SeatRow,
  type StoredSeat,
  seatColumns,
  storedSeatFrom,
} from '../../../store/seats.ts';
import { CHECK_EVERY_MS, type Credential, MOST_KEPT, SIGN_IN_MS, secretOf } from './rules.ts';

export type Link = Omit<Row<'links'>, 'hash'>;
type Owner = Pick<Link, 'channelId' | 'playerId'>;

const hashOf = (credential: Credential) => createHash('sha256').update(secretOf(credential)).digest('base64url');

/** Stores a link or a browser's sign-in, and deletes the player's oldest of that kind if they now have too many. */
export async function insertLink(tx: Tx, credential: Credential, link: Link): Promise<void> {
  const { channelId, playerId, kind } = link;
  const isTheirs = sql<boolean>`"playerId" = ${playerId} and "channelId" = ${channelId} and kind = ${kind}`;
  const newest = tx.selectFrom('links').select('hash').where(isTheirs).orderBy('createdAt', 'desc');
  const kept = newest.limit(MOST_KEPT - 1);
  await tx.deleteFrom('links').where(isTheirs).where('hash', 'not in', kept).execute();
  const row = { ...link, hash: hashOf(credential) };
  await tx.insertInto('links').values(row).execute();
}

/**
 * Reads a credential's row, and keeps it from being ended before the commit. A move or a removal locks the channel
 * before it deletes rows, and a reset or a `forget` locks the player, so each also sees any row that is added here.
 */
export async function lockLink(tx: Tx, credential: Credential, { channelId, playerId }: Owner) {
  await tx.selectFrom('channels').select('id').where('id', '=', channelId).forShare().execute();
  await tx.selectFrom('players').select('id').where('id', '=', playerId).forNoKeyUpdate().execute();
  return tx.selectFrom('links').selectAll().where('hash', '=', hashOf(credential)).executeTakeFirst();
}

/** Returns false if the browser's sign-in has ended. A null name keeps the stored name. */
export async function renameChannel(tx: Tx, browser: Credential, name: string | null): Promise<boolean> {
  const row = tx.updateTable('links').where('hash', '=', hashOf(browser));
  const renamed = await row.set({ channelName: sql`coalesce(${name}, "channelName")` }).executeTakeFirst();
  return renamed.numUpdatedRows > 0n;
}

export interface LinkedSeat extends Pick<Link, 'expiresAt' | 'channelName'> {
  key: SeatKey;
  seat: StoredSeat;
}

const linkedSeats = (notes: NoteQueries) =>
  prepared(
    (db, hashes: string[]) => sql<SeatRow & SeatKey & Pick<Row<'links'>, 'hash' | 'expiresAt' | 'channelName'>>`
    select hash, "expiresAt", "channelName", ${seatColumns(db, notes)}, "externalId" as channel,
      (select platform from spaces where id = "spaceId") as platform,
      (select "externalId" from spaces where id = "spaceId") as space,
      (select "externalId" from players where id = "playerId") as person
    from links as seat cross join channels
    where ${isAmong(db, 'hash', hashes)} and channels.id = seat."channelId" and "setAside" = 0`,
  );

/** Makes a function that reads the credentials' seats in one query, and returns them in the same order. */
export function linkedSeatReader(notes: NoteQueries) {
  // Only a call from chat needs `CHAT_NOTE`, so a page's polls do not pay for it.
  const readRows = linkedSeats((db) => {
    const { links: _, ...others } = notes(db);
    return others;
  });
  return async (db: Db, credentials: Credential[]): Promise<(LinkedSeat | undefined)[]> => {
    const hashes = credentials.map(hashOf);
    const found = new Map<string, LinkedSeat>();
    for (const row of await readRows(db, hashes)) {
      const { hash, expiresAt, channelName, platform, space, channel, person } = row;
      found.set(hash, { key: { platform, space, channel, person }, seat: storedSeatFrom(row), expiresAt, channelName });
    }
    return hashes.map((hash) => found.get(hash));
  };
}

/** The latest `chattedAt` and `expiresAt` of the player's rows in the channel, with a space between them. */
export const CHAT_NOTE = sql<string>`select max("chattedAt") || ' ' || max("expiresAt") from links
  where "playerId" = seat."playerId" and "channelId" = seat."channelId"`;

/** Records that players have used chat, which also shows that they have not left. An expired row stays expired. */
export async function recordChat(tx: Tx, owners: Owner[], at: number): Promise<void> {
  const listed = given(tx, JSON.stringify(owners), { playerId: 'bigint', channelId: 'bigint' });
  const live = tx
    .selectFrom('links')
    .select('hash')
    .where(sql<boolean>`("playerId", "channelId") in (select "playerId", "channelId" from ${listed})`)
    .where('expiresAt', '>', at)
    .where('chattedAt', '<', at)
    // A command must not wait for rows that are being deleted.
    .forNoKeyUpdate()
    .skipLocked();
  const expiresAt = sql<number>`case kind when 'browser' then ${at + SIGN_IN_MS} else "expiresAt" end`;
  const changes = { chattedAt: at, checkAt: at + CHECK_EVERY_MS, expiresAt };
  await tx.updateTable('links').set(changes).where('hash', 'in', live).execute();
}

/** Deletes the player's links in a channel, and the sign-ins of these browsers. */
export async function deleteSignIns(tx: Tx, { channelId, playerId }: Owner, browsers: Credential[]): Promise<void> {
  await tx
    .deleteFrom('links')
    .where('playerId', '=', playerId)
    .where('channelId', '=', channelId)
    .where((eb) => eb.or([eb('kind', '=', 'link'), ...browsers.map((browser) => eb('hash', '=', hashOf(browser)))]))
    .execute();
}

export async function deleteLinks(tx: Tx, where: { channelId: number } | { spaceId: number }): Promise<void> {
  const channels = tx
    .selectFrom('channels')
    .select('id')
    .where((eb) => ('spaceId' in where ? eb('spaceId', '=', where.spaceId) : eb('id', '=', where.channelId)));
  // This lock waits for any browser that is signing in: see `lockLink`.
  await channels.orderBy('id').forNoKeyUpdate().execute();
  await tx.deleteFrom('links').where('channelId', 'in', channels).execute();
}

export async function deleteExpiredLinks(tx: Tx, now: number): Promise<void> {
  await tx.deleteFrom('links').where('expiresAt', '<=', now).execute();
}
