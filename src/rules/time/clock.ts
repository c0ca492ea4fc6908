// Handles a stored puzzle that lies in the future. Either the clock was fast and has been corrected, or it is slow
// now. Play goes on in both cases, but the puzzle gets new dates only if the clock was probably fast.

import { type PuzzleHeading, wasSettledEarly } from '../puzzle.ts';
import { type Schedule, type Slot, slotAt } from './calendar.ts';

export const CLOCK_WENT_BACK = "The clock has gone back, so check this machine's time";

/** A puzzle that opened early by less than this keeps its day, and just stays open for longer. */
const HARMLESS_MS = 12 * 3_600_000;
/** The most puzzles that a fast clock is assumed to open before somebody notices. */
const MOST_PUZZLES_UNNOTICED = 7;

/** The last of a channel's dailies to open by some time, and the first to open after it. */
export interface DailiesAround {
  before?: PuzzleHeading;
  after?: PuzzleHeading;
}

/** Tells a clock that was fast, and so left a gap in the dailies, from one that is slow now and left none. */
export function wasOpenedByFastClock(latest: PuzzleHeading, { before, after }: DailiesAround, now: number): boolean {
  if (!after || latest.opensAt - now <= HARMLESS_MS) return false;
  return before ? after.opensAt > before.closesAt : latest.number <= MOST_PUZZLES_UNNOTICED;
}

/** The slot for the daily that follows `last` and is first needed at `time`. */
export function slotAfter(last: PuzzleHeading | undefined, schedule: Schedule, time: number, now: number): Slot {
  // A weekly game that is set up on a Thursday should not open with last Friday's date.
  if (!last) return { ...slotAt(schedule, time), day: slotAt({ ...schedule, days: 'daily' }, time).day };
  if (!wasSettledEarly(last, now)) return slotAt(schedule, time, last.closesAt);
  return slotAt(schedule, last.closesAt - now <= HARMLESS_MS ? last.closesAt : now);
}
