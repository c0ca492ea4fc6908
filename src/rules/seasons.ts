// A season is a run of a channel's dailies. The first begins with the first puzzle, and a host starts each of the others.

export const LONGEST_SEASON_NAME = 30;

/** What a host chose. */
export interface SeasonStart {
  /** Of its first daily. */
  firstNumber: number;
  name: string | null;
}

export interface Season extends SeasonStart {
  /** Counted from 1. One with no name goes by this. */
  nth: number;
}

/** The season that a daily is in, and any on either side of it. */
export interface Seasons {
  last?: Season;
  current: Season;
  next?: Season;
}

/** Takes the starts oldest first. */
export function seasonsAround(starts: SeasonStart[], number: number): Seasons {
  const unnamedFirst = starts[0]?.firstNumber === 1 ? [] : [{ firstNumber: 1, name: null }];
  const all = [...unnamedFirst, ...starts].map(({ firstNumber, name }, index) => ({
    firstNumber,
    name,
    nth: index + 1,
  }));
  const index = all.findLastIndex(({ firstNumber }) => firstNumber <= number);
  const current = all[index];
  if (!current) throw new Error(`No season holds puzzle ${number}`);
  return { last: all[index - 1], current, next: all[index + 1] };
}
