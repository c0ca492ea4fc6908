// Builds the views. A view is plain data for one reply or post, and has no answer that its reader can still score.

import type { Board } from '../engine/designer/solver.ts';
import type { Cell } from '../engine/search/grid.ts';
import { define } from '../engine/words/definitions.ts';
import { kindOf, type WordKind } from '../engine/words/lexicon.ts';
import { currentHint, type Hint, type HintBalance, hintBalance } from './hints.ts';
import { KINDS } from './kinds.ts';
import type { Entry, Puzzle, PuzzleState, TitleAndClue, Unranked } from './puzzle.ts';
import type { PlayerFinds } from './results.ts';
import { hasReached, type Progress, progressOf } from './scoring.ts';
import type { Season } from './seasons.ts';
import { type Spellings, spellingsOf, spellOn } from './spellings.ts';
import { givesAwayAny, isSafeToShow, themeAnswersOf } from './spoilers.ts';
import { LEADERBOARD_LINES, type Placed, PODIUM_LINES, type Score, type Standings, standingsOf } from './standings.ts';
import { type TeamProgress, teamProgressOf } from './team.ts';
import {
  type RevealedTheme,
  revealTheme,
  type ThemeHeading,
  type ThemeProgress,
  themeHeadingOf,
  themeProgressOf,
} from './theme.ts';
import { type Starts, spentTiles, startsOf } from './tiles.ts';

/** The podium's length when more players found every word than the usual podium holds. */
const CROWDED_PODIUM_LINES = 5;
const UNFOUND_SHOWN = 4;

/** The fields of a puzzle that hold no answer. */
type PublicFields = Pick<Puzzle, 'id' | 'kind' | 'number' | 'copyOf' | 'closesAt' | 'settled' | 'language' | 'rows'>;

export interface PlayerView extends PublicFields, TitleAndClue, Omit<Progress, 'missing'>, HintBalance {
  /** The length of each target still to find, shortest first. */
  missingLengths: number[];
  /** The targets that the player did not find, longest first. Present only once the puzzle is settled. */
  missed?: string[];
  /** `word` is present once the player has found the keystone, or the puzzle is settled. */
  keystone?: { length: number; finders: number; word?: string };
  theme?: ThemeProgress;
  /** Absent until the player has a point, and for an unranked player. */
  place?: number;
  unranked?: Unranked;
  streak: number;
  /** Tiles that none of the player's missing targets use. Empty until the player has a point. */
  spent: Cell[];
  /** Present from the rank of Hiker up. */
  starts?: Starts;
  hint?: Hint;
  team: TeamProgress;
  /** How many ranked players have a point. */
  players: number;
  spellings: Spellings;
}

export function playerView({ puzzle, finders, scores }: PuzzleState, entry: Entry): PlayerView {
  const { id, kind, number, copyOf, title, clue, closesAt, settled, language, rows, keystone } = puzzle;
  const progress = progressOf(puzzle, entry.finds);
  const { missing, ...publicProgress } = progress;
  const hasPlayed = progress.points > 0;
  const showsTileHelp = KINDS[kind].hints !== 'none' && missing.length > 0 && !settled;
  const word = keystone && (settled || progress.targets.includes(keystone)) ? keystone : undefined;
  return {
    id,
    kind,
    number,
    copyOf,
    title,
    clue,
    closesAt,
    settled,
    language,
    rows,
    ...publicProgress,
    missingLengths: missing.map(({ length }) => length).sort((a, b) => a - b),
    missed: settled ? longestFirst(missing) : undefined,
    keystone: keystone ? { length: keystone.length, finders: finders.get(keystone) ?? 0, word } : undefined,
    theme: themeProgressOf(puzzle, progress),
    place: hasPlayed && !entry.unranked ? playersAbove(progress.points, scores) + 1 : undefined,
    unranked: entry.unranked,
    streak: KINDS[kind].countsToTotals ? entry.streak + (hasPlayed ? 1 : 0) : 0,
    spent: hasPlayed && showsTileHelp ? spentTiles(rows, missing) : [],
    starts: hasReached(progress, 'Hiker') && showsTileHelp ? startsOf(rows, missing) : undefined,
    hint: settled ? undefined : currentHint(puzzle, entry, progress),
    ...hintBalance(puzzle, entry, progress),
    team: teamProgressOf(puzzle, finders),
    players: playersAbove(0, scores),
    spellings: spellingsOf(puzzle, [...progress.targets, ...progress.bonus, ...(settled ? missing : [])]),
  };
}

function playersAbove(points: number, scores: Map<number, number>): number {
  let ahead = 0;
  for (const [score, players] of scores) if (score > points) ahead += players;
  return ahead;
}

/** A puzzle and its players, best first. */
export interface Ranking {
  puzzle: Puzzle;
  places: Placed<Score>[];
}

/** A daily that has closed, and how it went. */
export interface FinishedDaily extends Ranking {
  finders: Map<string, number>;
  /** The names of the players who solved the theme, earliest first. */
  solvers: (string | null)[];
}

export interface RevealedKeystone {
  word: string;
  spelled: string;
  meaning?: string;
}

/** A puzzle's keystone and its meaning. Undefined if the word would spoil one of the `open` boards. */
export function keystoneOf(puzzle: Puzzle, open: Board[] = []): RevealedKeystone | undefined {
  const { keystone: word, language, theme } = puzzle;
  if (!word || !isSafeToShow(word, open)) return undefined;
  const spelled = spellOn(puzzle, word);
  const meaning = define(spelled, language, theme?.title)?.meaning;
  return {
    word,
    spelled,
    meaning: meaning && !givesAwayAny(meaning, open) ? meaning : undefined,
  };
}

