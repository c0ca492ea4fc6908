// Only a hash of each token is stored, so nobody can make a working link from the database or a backup.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db, Tx } from '../../../store/db/db.ts';
import { isAmong, prepared } from '../../../store/db/sql.ts';
import type { Row } from '../../../store/schema.ts';
import {
  type NoteQueries,
  type SeatKey,
  type SeatRow,
  type StoredSeat,
  seatColumns,
  storedSeatFrom,
} from '../../../store/seats.ts';

const hashOf = (token: string) => createHash('sha256').update(token).digest('base64url');

export async function insertLink(tx: Tx, token: string, link: Omit<Row<'links'>, 'hash'>): Promise<void> {
  const row = { ...link, hash: hashOf(token) };
  await tx.insertInto('links').values(row).execute();
}

export interface LinkedSeat {
  key: SeatKey;
  seat: StoredSeat;
  expiresAt: number;
}

const linkedSeats = (notes: NoteQueries) =>
  prepared(
    (db, hashes: string[]) => sql<SeatRow & SeatKey & Pick<Row<'links'>, 'hash' | 'expiresAt'>>`
    select hash, "expiresAt", ${seatColumns(db, notes)}, "externalId" as channel,
      (select platform from spaces where id = "spaceId") as platform,
      (select "externalId" from spaces where id = "spaceId") as space,
      (select "externalId" from players where id = "playerId") as person
    from links as seat cross join channels
    where ${isAmong(db, 'hash', hashes)} and channels.id = seat."channelId" and "setAside" = 0`,
  );

/** Makes a function that reads the tokens' seats in one query, and returns them in the order of the tokens. */
export function linkedSeatReader(notes: NoteQueries) {
  const readRows = linkedSeats(notes);
  return async (db: Db, tokens: string[]): Promise<(LinkedSeat | undefined)[]> => {
    const hashes = tokens.map(hashOf);
    const found = new Map<string, LinkedSeat>();
    for (const row of await readRows(db, hashes)) {
      const { hash, expiresAt, platform, space, channel, person } = row;
      found.set(hash, { key: { platform, space, channel, person }, seat: storedSeatFrom(row), expiresAt });
    }
    return hashes.map((hash) => found.get(hash));
  };
}

export async function deleteLinks(tx: Tx, where: { channelId: number } | { spaceId: number }): Promise<void> {
  const channels = tx.selectFrom('channels').select('id');
  const ids = 'spaceId' in where ? channels.where('spaceId', '=', where.spaceId) : [where.channelId];
  await tx.deleteFrom('links').where('channelId', 'in', ids).execute();
}

export async function deleteExpiredLinks(tx: Tx, now: number): Promise<void> {
  await tx.deleteFrom('links').where('expiresAt', '<=', now).execute();
}
