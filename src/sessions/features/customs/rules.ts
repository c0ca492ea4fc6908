// The rules for custom puzzles: which boards and days are allowed, and when each waiting puzzle opens.

import { MIN_TARGETS } from '../../../engine/designer/rules.ts';
import { blockedWords, solve } from '../../../engine/designer/solver.ts';
import type { Cell } from '../../../engine/search/grid.ts';
import { findPath } from '../../../engine/search/search.ts';
import { type Language, toTiles } from '../../../engine/words/languages.ts';
import type { BoardWithLanguage, TitleAndClue } from '../../../rules/puzzle.ts';
import { addDays, dateMeant, hasPuzzleOn, type Schedule, weekdayOf } from '../../../rules/time/calendar.ts';
import type { WhichDay } from '../../../rules/time/days.ts';

export const CUSTOM_SIDE = { fewest: 3, most: 6 };
export const MOST_WAITING = 10;
export const LONGEST_TITLE = 60;
export const LONGEST_CLUE = 150;
const FURTHEST_DAYS = 366;

/** A custom puzzle that has not opened yet. */
export interface WaitingCustom extends Pick<TitleAndClue, 'title'> {
  id: number;
  /** The day is null if the puzzle was set as the next daily, whenever that opens. */
  day: string | null;
}

export interface ChannelCalendar {
  schedule: Schedule;
  today: string;
  /** The day of the next puzzle to open. */
  next: string;
}

/** Why a custom puzzle cannot be set. */
export type CustomFault =
  | { kind: 'wrong-size' | 'blocked-word' | 'no-fit' | 'full' | 'too-far' | 'in-season-name' }
  | { kind: 'passed' | 'begun' | 'wrong-weekday'; day: string }
  | { kind: 'no-puzzle'; day: string; schedule: Schedule }
  | { kind: 'giveaway'; by: keyof TitleAndClue }
  | { kind: 'few-targets'; targets: number }
  | { kind: 'blocked-trail'; start: Cell };

/** Returns the board for a grid that a host typed, or the reason why the grid cannot be played. */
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

/** Returns the puzzles that could open on `day`, by priority. A puzzle whose day was missed takes the next free day. */
export const dueOn = <T extends WaitingCustom>(waiting: T[], day: string): T[] => [
  ...waiting.filter((custom) => custom.day === day),
  ...waiting.filter((custom) => custom.day === null),
  ...waiting.filter((custom) => custom.day !== null && custom.day < day),
];

/** A waiting puzzle, with the day on which it will open under the current schedule. */
export interface PlannedCustom extends WaitingCustom {
  opensOn: string;
}

/** Works out the day on which each waiting puzzle will open, and returns the puzzles soonest first. */
export function planOf(waiting: WaitingCustom[], { schedule, next }: ChannelCalendar): PlannedCustom[] {
  const plan: PlannedCustom[] = [];
  let rest = waiting;
  for (let day = next; rest.length > 0; day = addDays(day, 1)) {
    const [due] = dueOn(rest, day);
    if (!due || (day !== next && !hasPuzzleOn(schedule, day))) continue;
    plan.push({ id: due.id, day: due.day, title: due.title, opensOn: day });
    rest = rest.filter((custom) => custom !== due);
  }
  return plan;
}
