// Days of the week as a schedule stores them, and the ways in which people name a day.

/** A stored set of days: `daily`, `weekdays`, or codes in order, as in `mon,wed,fri`. Each set has one spelling. */
export type Days = string;

export const WEEK = [1, 2, 3, 4, 5, 6, 7];
const CODES = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
export const WORKDAYS = [1, 2, 3, 4, 5];
const NAMED_SETS = new Map([
  ['daily', WEEK],
  ['weekdays', WORKDAYS],
]);

const codeOf = (weekday: number) => CODES[weekday - 1] ?? '';

/** Monday is 1, and Sunday 7. */
export function weekdaysIn(days: Days): number[] {
  const codes = days.split(',');
  return NAMED_SETS.get(days) ?? WEEK.filter((weekday) => codes.includes(codeOf(weekday)));
}

export function daysOf(weekdays: number[]): Days {
  const inOrder = WEEK.filter((weekday) => weekdays.includes(weekday));
  const [name] = [...NAMED_SETS].find(([, set]) => set.join() === inOrder.join()) ?? [];
  return name ?? inOrder.map(codeOf).join();
}

/** A day as a person typed it. `dateMeant` resolves it to a date, using the channel's calendar. */
export type WhichDay =
  { daysAhead: number } | { weekday: number } | CalendarDate | (CalendarDate & { weekday: number });

export interface CalendarDate {
  year?: number;
  month: number;
  day: number;
}

/** A daily, by its number or relative to today. */
export type WhichDaily = number | 'today' | 'yesterday';
