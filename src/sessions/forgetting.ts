import { setTimeout as sleep } from 'node:timers/promises';
import { GRACE_MS } from '../rules/puzzle.ts';
import { deletePerson, readUnsettledPlayed } from '../store/forgotten.ts';
import { markPostsStale } from '../store/posts.ts';
import { type Seat, writeOnce } from './calls.ts';
import type { Parts } from './parts.ts';
import { settleDue } from './settling.ts';

/** A timer may fire a moment before the clock has moved as far. */
const TIMER_SLACK_MS = 20;

export async function forget(parts: Parts, seat: Seat): Promise<void> {
  const [{ platform }, { id }] = [seat.place, seat.person];
  // A puzzle that has closed is settled with them in it, or their going would promote somebody.
  for (const { channelId, closesAt } of await readUnsettledPlayed(parts.db.read, platform, id)) {
    const sinceClose = parts.now() - closesAt;
    if (sinceClose < 0) continue;
    if (sinceClose < GRACE_MS) await sleep(GRACE_MS - sinceClose + TIMER_SLACK_MS);
    await settleDue(parts, channelId);
  }
  await writeOnce(parts, seat, async (tx) => markPostsStale(tx, await deletePerson(tx, platform, id)));
}
