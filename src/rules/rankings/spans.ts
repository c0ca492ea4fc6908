// A span is the run of dailies that a leaderboard adds up. Its sums are stored under its name.

import type { PuzzleHeading } from '../puzzle.ts';
import { type CalendarSpan, mondayOf, spanOf } from '../time/calendar.ts';
import { type Season, type SeasonStart, type Seasons, seasonsAround } from './seasons.ts';
import { byPoints, isPast, type Period, placed, type WhichMonth } from './standings.ts';

type Dated = Pick<PuzzleHeading, 'number' | 'day'>;

export type Span = {
  name: string;
  includes(daily: Dated): boolean;
  /** Whether the current daily is outside the span, so that nobody can score in it now. */
  isOver: boolean;
  // A contest is a week, a month or a season. Only a contest has tie-breaks.
} & ({ kind: 'contest' | 'all' } | { kind: 'daily'; number: number });

export const ALL_TIME: Span = { kind: 'all', name: 'all', includes: () => true, isOver: false };

export const dailySpan = (number: number, isOver = false): Span => ({
  kind: 'daily',
  number,
  name: `puzzle ${number}`,
  includes: (daily) => daily.number === number,
  isOver,
});

const seasonSpanName = ({ firstNumber }: Season) => `season ${firstNumber}`;

/** The names of the week, the month and the season that a daily counts towards. */
export const contestsOf = ({ number, day }: Dated, starts: SeasonStart[]): string[] => [
  mondayOf(day),
  day.slice(0, 7),
  seasonSpanName(seasonsAround(starts, number).current),
];

const calendarSpan = ({ name, firstDay, lastDay }: CalendarSpan, today: Dated): Span => ({
  kind: 'contest',
  name,
  includes: ({ day }) => day >= firstDay && day <= lastDay,
  isOver: today.day < firstDay || today.day > lastDay,
});

const seasonSpan = (season: Season, following?: Season): Span => ({
  kind: 'contest',
  name: seasonSpanName(season),
  includes: ({ number }) => number >= season.firstNumber && number < (following?.firstNumber ?? Infinity),
  isOver: following !== undefined,
});

/** Resolves a period, relative to the current daily and not to the clock. Undefined if no season has ended yet. */
export function spanMeant(period: Period | WhichMonth, today: Dated, { last, current }: Seasons): Span | undefined {
  if (typeof period !== 'string') return calendarSpan(spanOf(firstDayOf(period, today.day), 'month'), today);
  if (period === 'today') return dailySpan(today.number);
  if (period === 'yesterday') return dailySpan(today.number - 1, true);
  if (period === 'all') return ALL_TIME;
  if (period === 'season') return seasonSpan(current);
  if (period === 'last season') return last && seasonSpan(last, current);
  return calendarSpan(spanOf(today.day, period.endsWith('week') ? 'week' : 'month', isPast(period) ? 1 : 0), today);
}

function firstDayOf({ month, year }: WhichMonth, today: string): string {
  const [thisYear = 0, thisMonth = 0] = today.split('-').map(Number);
  return `${year ?? (month <= thisMonth ? thisYear : thisYear - 1)}-${String(month).padStart(2, '0')}-01`;
}

/** A player's sums in a contest. Wins and themes count once their puzzle is settled. */
export interface Sums {
  points: number;
  wins: number;
  themes: number;
}

/** What is fixed about a contest that has ended. */
export interface ContestEnding {
  /** False if the contest ended before release 2.0.0, when tied players shared a place. */
  breaksTies: boolean;
  /** The sums of a winner who has since been forgotten, or zeros. Nobody inherits their title. */
  forgottenWinner: Sums;
}

const byMerit = (a: Sums, b: Sums) => byPoints(a, b) || b.wins - a.wins || b.themes - a.themes;

/** Ranks a contest's players or teams. A tie goes to more wins, and then to more themes solved. */
export function placedInContest<T extends Sums>(scores: T[], ending?: ContestEnding) {
  const breaksTies = ending?.breaksTies ?? true;
  const order = breaksTies ? byMerit : byPoints;
  const vacant = ending && scores.every((score) => order(ending.forgottenWinner, score) < 0) ? 1 : 0;
  const differInWins = varying(scores, ({ points }) => `${points}`, 'wins');
  const differInThemes = varying(scores, ({ points, wins }) => `${points} ${wins}`, 'themes');
  return placed(scores, order).map((score) => {
    const { place, wins, themes } = score;
    const tieBreak = differInThemes(score) ? { wins, themes } : differInWins(score) ? { wins } : undefined;
    return { ...score, place: place + vacant, tieBreak: breaksTies ? tieBreak : undefined };
  });
}

/** Returns a test of whether a figure varies among the players who are level on `levelOf`. */
function varying(scores: Sums[], levelOf: (sums: Sums) => string, figure: keyof Sums) {
  const values = new Map<string, Set<number>>();
  for (const sums of scores)
    values.set(levelOf(sums), (values.get(levelOf(sums)) ?? new Set<number>()).add(sums[figure]));
  return (sums: Sums) => (values.get(levelOf(sums))?.size ?? 0) > 1;
}
