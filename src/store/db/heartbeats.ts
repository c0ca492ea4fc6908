// A bot on PostgreSQL records every few seconds that it is running. It cannot hold a lock instead: a pooler loses it.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Db } from './db.ts';

const BEAT_MS = 2000;
/** A bot that has been silent for this long is taken to have died. */
export const DEAD_AFTER_SECONDS = 10;

const NOW = sql<number>`(extract(epoch from now()) * 1000)::bigint`;
const DEAD_BEFORE = sql<number>`${NOW} - ${sql.lit(DEAD_AFTER_SECONDS * 1000)}`;

/** Starts a heartbeat, and returns the database with a `close` that also stops the heartbeat. */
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
  // A failed beat is ignored, because the bot's other queries already log an outage.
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
