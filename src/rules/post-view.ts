// Builds the view of a daily's public post. It holds no answer of any open board.

import type { Board } from '../engine/designer/solver.ts';
import { kindOf, type WordKind } from '../engine/words/lexicon.ts';
import type { Puzzle, TitleAndClue } from './puzzle.ts';
import type { Season } from './rankings/seasons.ts';
import {
  type Placed,
  PODIUM_LINES,
  type Podium,
  podiumOf,
  type Score,
  type Standings,
  standingsOf,
} from './rankings/standings.ts';
import { spellOn } from './spellings.ts';
import { isSafeToShow, themeAnswersOf } from './spoilers.ts';
import { stillNeeded, type TeamProgress, type TeamStreak, teamProgressOf, teamStreakOf } from './team-goal.ts';
import { type RevealedTheme, revealTheme, type ThemeHeading, themeHeadingOf } from './theme.ts';

import { type FinishedDaily, keystoneOf, longestFirst, type RevealedKeystone } from './views.ts';

const UNFOUND_SHOWN = 3;

/** An open puzzle, as a public post may show it. */
export interface ChannelView
  extends Pick<Puzzle, 'number' | 'day' | 'closesAt' | 'settled' | 'language' | 'rows'>,
    TitleAndClue {
  team: TeamProgress;
  stillNeeded: number[];
  players: number;
  /** `isHostsWord` is true if the keystone is not the longest word, or not a common word. The post then says so. */
  keystone?: { isHostsWord: boolean; length: number; finders: (string | null)[] };
  theme?: ThemeHeading;
  /** The names of the players who have solved the theme, earliest first. */
  solvers: (string | null)[];
  last?: LastPuzzle;
  /** Empty unless this puzzle starts a week, or a month. */
  weekWinners: Winner[];
  monthWinners: Winner[];
  /** Present only if this puzzle starts a season. */
  newSeason?: { season: Season; ended: Season; standings: Standings };
}

export type Winner = Pick<Score, 'name' | 'points' | 'tieBreak'>;

export interface LastPuzzle extends Pick<Puzzle, 'number' | 'rows'> {
  theme?: RevealedTheme;
  podium: Podium;
  team: TeamProgress;
  teamStreak: TeamStreak;
  keystone?: RevealedKeystone;
  /** The longest few targets that nobody found, with their accents. */
  unfound: string[];
}

export interface ChannelState {
  puzzle: Puzzle;
  finders: Map<string, number>;
  /** The names of the players who have found the keystone, earliest first. */
  keystoneFinders: (string | null)[];
  solvers: (string | null)[];
  players: number;
  last?: FinishedDaily;
  lastWeek: Placed<Score>[];
  lastMonth: Placed<Score>[];
  newSeason?: { season: Season; ended: Season; places: Placed<Score>[] };
  /** The channel's open puzzles, including `puzzle`. */
  open: Board[];
}

export function channelView(state: ChannelState): ChannelView {
  const { puzzle, finders, keystoneFinders, solvers, players, last, lastWeek, lastMonth, newSeason, open } = state;
  const { number, day, title, clue, closesAt, settled, language, rows, keystone } = puzzle;
  return {
    number,
    day,
    title,
    clue,
    closesAt,
    settled,
    language,
    rows,
    team: teamProgressOf(puzzle, finders),
    stillNeeded: stillNeeded(puzzle, finders),
    players,
    keystone: keystone
      ? { isHostsWord: !isLongestTarget(keystone, puzzle), length: keystone.length, finders: keystoneFinders }
      : undefined,
    theme: themeHeadingOf(puzzle),
    solvers,
    last: last && lastPuzzle(last, open),
    weekWinners: winnersOf(lastWeek),
    monthWinners: winnersOf(lastMonth),
    newSeason: newSeason && {
      season: newSeason.season,
      ended: newSeason.ended,
      standings: standingsOf(newSeason.places, { lines: PODIUM_LINES }),
    },
  };
}

/** Empty if the winners have all been forgotten since. */
const winnersOf = (places: Placed<Score>[]): Winner[] =>
  places.filter(({ place }) => place === 1).map(({ name, points, tieBreak }) => ({ name, points, tieBreak }));

/** A minor word counts, because a stored board's keystone may no longer be a target. */
const isCommon = (kind?: WordKind) => kind === 'target' || kind === 'minor';

const isLongestTarget = (keystone: string, { targets, language }: Puzzle) =>
  isCommon(kindOf(keystone, language)) && targets.every((word) => word === keystone || word.length < keystone.length);

function lastPuzzle({ puzzle, finders, places }: FinishedDaily, open: Board[]): LastPuzzle {
  // One of the last puzzle's words may be on an open board too.
  const shown = puzzle.targets.filter((word) => isSafeToShow(word, open));
  const unfound = shown.filter((word) => !finders.has(word) && !themeAnswersOf(puzzle).includes(word));
  const longestUnfound = places.length > 0 ? longestFirst(unfound).slice(0, UNFOUND_SHOWN) : [];
  return {
    number: puzzle.number,
    rows: puzzle.rows,
    podium: podiumOf(places),
    team: teamProgressOf(puzzle, finders),
    teamStreak: teamStreakOf(puzzle),
    keystone: keystoneOf(puzzle, open),
    theme: revealTheme(puzzle, open),
    unfound: longestUnfound.map((word) => spellOn(puzzle, word)),
  };
}
