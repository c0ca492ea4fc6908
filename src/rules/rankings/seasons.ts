// A season is a run of a channel's dailies. The first season begins with puzzle 1, and hosts start the later ones.

export const LONGEST_SEASON_NAME = 30;

export interface SeasonStart {
  /** The number of the season's first daily. */
  firstNumber: number;
  name: string | null;
}

export interface Season extends SeasonStart {
  /** The season's number, from 1. A season with no name is shown by its number. */
  nth: number;
}

/** The season that a daily is in, and the seasons before and after it. */
export interface Seasons {
  last?: Season;
  current: Season;
  next?: Season;
}

/** Finds the seasons around the daily with this number. `starts` must be oldest first. */
export function seasonsAround(starts: SeasonStart[], number: number): Seasons {
  const unnamedFirst = starts[0]?.firstNumber === 1 ? [] : [{ firstNumber: 1, name: null }];
  const allStarts = [...unnamedFirst, ...starts];
  const seasons = allStarts.map(({ firstNumber, name }, index) => ({ firstNumber, name, nth: index + 1 }));
  const index = seasons.findLastIndex(({ firstNumber }) => firstNumber <= number);
  const current = seasons[index];
  if (!current) throw new Error(`No season holds puzzle ${number}`);
  return { last: seasons[index - 1], current, next: seasons[index + 1] };
}
