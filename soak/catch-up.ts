// Gives the bots time to do all that has fallen due, before the clock leaps past the moment for it.
import { setTimeout as sleep } from 'node:timers/promises';
import { GRACE_MS } from '../src/rules/puzzle.ts';
import { LEASE_MS } from '../src/sessions/index.ts';
import type { Db } from '../src/store/db/db.ts';
import type { SharedClock } from '../test/support/child.ts';
import { type OwedPosts, readOwedPosts, readStoredPosts } from './check-posts.ts';
import type { Database } from './database.ts';

const LOOK_EVERY_MS = 100;
/** Over two of the bots' polls. Work that has not moved for this long is waiting for a retry, or for a dead process's claim to end. */
const STILL_MS = 1200;
const PATIENCE_MS = 45_000;

/** Returns the work that the bots have still not done, and the posts that the game owes at that moment. */
export async function catchUp(database: Database, clock: SharedClock): Promise<{ overdue: string[]; owed: OwedPosts }> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  let still = { work: '', since: 0 };
  for (; ; await sleep(LOOK_EVERY_MS)) {
    const now = clock.now();
    const { work, owed } = await database.read(async (db) => ({
      work: await readWork(db, now),
      owed: await readOwedPosts(db, now),
    }));
    if (work.length === 0 || performance.now() > giveUpAt) return { overdue: work.map(({ what }) => what), owed };
    if (JSON.stringify(work) !== still.work) still = { work: JSON.stringify(work), since: performance.now() };
    if (performance.now() - still.since > STILL_MS) clock.advanceTo(Math.min(...work.map(({ dueAt }) => dueAt)));
  }
}

/** A claim puts work off for a lease, so whatever is due that soon counts too. */
async function readWork(db: Db, now: number): Promise<{ what: string; dueAt: number }[]> {
  const soon = now + 2 * LEASE_MS;
  const channels = await db.selectFrom('channels').select(['id', 'dueAt']).where('dueAt', '<', soon).execute();
  const puzzles = await db
    .selectFrom('puzzles')
    .select(['id', 'claimedUntil'])
    .where('settled', '=', 0)
    .where('closesAt', '<', now - GRACE_MS)
    .execute();
  const reminders = await db
    .selectFrom('reminders')
    .select(['playerId', 'dueAt'])
    .where('state', '=', 'on')
    .where('dueAt', '<', soon)
    .execute();
  const posts = (await readStoredPosts(db)).filter(({ state }) => state === 'pending' || state === 'sending');
  return [
    ...channels.map(({ id, dueAt }) => ({ what: `Channel ${id} has no new puzzle`, dueAt: dueAt ?? now })),
    ...puzzles.map(({ id, claimedUntil }) => ({ what: `Puzzle ${id} was never settled`, dueAt: claimedUntil })),
    ...reminders.map(({ playerId, dueAt }) => ({ what: `The reminder of player ${playerId} is still due`, dueAt })),
    ...posts.map(({ name, state, dueAt }) => ({ what: `The post ${name} is still ${state}`, dueAt })),
  ];
}
