import { DateTime, Settings } from 'luxon';
import { type Days, type WhichDay, weekdaysIn } from './days.ts';
import { DAY_MS } from './retention.ts';

// Stored dates must not depend on the system's locale. Looking that locale up would also load 7 MB of data.
Settings.defaultLocale = 'en-US';

export interface Schedule {
  /** Minutes after midnight. */
  time: number;
  zone: string;
  days: Days;
}

/** The date of a daily puzzle, and when it opens and closes. */
export interface Slot {
  /** YYYY-MM-DD in the channel's zone. */
  day: string;
  opensAt: number;
  closesAt: number;
}

/** A change of schedule gives players at least this much notice before it closes their puzzle. */
const NOTICE_MS = 12 * 3_600_000;

/** Calendar dates are worked out in UTC, where every day has 24 hours. */
const date = (day: string) => DateTime.fromISO(day, { zone: 'utc' });
const dayOf = (time: DateTime) => time.toFormat('yyyy-MM-dd');
export const dayAt = ({ zone }: Schedule, time: number) => dayOf(DateTime.fromMillis(time, { zone }));

/**
 * The moment of a day's changeover. If daylight saving skips that time of day, the changeover is later by the skipped
 * amount. If the time of day happens twice, the changeover is the earlier of the two.
 */
function changeoverOn({ time, zone }: Schedule, { year, month, day }: DateTime): number {
  const local = DateTime.fromObject({ year, month, day, hour: Math.floor(time / 60), minute: time % 60 }, { zone });
  return Math.min(...local.getPossibleOffsets().map((reading) => reading.toMillis()));
}

/** Searches day by day from `from`. Returns a changeover's date in the schedule's zone, and its time. */
function findChangeover(schedule: Schedule, from: number, step: 1 | -1, found: (at: number) => boolean) {
  const today = date(dayAt(schedule, from));
  const weekdays = weekdaysIn(schedule.days);
  // A forward search starts from yesterday, because a skipped hour can push yesterday's changeover past midnight.
  for (let day = step === 1 ? today.minus({ days: 1 }) : today; day.isValid; day = day.plus({ days: step })) {
    if (!weekdays.includes(day.weekday)) continue;
    const at = changeoverOn(schedule, day);
    if (found(at)) return { day: dayOf(day), at };
  }
  throw new Error(`No calendar for the zone ${schedule.zone}`);
}

export const lastChangeover = (schedule: Schedule, time: number) =>
  findChangeover(schedule, time, -1, (at) => at <= time);
export const nextChangeover = (schedule: Schedule, time: number) =>
  findChangeover(schedule, time, 1, (at) => at > time);

/** The first changeover that is at least `NOTICE_MS` after `time`. */
const changeoverWithNotice = (schedule: Schedule, time: number) => nextChangeover(schedule, time + NOTICE_MS - 1).at;

/** The slot for a puzzle that is first needed at `time`, in a channel whose last puzzle closed at `lastClose`. */
export function slotAt(schedule: Schedule, time: number, lastClose = 0): Slot {
  const { day, at: opensAt } = lastChangeover(schedule, time);
  const closesAt = nextChangeover(schedule, time).at;
  if (lastClose <= opensAt) return { day, opensAt, closesAt };
  // The schedule has changed since the last puzzle closed, and what is left of this slot may be only minutes.
  const earliestClose = changeoverWithNotice(schedule, lastClose);
  return { day: dayAt(schedule, lastClose), opensAt: lastClose, closesAt: Math.max(closesAt, earliestClose) };
}

/** When an open puzzle closes, after a host has changed the schedule. */
export function closeAfterChange(closesAt: number, before: Schedule, after: Schedule, now: number): number {
  const sameTimeOfDay = before.time === after.time && before.zone === after.zone;
  if (sameTimeOfDay && before.days === after.days) return closesAt;
  const withNotice = changeoverWithNotice(after, now);
  if (!sameTimeOfDay) return withNotice;
  // Only the days have changed. Players already expect the current closing time, so keeping it needs no notice.
  const fromExpectedClose = nextChangeover(after, closesAt - 1).at;
  return Math.min(withNotice, fromExpectedClose);
}

/** When an open puzzle closes, under defaults that the operator may have changed since it opened. */
export function closeOnSchedule(closesAt: number, schedule: Schedule, now: number): number {
  const isOnSchedule = lastChangeover(schedule, closesAt).at === closesAt;
  return isOnSchedule ? closesAt : changeoverWithNotice(schedule, now);
}

/** A time of day as a person gave it: minutes after midnight, or a moment, such as a Discord timestamp. */
export type TimeOfDay = number | { at: number };

/** Minutes after midnight in a zone. */
export function minutesIn(zone: string, time: TimeOfDay): number {
  if (typeof time === 'number') return time;
  const { hour, minute } = DateTime.fromMillis(time.at, { zone });
  return hour * 60 + minute;
}

export const addDays = (day: string, days: number): string => dayOf(date(day).plus({ days }));

export const weekdayOf = (day: string): number => date(day).weekday;

export const hasPuzzleOn = ({ days }: Schedule, day: string): boolean => weekdaysIn(days).includes(weekdayOf(day));

/** A date with no year that passed this recently is taken as a mistake, and not as next year's date. */
const JUST_PASSED_DAYS = 31;

/** Resolves a day that was typed on `today` to a date. A weekday means the first such day from `earliest` on. */
export function dateMeant(which: WhichDay, today: string, earliest: string): string {
  if ('daysAhead' in which) return addDays(today, which.daysAhead);
  if (!('month' in which)) return addDays(earliest, (which.weekday - weekdayOf(earliest) + 7) % 7);
  const from = addDays(today, -JUST_PASSED_DAYS);
  // A date with no year means its next occurrence, which for 29 February may be years away.
  for (let year = which.year ?? date(from).year; ; year++) {
    const candidate = DateTime.utc(year, which.month, which.day);
    if (which.year || (candidate.isValid && dayOf(candidate) >= from)) return dayOf(candidate);
  }
}

/** The Monday of a day's week. It avoids Luxon, which is too slow to call for every day of a long history. */
export function mondayOf(day: string): string {
  const daysSinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return new Date(Date.parse(day) - daysSinceMonday * DAY_MS).toISOString().slice(0, 10);
}

/** A week or a month of a channel's puzzles. */
export interface CalendarSpan {
  /** A week's Monday, as 2026-03-02, or a month, as 2026-03. */
  name: string;
  firstDay: string;
  lastDay: string;
}

/** The week (from Monday) or month that contains `day`, or the week or month `back` before that. */
export function spanOf(day: string, unit: 'week' | 'month', back = 0): CalendarSpan {
  const within = date(day).minus({ [unit]: back });
  const [firstDay, lastDay] = [dayOf(within.startOf(unit)), dayOf(within.endOf(unit))];
  return { name: unit === 'week' ? firstDay : firstDay.slice(0, 7), firstDay, lastDay };
}
