// A channel's last four weeks, in figures.
import { addDays } from './calendar.ts';

const WEEKS = 4;
export const REPORT_DAYS = 7 * WEEKS;

/** A daily, and who played it. */
export interface Turnout {
  day: string;
  playerIds: number[];
  reachedGoal: boolean;
}

export interface ReportDay {
  day: string;
  hadPuzzle: boolean;
  players: number;
  /** Those of its players for whom it was their first in the channel. */
  newcomers: number;
  reachedGoal: boolean;
}

export interface Report {
  firstDay: string;
  lastDay: string;
  /** Oldest first, of seven days each. */
  weeks: ReportDay[][];
  players: number;
  newcomers: number;
  /** Each of the first three weeks' players, and how many of them played in the week that followed. */
  cameBack: { of: number; players: number };
  puzzles: number;
  goals: number;
  rounds: number;
}

export const firstDayOfReport = (lastDay: string): string => addDays(lastDay, 1 - REPORT_DAYS);

/** `veterans` had played before the first of these dailies. */
export function reportOf(lastDay: string, dailies: Turnout[], veterans: Set<number>, rounds: number): Report {
  const firstDay = firstDayOfReport(lastDay);
  const seen = new Set(veterans);
  const playersFrom = (first: string, last: string) =>
    new Set(dailies.filter(({ day }) => day >= first && day <= last).flatMap(({ playerIds }) => playerIds));

  function reportDay(day: string): ReportDay {
    // A change of schedule can give one day two puzzles.
    const puzzles = dailies.filter((one) => one.day === day);
    const players = playersFrom(day, day);
    const newcomers = [...players].filter((id) => !seen.has(id));
    for (const id of newcomers) seen.add(id);
    const reachedGoal = puzzles.some((one) => one.reachedGoal);
    return { day, hadPuzzle: puzzles.length > 0, players: players.size, newcomers: newcomers.length, reachedGoal };
  }

  const starts = Array.from({ length: WEEKS }, (_, week) => addDays(firstDay, 7 * week));
  const weeks = starts.map((start) => Array.from({ length: 7 }, (_, nth) => reportDay(addDays(start, nth))));
  const weekly = starts.map((start) => playersFrom(start, addDays(start, 6)));
  const returns = weekly.slice(0, -1).flatMap((players, week) => [...players].map((id) => weekly[week + 1]?.has(id)));
  return {
    firstDay,
    lastDay,
    weeks,
    players: playersFrom(firstDay, lastDay).size,
    newcomers: seen.size - veterans.size,
    cameBack: { of: returns.length, players: returns.filter(Boolean).length },
    puzzles: dailies.length,
    goals: dailies.filter(({ reachedGoal }) => reachedGoal).length,
    rounds,
  };
}
