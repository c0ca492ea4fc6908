import { KINDS } from './kinds.ts';
import type { Puzzle } from './puzzle.ts';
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

export const isPast = (period: Period): boolean => period === 'yesterday' || period.startsWith('last');

/** Those that have something of their own to show. Until a host starts a second season, the first is all time. */
export const periodsOffered = (todaysNumber: number, seasons?: Seasons): Period[] =>
  PERIODS.filter((period) =>
    period.endsWith('season') ? seasons?.last !== undefined : todaysNumber > 1 || !isPast(period),
  );

export const LEADERBOARD_LINES = 10;
export const PODIUM_LINES = 3;

/** A player's points in a puzzle or a period. */
export interface Score {
  playerId: number;
  name: string | null;
  points: number;
  /** In one puzzle: they share their place, and took no hint. */
  hasStar?: boolean;
  foundAll?: boolean;
}

/** How one player went about one puzzle. */
export interface Effort {
  tookHint: boolean;
  targets: number;
  bonusWords: number;
}

export type Placed<T> = T & { place: number };

export interface Standing {
  place: number;
  name: string | null;
  points: number;
  isYou: boolean;
  hasStar?: boolean;
}

/** A leaderboard that fits in a message, however many have played. */
export interface Standings {
  players: number;
  /** How many found every word, if it is of one puzzle. */
  finishers: number;
  top: Standing[];
  /** Those who are left out of `top` although they are level with its cut. */
  tied?: { players: number; points: number };
  /** The reader, if they have played and are not in `top`. */
  you?: Standing;
}

export type Leaderboard = Standings & { seasons: Seasons };

/** Undefined for a period that is not a season, or is one that there has not been. */
export const seasonOf = (period: Period, { last, current }: Seasons): Season | undefined =>
  period === 'season' ? current : period === 'last season' ? last : undefined;

export const isPlaced = ({ top, you }: Standings): boolean => you !== undefined || top.some(({ isYou }) => isYou);

/** Takes scores best first. Ties share a place: 10, 10, 8 are 1st, 1st, 3rd. */
export function placed<T extends { points: number }>(scores: T[]): Placed<T>[] {
  let place = 0;
  return scores.map((score, index) => {
    if (score.points !== scores[index - 1]?.points) place = index + 1;
    return { ...score, place };
  });
}

/** Within a place, those who took no hint come first, then those with more bonus words. Only the top need `efforts`. */
export function withTiesOrdered(
  puzzle: Puzzle,
  places: Placed<Score>[],
  efforts: Map<number, Effort>,
): Placed<Score>[] {
  const marked = places.map((score, index) => {
    const effort = efforts.get(score.playerId);
    if (!effort) return score;
    const isTied = [places[index - 1], places[index + 1]].some((other) => other?.place === score.place);
    const hasStar = isTied && !effort.tookHint && KINDS[puzzle.kind].hints !== 'none';
    return { ...score, hasStar, foundAll: effort.targets === puzzle.targets.length };
  });
  const stars = ({ hasStar }: Score) => (hasStar ? 1 : 0);
  const bonusWords = ({ playerId }: Score) => efforts.get(playerId)?.bonusWords ?? 0;
  return marked.sort((a, b) => a.place - b.place || stars(b) - stars(a) || bonusWords(b) - bonusWords(a));
}

/** At most `lines` long, not counting the reader's own. A tie is never cut without saying so. */
export function standingsOf(all: Placed<Score>[], lines: number, readerId?: number): Standings {
  const firstCut = all[lines];
  const cutsTie = firstCut !== undefined && firstCut.place === all[lines - 1]?.place;
  const top = all.slice(0, cutsTie ? lines - 1 : lines);
  const rest = all.slice(top.length);
  const reader = rest.find(({ playerId }) => playerId === readerId);
  const standing = ({ place, name, points, playerId, hasStar }: Placed<Score>) => ({
    place,
    name,
    points,
    isYou: playerId === readerId,
    hasStar,
  });
  return {
    players: all.length,
    finishers: all.filter(({ foundAll }) => foundAll).length,
    top: top.map(standing),
    tied: cutsTie
      ? { players: rest.filter(({ place }) => place === firstCut.place).length, points: firstCut.points }
      : undefined,
    you: reader && standing(reader),
  };
}
