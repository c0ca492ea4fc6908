// When a player who has asked for reminders gets one.

import { lastChangeover, nextChangeover, type Schedule } from '../../../rules/time/calendar.ts';
import type { Row } from '../../../store/schema.ts';

/** A player's reminders end once they have ignored this many in a row. */
export const MOST_UNPLAYED = 7;
/** A reminder that is delayed by more than this is dropped, since it might wake its player in the night. */
const LATEST_MS = 4 * 3_600_000;

/** Why reminders ended automatically: the player stopped playing, or the platform refused a direct message. */
export type ReminderEnd = 'unplayed' | 'refused';

export type Reminder = Omit<Row<'reminders'>, 'channelId' | 'playerId'>;

export type ReminderTime = Pick<Reminder, 'time' | 'zone'>;

export interface ReminderView {
  number: number;
  closesAt: number;
  streak: number;
  /** No more reminders follow, unless the player plays. */
  isLast: boolean;
}

const everyDay = ({ time, zone }: ReminderTime): Schedule => ({ time, zone, days: 'daily' });

function nextDue(when: ReminderTime, lastDay: string | null, now: number): number {
  const next = nextChangeover(everyDay(when), now);
  return next.day === lastDay ? nextChangeover(everyDay(when), next.at).at : next.at;
}

/** Returns a reminder that is on at the chosen time. A new time never brings a second reminder on the same day. */
export function turnedOn(when: ReminderTime, before: Reminder | undefined, now: number): Reminder {
  const { lastDay = null, lastNumber = 0 } = before ?? {};
  return { ...when, state: 'on', dueAt: nextDue(when, lastDay, now), lastDay, lastNumber, unplayed: 0 };
}

export const dueNextDay = (reminder: Reminder, now: number): Reminder => ({
  ...reminder,
  dueAt: nextDue(reminder, reminder.lastDay, now),
});

export const isTooLateFor = (when: ReminderTime, now: number): boolean =>
  now - lastChangeover(everyDay(when), now).at > LATEST_MS;

/**
 * Decides whether a due reminder is sent, and reschedules it for its next day. `today` and `lastPlayed` are the
 * numbers of dailies. A puzzle that lasts a weekend gets only one reminder.
 */
export function fallDue(before: Reminder, today: number, lastPlayed: number, now: number) {
  const { day } = lastChangeover(everyDay(before), now);
  const unplayed = lastPlayed >= before.lastNumber ? 0 : before.unplayed;
  const reminder = { ...dueNextDay(before, now), unplayed };
  const isWanted = lastPlayed < today && before.lastNumber !== today && before.lastDay !== day;
  if (!isWanted || isTooLateFor(before, now)) return { reminder, sends: false };
  if (unplayed >= MOST_UNPLAYED) return { reminder: { ...reminder, state: 'unplayed' as const }, sends: false };
  return { reminder: { ...reminder, lastDay: day, lastNumber: today, unplayed: unplayed + 1 }, sends: true };
}
