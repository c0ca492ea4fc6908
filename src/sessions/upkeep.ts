// Keeping what is stored in step with the operator's settings and the machine's clock.
import { closeOnSchedule } from '../rules/calendar.ts';
import { scheduleOf } from '../rules/channel.ts';
import { lockChannel, readChannelsDueAfter } from '../store/channels.ts';
import { markPostsStale, releaseWaits } from '../store/posts.ts';
import { moveSharedClose, readChannelsAhead, readDefaultCloses } from '../store/puzzles.ts';
import { deleteOldReceipts } from '../store/receipts.ts';
import type { Dailies } from './dailies.ts';
import type { Parts } from './parts.ts';
import { reschedule } from './posts.ts';

const HOUR = 3_600_000;
/** Longer than any lease or backoff. */
const LONGEST_WAIT_MS = HOUR;
/** Longer than any schedule leaves a puzzle open. */
const LONGEST_PUZZLE_MS = 9 * 24 * HOUR;

export async function followDefaults({ db, now, defaults }: Parts, platform: string): Promise<void> {
  for (const close of await readDefaultCloses(db.read, platform, now())) {
    const closesAt = closeOnSchedule(close.closesAt, scheduleOf(close, defaults), now());
    if (closesAt === close.closesAt) continue;
    await db.write(async (tx) => markPostsStale(tx, await moveSharedClose(tx, platform, now(), close, closesAt)));
  }
}

export async function tidy({ db, now }: Parts, dailies: Dailies, platform: string): Promise<void> {
  const openedEarly = await readChannelsAhead(db.read, platform, now());
  const dueTooLate = await readChannelsDueAfter(db.read, platform, now() + LONGEST_PUZZLE_MS);
  for (const channelId of new Set([...openedEarly, ...dueTooLate])) {
    // Asking for a channel's daily is what brings it back to the present.
    await dailies.open(channelId);
    await db.write(async (tx) => reschedule(tx, await lockChannel(tx, channelId)));
  }
  await db.write((tx) => releaseWaits(tx, now() + LONGEST_WAIT_MS, now()));
  await db.write((tx) => deleteOldReceipts(tx, now()));
}
