// Reads the days of the week for a schedule, and the day for a custom puzzle.

import { type CalendarDate, type Days, daysOf, WEEK, type WhichDay, WORKDAYS } from '../rules/time/days.ts';
import type { ValueName } from './name-table.ts';
import type { Option } from './options.ts';
import type { Reading } from './problems.ts';
import { plain } from './text.ts';
import { anyWordFor, positionIn, vocabularies, whole } from './vocabulary.ts';

const weekdayNamed = positionIn('weekdays');
const weekdayOfInitial = positionIn('initials');

const asWords = (pattern: string) => new RegExp(`\\b${pattern}\\b`, 'g');

/** Each group's names are replaced by its `word`, in this order, so that `todos los días hábiles` is five days. */
const GROUPS = [
  { word: 'WEEKDAYS', names: asWords(anyWordFor('workdays')), weekdays: WORKDAYS },
  { word: 'WEEKENDS', names: asWords(anyWordFor('weekend')), weekdays: [6, 7] },
  { word: 'DAILY', names: asWords(anyWordFor('everyDay')), weekdays: WEEK },
];
const DAYS_FILLER = asWords(anyWordFor('daysFiller'));
const THROUGH = new RegExp(`\\.? ?(-? ?\\b${anyWordFor('through')}\\b ?-?|[-–—]) *`, 'g');
const AND = asWords(anyWordFor('and'));
const EXCEPT = new RegExp(`\\b${anyWordFor('except')} (?=\\w)`);
const NO_DAYS = whole(anyWordFor('noDays'));

/** Reads a day, a group, or a range, which may wrap as `SUN-THU` does. Returns an empty list for anything else. */
function weekdaysOfPart(part: string, weekdayOf: (word: string) => number): number[] {
  const group = GROUPS.find(({ word }) => word === part);
  if (group) return group.weekdays;
  const [first = 0, last = first, ...others] = part.split('-').map(weekdayOf);
  if (!first || !last || others.length > 0) return [];
  return WEEK.filter((day) => (first <= last ? day >= first && day <= last : day >= first || day <= last));
}

/** Reads a list of days. Returns undefined if any item is not a day. */
function weekdaysOfList(list: string): number[] | undefined {
  const parts = GROUPS.reduce((text, { word, names }) => text.replace(names, word), list)
    .replace(AND, ',')
    .replace(DAYS_FILLER, '')
    .replace(THROUGH, '-')
    .split(/[\s,;&+/.]/)
    .filter(Boolean);
  if (parts.every((part) => NO_DAYS.test(part))) return [];
  const words = parts.flatMap((part) => part.split('-'));
  const isInitials = new Set(words).size > 1 && words.every(weekdayOfInitial);
  const weekdays = parts.map((part) => weekdaysOfPart(part, isInitials ? weekdayOfInitial : weekdayNamed));
  return weekdays.some(({ length }) => length === 0) ? undefined : weekdays.flat();
}

function readDays(text: string): Reading<Days> {
  const lists = plain(text).split(EXCEPT).map(weekdaysOfList);
  if (lists.includes(undefined)) return { problem: { kind: 'not-days', typed: text } };
  const [wanted = [], ...exceptions] = lists;
  const weekdays = wanted.filter((day) => !exceptions.flat().includes(day));
  return weekdays.length > 0 ? { value: daysOf(weekdays) } : { problem: { kind: 'no-days' } };
}

const USUAL_DAYS: ValueName[] = ['daily', 'weekdays', 'weekends', 'fridays', 'mon,wed,fri', 'sun-thu'];

export const daysOption: Option<Days> = {
  read: readDays,
  ifBlank: { kind: 'no-days' },
  suggest: (typed) => ('value' in readDays(typed) ? [typed] : USUAL_DAYS),
  looksLike: new RegExp(anyWordFor('signOfDays'), 'i'),
};

const A_LEAP_YEAR = 2028;

const DATE_FILLER = new RegExp(anyWordFor('dateFiller'), 'g');
const FIRST = asWords(anyWordFor('first'));
const NEAR_DAYS = ['yesterday', 'today', 'tomorrow', 'dayAfterTomorrow'] as const;
const NEAR_DAY_NAMES = NEAR_DAYS.map((day) => whole(anyWordFor(day)));

/** The month that starts with a word of three or more letters. 0 if none does, or two do (JUI: juin and juillet). */
export function monthNamed(word: string): number {
  if (word.length < 3) return 0;
  const [month = 0, ...others] = vocabularies.flatMap(({ months }) =>
    months.flatMap((names, index) => (names.split('|').some((name) => name.startsWith(word)) ? index + 1 : [])),
  );
  return others.every((other) => other === month) ? month : 0;
}

/** The weekday before a date, or 0. MAR is March in `Mar 14`, but Tuesday in `mar. 16 mars` and `mar 16/3/2027`. */
function openingWeekday([first = '', ...rest]: string[]): number {
  const isMonth = monthNamed(first) > 0 && rest.length < 3 && !rest.some(monthNamed);
  return isMonth ? 0 : weekdayNamed(first);
}

export function readWhichDay(text: string): Reading<WhichDay> {
  const typed = plain(text).replace(DATE_FILLER, ' ').trim();
  const daysAhead = NEAR_DAY_NAMES.findIndex((name) => name.test(typed)) - 1;
  if (daysAhead >= -1) return { value: { daysAhead } };
  if (weekdayNamed(typed)) return { value: { weekday: weekdayNamed(typed) } };

  const words = typed.replace(FIRST, '1').match(/\d+|[^\d\s,./–-]+/g) ?? [];
  const weekday = openingWeekday(words);
  const [date, otherDate] = datesIn(weekday ? words.slice(1) : words);
  if (!date) return { problem: { kind: 'not-a-day', typed: text } };
  // 3/4 is in March or in April, depending on who wrote it.
  if (otherDate && otherDate.month !== date.month) return { problem: { kind: 'ambiguous-date', typed: text } };
  return { value: weekday ? { ...date, weekday } : date };
}

/** Every date that the words can mean: `2027 03 14`, or a day and a month in either order, then an optional year. */
function datesIn([first = '', second = '', third, ...others]: string[]): CalendarDate[] {
  if (others.length > 0) return [];
  const yearFirst = { year: Number(first), month: Number(second), day: Number(third) };
  if (/^\d{4}$/.test(first)) return [yearFirst].filter(isRealDate);
  const year = third === undefined ? undefined : Number(third);
  const monthOf = (word: string) => monthNamed(word) || Number(word);
  const dateOf = (day: string, month: string) => ({ year, month: monthOf(month), day: Number(day) });
  return [dateOf(first, second), dateOf(second, first)].filter(isRealDate);
}

function isRealDate({ year = A_LEAP_YEAR, month, day }: CalendarDate): boolean {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isUnchanged = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return isUnchanged && year <= 9999;
}
