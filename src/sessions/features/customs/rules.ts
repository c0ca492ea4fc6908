// A host's own puzzle: its board, its day, and what may be said of it.

import { MIN_TARGETS } from '../../../engine/designer/rules.ts';
import { blockedWords, solve } from '../../../engine/designer/solver.ts';
import type { Cell } from '../../../engine/search/grid.ts';
import { findPath } from '../../../engine/search/search.ts';
import { type Language, toTiles } from '../../../engine/words/languages.ts';
import { addDays, dateMeant, hasPuzzleOn, type Schedule, weekdayOf } from '../../../rules/calendar.ts';
import type { WhichDay } from '../../../rules/days.ts';
import type { BoardWithLanguage, TitleAndClue } from '../../../rules/puzzle.ts';

export const CUSTOM_SIDE = { fewest: 3, most: 6 };
export const MOST_WAITING = 10;
export const LONGEST_TITLE = 60;
export const LONGEST_CLUE = 150;
const FURTHEST_DAYS = 366;

/** One that has yet to open. */
export interface WaitingCustom extends Pick<TitleAndClue, 'title'> {
  id: number;
  /** Null for the next puzzle, whenever that opens. */
  day: string | null;
}

/** A channel's calendar as it stands. */
export interface ChannelCalendar {
  schedule: Schedule;
  today: string;
  /** The day of the next puzzle to open. */
  next: string;
}

/** Why a host's own puzzle cannot be set. */
export type CustomFault =
  | { kind: 'wrong-size' | 'blocked-word' | 'no-fit' | 'full' | 'too-far' | 'in-season-name' }
  | { kind: 'passed' | 'begun' | 'wrong-weekday'; day: string }
  | { kind: 'no-puzzle'; day: string; schedule: Schedule }
  | { kind: 'giveaway'; by: keyof TitleAndClue }
  | { kind: 'few-targets'; targets: number }
  | { kind: 'blocked-trail'; start: Cell };

/** The grid's board, or why it cannot be played. */
export function checkGrid(typed: string[], language: Language): BoardWithLanguage | CustomFault {
  const rows = typed.map((row) => toTiles(row, language));
  const sides = [rows.length, rows[0]?.length ?? 0];
  if (sides.some((tiles) => tiles < CUSTOM_SIDE.fewest || tiles > CUSTOM_SIDE.most)) return { kind: 'wrong-size' };
  const [start] = blockedWords(rows, language).flatMap((word) => findPath(rows, word) ?? []);
  if (start) return { kind: 'blocked-trail', start };
  const board = solve(rows, { language });
  if (board.targets.length < MIN_TARGETS) return { kind: 'few-targets', targets: board.targets.length };
  return { ...board, language };
}

export const dayMeant = (which: WhichDay, { today, next }: ChannelCalendar): string =>
  dateMeant(which, today, next > today ? next : today);

export function checkDay(which: WhichDay, calendar: ChannelCalendar): CustomFault | undefined {
  const { schedule, today, next } = calendar;
  const day = dayMeant(which, calendar);
  if ('weekday' in which && which.weekday !== weekdayOf(day)) return { kind: 'wrong-weekday', day };
  if (day < today) return { kind: 'passed', day };
  if (day > addDays(today, FURTHEST_DAYS)) return { kind: 'too-far' };
  if (day !== next && !hasPuzzleOn(schedule, day)) return { kind: 'no-puzzle', day, schedule };
  return day < next ? { kind: 'begun', day } : undefined;
}

/** Those that a puzzle of this day could be, best first. One whose day went by with no puzzle takes the next that is free. */
export const dueOn = <T extends WaitingCustom>(waiting: T[], day: string): T[] => [
  ...waiting.filter((one) => one.day === day),
  ...waiting.filter((one) => one.day === null),
  ...waiting.filter((one) => one.day !== null && one.day < day),
];

/** One that is waiting, and the day on which it will open as the calendar stands. */
export interface PlannedCustom extends WaitingCustom {
  opensOn: string;
}

/** Soonest first. */
export function planOf(waiting: WaitingCustom[], { schedule, next }: ChannelCalendar): PlannedCustom[] {
  const plan: PlannedCustom[] = [];
  let rest = waiting;
  for (let day = next; rest.length > 0; day = addDays(day, 1)) {
    const [due] = dueOn(rest, day);
    if (!due || (day !== next && !hasPuzzleOn(schedule, day))) continue;
    plan.push({ id: due.id, day: due.day, title: due.title, opensOn: day });
    rest = rest.filter((one) => one !== due);
  }
  return plan;
}
