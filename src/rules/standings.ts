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

/** The periods worth offering. Until a host starts a second season, the season is the same as all time. */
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
  /** In a single puzzle, a star marks a player who is tied for a place and took no hint. */
  hasStar?: boolean;
  foundAll?: boolean;
}

/** The details of one player's play in one puzzle, which order the players in a tie. */
export interface Effort {
  tookHint: boolean;
  targets: number;
  bonusWords: number;
}

export type Placed<T> = T & { place: number };

export interface Standing extends Pick<Placed<Score>, 'place' | 'name' | 'points' | 'hasStar'> {
  isYou: boolean;
}

/** A leaderboard that fits in a message, however many have played. */
export interface Standings {
  players: number;
  /** How many players found every word. Only a single puzzle's standings have finishers. */
  finishers: number;
  top: Standing[];
  /** The players who are left out of `top` because the line limit fell inside their tie. */
  tied?: { players: number; points: number };
  /** The reader, if they have played and are not in `top`. */
  you?: Standing;
}

export type Leaderboard = Standings & { seasons: Seasons };

/** The season that a period names. Undefined for other periods, and for `last season` during the first season. */
export const seasonOf = (period: Period, { last, current }: Seasons): Season | undefined =>
  period === 'season' ? current : period === 'last season' ? last : undefined;

export const isPlaced = ({ top, you }: Standings): boolean => you !== undefined || top.some(({ isYou }) => isYou);

/** Adds places to scores, which must be best first. Ties share a place: 10, 10, 8 are 1st, 1st, 3rd. */
export function placed<T extends { points: number }>(scores: T[]): Placed<T>[] {
  let place = 0;
  return scores.map((score, index) => {
    if (score.points !== scores[index - 1]?.points) place = index + 1;
    return { ...score, place };
  });
}

/** Orders tied players: no hints first, then most bonus words. `efforts` is needed only for the top players. */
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

/** Cuts a ranking to `lines` lines, plus the reader's own. If the cut splits a tie, the last line becomes `tied`. */
export function standingsOf(places: Placed<Score>[], lines: number, readerId?: number): Standings {
  const firstCut = places[lines];
  const cutsTie = firstCut !== undefined && firstCut.place === places[lines - 1]?.place;
  const top = places.slice(0, cutsTie ? lines - 1 : lines);
  const rest = places.slice(top.length);
  const reader = rest.find(({ playerId }) => playerId === readerId);
  function standing({ place, name, points, playerId, hasStar }: Placed<Score>): Standing {
    return { place, name, points, isYou: playerId === readerId, hasStar };
  }
  const tiedAtCut = rest.filter(({ place }) => place === firstCut?.place);
  return {
    players: places.length,
    finishers: places.filter(({ foundAll }) => foundAll).length,
    top: top.map(standing),
    tied: cutsTie ? { players: tiedAtCut.length, points: firstCut.points } : undefined,
    you: reader && standing(reader),
  };
}
