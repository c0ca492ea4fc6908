// A channel's last four weeks, in figures.
import { addDays } from '../../../rules/time/calendar.ts';

const WEEKS = 4;
export const REPORT_DAYS = 7 * WEEKS;

/** A daily, and who played it. */
export interface Turnout {
  day: string;
  playerIds: number[];
  reachedGoal: boolean;
  hasClosed: boolean;
}

export interface ReportDay {
  day: string;
  hadPuzzle: boolean;
  players: number;
  /** How many of the day's players were playing in the channel for the first time. */
  newcomers: number;
  reachedGoal: boolean;
}

export interface Report {
  firstDay: string;
  lastDay: string;
  /** The weeks, oldest first, each of seven days. */
  weeks: ReportDay[][];
  players: number;
  newcomers: number;
  /** `of` counts those who have had time to play again a week after their first day. `players` counts those who did. */
  cameBack: { of: number; players: number };
  puzzles: number;
  goals: number;
  rounds: number;
}

export const firstDayOfReport = (lastDay: string): string => addDays(lastDay, 1 - REPORT_DAYS);

/** Builds the report. `veterans` are the players who had played before the first of these dailies. */
export function reportOf(lastDay: string, dailies: Turnout[], veterans: Set<number>, rounds: number): Report {
  const firstDay = firstDayOfReport(lastDay);
  const seen = new Set(veterans);
  const playersFrom = (first: string, last: string) =>
    new Set(dailies.filter(({ day }) => day >= first && day <= last).flatMap(({ playerIds }) => playerIds));

  function reportDay(day: string): ReportDay {
    // A change of schedule can give one day two puzzles.
    const puzzles = dailies.filter((daily) => daily.day === day);
    const players = playersFrom(day, day);
    const newcomers = [...players].filter((id) => !seen.has(id));
    for (const id of newcomers) seen.add(id);
    const reachedGoal = puzzles.some((daily) => daily.reachedGoal);
    return { day, hadPuzzle: puzzles.length > 0, players: players.size, newcomers: newcomers.length, reachedGoal };
  }

  const starts = Array.from({ length: WEEKS }, (_, week) => addDays(firstDay, 7 * week));
  const weeks = starts.map((start) => Array.from({ length: 7 }, (_, nth) => reportDay(addDays(start, nth))));
  return {
    firstDay,
    lastDay,
    weeks,
    players: playersFrom(firstDay, lastDay).size,
    newcomers: seen.size - veterans.size,
    cameBack: cameBack(dailies),
    puzzles: dailies.length,
    goals: dailies.filter(({ reachedGoal }) => reachedGoal).length,
    rounds,
  };
}

function cameBack(dailies: Turnout[]): Report['cameBack'] {
  const figures = { of: 0, players: 0 };
  const inOrder = dailies.toSorted((a, b) => (a.day < b.day ? -1 : 1));
  const lastDayPlayed = new Map<number, string>();
  for (const { day, playerIds } of inOrder) for (const id of playerIds) lastDayPlayed.set(id, day);

  const seen = new Set<number>();
  for (const { day, playerIds } of inOrder) {
    const weekLater = addDays(day, 7);
    if (!dailies.some((daily) => daily.day >= weekLater && daily.hasClosed)) break;
    const cohort = playerIds.filter((id) => !seen.has(id));
    for (const id of cohort) seen.add(id);
    figures.of += cohort.length;
    figures.players += cohort.filter((id) => (lastDayPlayed.get(id) ?? day) >= weekLater).length;
  }
  return figures;
}
