import type { Season, Seasons } from './seasons.ts';

export const PERIODS = [
  'today',
  'week',
  'month',
  'season',
  'all',
  'yesterday',
  'last week',
  'last month',
  'last season',
] as const;

export type Period = (typeof PERIODS)[number];

/** A month as a person typed it. With no year, it is the latest such month. */
export interface WhichMonth {
  month: number;
  year?: number;
}

/** What a leaderboard ranks players by. */
export const MEASURES = ['points', 'streaks', 'themes'] as const;
export type Measure = (typeof MEASURES)[number];

export const isPast = (period: Period): boolean => period === 'yesterday' || period.startsWith('last');

/** The periods worth offering. Until a host starts a second season, the season is the same as all time. */
export const periodsOffered = (todaysNumber: number, seasons?: Seasons): Period[] =>
  PERIODS.filter((period) =>
    period.endsWith('season') ? seasons?.last !== undefined : todaysNumber > 1 || !isPast(period),
  );

const LEADERBOARD_LINES = 10;
export const PODIUM_LINES = 3;
/** The most players that a daily's results name. */
const MOST_NAMED = 12;

/** A row of a table: a player or a team. In a table of streaks or themes, `points` is that figure. */
export interface Entrant {
  name: string | null;
  points: number;
  foundAll?: boolean;
  /** The figures that separated this entrant from others with the same points. */
  tieBreak?: { wins: number; themes?: number };
}

/** A player's points in a puzzle or a period. */
export interface Score extends Entrant {
  playerId: number;
}

export type Placed<T> = T & { place: number };

export interface Standing extends Placed<Omit<Entrant, 'foundAll'>> {
  isYou: boolean;
}

/** One page of a table, which fits in a message however many have played. */
export interface Standings {
  players: number;
  /** How many players found every word. Only a settled puzzle's standings have finishers. */
  finishers: number;
  page: number;
  pages: number;
  top: Standing[];
  /** The players on later pages who share the last place on this page. */
  tied?: { players: number; points: number };
  /** The reader, if they have played and are not in `top`. */
  you?: Standing;
}

export interface Leaderboard extends Standings {
  seasons: Seasons;
  isOver: boolean;
  /** YYYY-MM, if a month was asked for by name. */
  month?: string;
}

/** The season that a period names. Undefined for other periods, and for `last season` during the first season. */
export const seasonOf = (period: Period | WhichMonth, { last, current }: Seasons): Season | undefined =>
  period === 'season' ? current : period === 'last season' ? last : undefined;

export const isPlaced = ({ top, you }: Standings): boolean => you !== undefined || top.some(({ isYou }) => isYou);

export const byPoints = (a: { points: number }, b: { points: number }): number => b.points - a.points;

/** Sorts scores, best first, and adds their places. Ties share a place: 10, 10, 8 are 1st, 1st, 3rd. */
export function placed<T extends { points: number }>(scores: T[], order: (a: T, b: T) => number = byPoints) {
  let place = 0;
  return scores.toSorted(order).map((score, index, sorted): Placed<T> => {
    const previous = sorted[index - 1];
    if (!previous || order(previous, score) !== 0) place = index + 1;
    return { ...score, place };
  });
}

interface PageWanted<T> {
  isYou?(entrant: T): boolean;
  /** A page past the end means the last page. */
  page?: number;
  lines?: number;
}

/** Cuts one page out of a ranking, and adds the reader's own line. */
export function standingsOf<T extends Placed<Entrant>>(places: T[], wanted: PageWanted<T> = {}): Standings {
  const { isYou = () => false, lines = LEADERBOARD_LINES } = wanted;
  const pages = Math.max(1, Math.ceil(places.length / lines));
  const page = Math.min(wanted.page ?? 1, pages);
  const top = places.slice((page - 1) * lines, page * lines);
  const last = top.at(-1);
  const tied = places.slice(page * lines).filter(({ place }) => place === last?.place);
  const reader = top.some(isYou) ? undefined : places.find(isYou);
  function standing(entrant: T): Standing {
    const { place, name, points, tieBreak } = entrant;
    return { place, name, points, tieBreak, isYou: isYou(entrant) };
  }
  return {
    players: places.length,
    finishers: places.filter(({ foundAll }) => foundAll).length,
    page,
    pages,
    top: top.map(standing),
    tied: last && tied.length > 0 ? { players: tied.length, points: last.points } : undefined,
    you: reader && standing(reader),
  };
}

/** Some of a group's names, and how many more there are. */
export interface Names {
  names: (string | null)[];
  more: number;
}

/** A daily's players, as its results name them. */
export interface Podium {
  players: number;
  finishers: number;
  /** The first three places. Players who share a place share a step. */
  steps: (Names & { place: number; points: number })[];
  others: Names;
}

export function podiumOf(places: Placed<Score>[]): Podium {
  const named = new Set(places.slice(0, MOST_NAMED));
  function namesOf(group: Placed<Score>[]): Names {
    const names = group.filter((score) => named.has(score)).map(({ name }) => name);
    return { names, more: group.length - names.length };
  }
  const onPodium = places.filter(({ place }) => place <= PODIUM_LINES);
  const leaders = onPodium.filter(({ place }, index) => place !== onPodium[index - 1]?.place);
  return {
    players: places.length,
    finishers: places.filter(({ foundAll }) => foundAll).length,
    steps: leaders.map(({ place, points }) => ({
      place,
      points,
      ...namesOf(onPodium.filter((score) => score.place === place)),
    })),
    others: namesOf(places.slice(onPodium.length)),
  };
}