/** A closed puzzle's targets, split into those that one player found and missed. */
export interface RecapView extends Pick<Puzzle, 'number' | 'day' | 'language' | 'rows'> {
  keystone?: RevealedKeystone;
  theme?: RevealedTheme;
  /** The names of the players who solved the theme, earliest first. */
  solvers: (string | null)[];
  players: number;
  team: TeamProgress;
  /** The reader's score. An unranked reader has no place. */
  you?: { points: number; place?: number };
  /** Both lists are longest first, and say how many players found each word. */
  found: { word: string; finders: number }[];
  missed: { word: string; finders: number }[];
  spellings: Spellings;
}

export function recapView({ puzzle, finders, solvers, places }: FinishedDaily, finds?: PlayerFinds): RecapView {
  const { number, day, language, rows } = puzzle;
  const words = finds?.words ?? [];
  const targets = longestFirst(puzzle.targets).map((word) => ({ word, finders: finders.get(word) ?? 0 }));
  return {
    number,
    day,
    language,
    rows,
    keystone: keystoneOf(puzzle),
    theme: revealTheme(puzzle),
    solvers,
    // A forgotten player leaves their place empty, and nobody should be 3rd of 2.
    players: Math.max(places.length, places.at(-1)?.place ?? 0),
    team: teamProgressOf(puzzle, finders),
    you: finds && { points: finds.points, place: places.find(({ playerId }) => playerId === finds.playerId)?.place },
    found: targets.filter(({ word }) => words.includes(word)),
    missed: targets.filter(({ word }) => !words.includes(word)),
    spellings: spellingsOf(puzzle, puzzle.targets),
  };
}

/** An open puzzle, as a public post may show it. */
export interface ChannelView extends Pick<Puzzle, 'number' | 'day' | 'closesAt' | 'language' | 'rows'>, TitleAndClue {
  team: TeamProgress;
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

type Winner = Pick<Score, 'name' | 'points'>;

export interface LastPuzzle extends Pick<Puzzle, 'number' | 'rows'>, Pick<FinishedDaily, 'solvers'> {
  theme?: RevealedTheme;
  standings: Standings;
  team: TeamProgress;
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
  /** The scores of the last week and the last month, best first. */
  lastWeek: Score[];
  lastMonth: Score[];
  newSeason?: { season: Season; ended: Season; places: Placed<Score>[] };
  /** The channel's open puzzles, including `puzzle`. */
  open: Board[];
}

export function channelView(state: ChannelState): ChannelView {
  const { puzzle, finders, keystoneFinders, solvers, players, last, lastWeek, lastMonth, newSeason, open } = state;
  const { number, day, title, clue, closesAt, language, rows, keystone } = puzzle;
  return {
    number,
    day,
    title,
    clue,
    closesAt,
    language,
    rows,
    team: teamProgressOf(puzzle, finders),
    players,
    keystone: keystone
      ? { isHostsWord: !isLongestTarget(keystone, puzzle), length: keystone.length, finders: keystoneFinders }
      : undefined,
    theme: themeHeadingOf(puzzle),
    solvers,
    last: last && lastPuzzle(last, open),
    weekWinners: winnersOf(lastWeek, last?.puzzle.weekBest),
    monthWinners: winnersOf(lastMonth, last?.puzzle.monthBest),
    newSeason: newSeason && {
      season: newSeason.season,
      ended: newSeason.ended,
      standings: standingsOf(newSeason.places, LEADERBOARD_LINES),
    },
  };
}

/** The players who have the `best` score. Empty if they have all been forgotten since. */
function winnersOf(scores: Score[], best?: number | null): Winner[] {
  const winners = scores.filter(({ points }) => points === (best ?? scores[0]?.points));
  return winners.map(({ name, points }) => ({ name, points }));
}

/** A minor word counts, because a stored board's keystone may no longer be a target. */
const isCommon = (kind?: WordKind) => kind === 'target' || kind === 'minor';

const isLongestTarget = (keystone: string, { targets, language }: Puzzle) =>
  isCommon(kindOf(keystone, language)) && targets.every((word) => word === keystone || word.length < keystone.length);

function lastPuzzle({ puzzle, finders, solvers, places }: FinishedDaily, open: Board[]): LastPuzzle {
  // One of the last puzzle's words may be on an open board too.
  const shown = puzzle.targets.filter((word) => isSafeToShow(word, open));
  const isCrowded = places.filter(({ foundAll }) => foundAll).length > PODIUM_LINES;
  const unfound = shown.filter((word) => !finders.has(word) && !themeAnswersOf(puzzle).includes(word));
  const longestUnfound = places.length > 0 ? longestFirst(unfound).slice(0, UNFOUND_SHOWN) : [];
  return {
    number: puzzle.number,
    rows: puzzle.rows,
    standings: standingsOf(places, isCrowded ? CROWDED_PODIUM_LINES : PODIUM_LINES),
    team: teamProgressOf(puzzle, finders),
    keystone: keystoneOf(puzzle, open),
    theme: revealTheme(puzzle, open),
    solvers,
    unfound: longestUnfound.map((word) => spellOn(puzzle, word)),
  };
}

const longestFirst = (words: string[]) => words.toSorted((a, b) => b.length - a.length);
