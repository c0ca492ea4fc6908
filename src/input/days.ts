// Days of the week, as a schedule has them, and the one day that a custom puzzle is for.
import type { Option } from './options.ts';
import type { Reading } from './problems.ts';
import { plain } from './text.ts';

/** `daily`, `weekdays`, or codes from Monday on, as in `mon,wed,fri`. It is stored, and each set has one spelling. */
export type Days = string;

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const CODES = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const NAMED_SETS: Record<Days, string> = { daily: CODES.join(), weekdays: CODES.slice(0, 5).join() };

/** Monday is 1, and Sunday 7. */
export function weekdaysIn(days: Days): number[] {
  const codes = (NAMED_SETS[days] ?? days).split(',');
  return WEEK.filter((weekday) => codes.includes(CODES[weekday - 1] ?? ''));
}

export function daysOf(weekdays: number[]): Days {
  const codes = CODES.filter((_, index) => weekdays.includes(index + 1)).join();
  return Object.keys(NAMED_SETS).find((name) => NAMED_SETS[name] === codes) ?? codes;
}

/** A lone T or S could be either of two days. */
const DAY_NAMES = [
  /^(M|MON|MONDAYS?)$/,
  /^(TU|TUES?|TUESDAYS?)$/,
  /^(W|WEDS?|WEDNESDAYS?)$/,
  /^(TH|THUR?S?|THURSDAYS?)$/,
  /^(F|FRI|FRIDAYS?)$/,
  /^(SAT|SATURDAYS?)$/,
  /^(SUN|SUNDAYS?)$/,
];

/** 0 for any other word. */
const weekdayNamed = (word: string) => DAY_NAMES.findIndex((name) => name.test(word)) + 1;

const GROUPS: [RegExp, number[]][] = [
  [/^(DAILY|EVERY ?DAY|ALL)$/, WEEK],
  [/^(WEEKDAYS?|WORKDAYS?|MON_?FRI)$/, [1, 2, 3, 4, 5]],
  [/^WEEKENDS?$/, [6, 7]],
];

/** One day, a group, or a range, which may run over the weekend as `SUN-THU` does. Empty if it is none of those. */
function weekdaysOfPart(part: string): number[] {
  const [, group] = GROUPS.find(([name]) => name.test(part)) ?? [];
  if (group) return group;
  const [first = 0, last = first, ...others] = part.split('-').map(weekdayNamed);
  if (!first || !last || others.length > 0) return [];
  return WEEK.filter((day) => (first <= last ? day >= first && day <= last : day >= first || day <= last));
}

/** Undefined if any part of it is no day. */
function weekdaysOfList(list: string): number[] | undefined {
  const parts = list
    .replace(/\b(WEEK|WORK(ING)?|BUSINESS)[ _-]?DAY/g, 'WEEKDAY')
    .replace(/\b(EVERY|EACH)[ _-]?DAY\b/g, 'DAILY')
    .replace(/^(ON|EVERY|EACH|ONLY)\b|\bONLY$/g, '')
    .replace(/\.? ?(-? ?\b(TO|THROUGH|THRU)\b ?-?|[-–—]) ?/g, '-')
    .split(/\bAND\b|[\s,;&+/.]/)
    .filter(Boolean);
  if (parts.every((part) => /^(NONE|NEVER|NO|DAYS)$/.test(part))) return [];
  const weekdays = parts.map(weekdaysOfPart);
  return weekdays.some(({ length }) => length === 0) ? undefined : weekdays.flat();
}

function readDays(text: string): Reading<Days> {
  const lists = plain(text)
    .split(/\b(?:EXCEPT|BUT NOT|BUT) (?=\w)/)
    .map(weekdaysOfList);
  if (lists.includes(undefined)) return { problem: { kind: 'not-days', typed: text } };
  const [wanted = [], ...exceptions] = lists;
  const weekdays = wanted.filter((day) => !exceptions.flat().includes(day));
  return weekdays.length > 0 ? { value: daysOf(weekdays) } : { problem: { kind: 'no-days' } };
}

const USUAL_DAYS = ['daily', 'weekdays', 'weekends', 'fridays', 'mon,wed,fri', 'sun-thu'];

export const daysOption: Option<Days> = {
  read: readDays,
  ifBlank: { kind: 'no-days' },
  suggest: (typed) => ('value' in readDays(typed) ? [typed] : USUAL_DAYS),
  looksLike: /day|week|^(mon|tue|wed|thu|fri|sat|sun)\b/i,
};

/** Which date it is depends on the channel's calendar, unless it has a year. */
export type WhichDay =
  { daysAhead: number } | { weekday: number } | CalendarDate | (CalendarDate & { weekday: number });

interface CalendarDate {
  year?: number;
  month: number;
  day: number;
}

const MONTHS = 'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER'.split(' ');

const A_LEAP_YEAR = 2028;

const monthNamed = (word: string) => MONTHS.findIndex((name) => word.length >= 3 && name.startsWith(word)) + 1;

export function readWhichDay(text: string): Reading<WhichDay> {
  const typed = plain(text).replace(/^(ON )?(THIS |NEXT |THE )?/, '');
  const daysAhead = ['YESTERDAY', 'TODAY', 'TOMORROW'].indexOf(typed) - 1;
  if (daysAhead >= -1) return { value: { daysAhead } };
  if (weekdayNamed(typed)) return { value: { weekday: weekdayNamed(typed) } };

  const words = typed.replace(/(?<=\d)(ST|ND|RD|TH)\b|\bOF\b/g, '').match(/\d+|[^\d\s,./–-]+/g) ?? [];
  const weekday = weekdayNamed(words[0] ?? '');
  const [date, rival] = datesIn(weekday ? words.slice(1) : words);
  if (!date) return { problem: { kind: 'not-a-day', typed: text } };
  // 3/4 is in March or in April, depending on who wrote it.
  if (rival && rival.month !== date.month) return { problem: { kind: 'ambiguous-date', typed: text } };
  return { value: weekday ? { ...date, weekday } : date };
}

/** 2027 03 14, or a day and a month in either order, with or without a year after them. */
function datesIn([first = '', second = '', third, ...others]: string[]): CalendarDate[] {
  if (others.length > 0) return [];
  if (/^\d{4}$/.test(first)) return [{ year: Number(first), month: Number(second), day: Number(third) }].filter(isReal);
  const year = third === undefined ? undefined : Number(third);
  const dateOf = (day: string, month: string) => ({
    year,
    month: monthNamed(month) || Number(month),
    day: Number(day),
  });
  return [dateOf(first, second), dateOf(second, first)].filter(isReal);
}

function isReal({ year = A_LEAP_YEAR, month, day }: CalendarDate): boolean {
  const asRead = new Date(Date.UTC(year, month - 1, day));
  return (
    year <= 9999 &&
    asRead.getUTCFullYear() === year &&
    asRead.getUTCMonth() === month - 1 &&
    asRead.getUTCDate() === day
  );
}
