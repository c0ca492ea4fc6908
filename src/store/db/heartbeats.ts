// A bot on PostgreSQL says every few seconds that it is running. A lock could not show that through a pooler.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Db } from './db.ts';

const BEAT_MS = 2000;
/** A bot that has been silent for this long is taken to have died. */
export const DEAD_AFTER_SECONDS = 10;

const NOW = sql<number>`(extract(epoch from now()) * 1000)::bigint`;
const DEAD_BEFORE = sql<number>`${NOW} - ${sql.lit(DEAD_AFTER_SECONDS * 1000)}`;

/** The same database, with a heartbeat that lasts until it is closed. */
export async function withHeartbeat(db: Database): Promise<Database> {
  const process = randomUUID();
  const beat = () =>
    db.read
      .insertInto('heartbeats')
      .values({ process, at: NOW })
      .onConflict((conflict) => conflict.column('process').doUpdateSet({ at: NOW }))
      .execute();

  await db.read.deleteFrom('heartbeats').where('at', '<', DEAD_BEFORE).execute();
  await beat();
  // Every other query reports an outage, so a beat that fails need not.
  let lastBeat: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    lastBeat ??= Promise.allSettled([beat()]).then(() => (lastBeat = undefined));
  }, BEAT_MS).unref();

  return {
    ...db,
    async close() {
      clearInterval(timer);
      await lastBeat;
      await Promise.allSettled([db.read.deleteFrom('heartbeats').where('process', '=', process).execute()]);
      await db.close();
    },
  };
}

export const hasLiveBot = async (db: Db): Promise<boolean> =>
  (await db.selectFrom('heartbeats').select('at').where('at', '>=', DEAD_BEFORE).execute()).length > 0;
