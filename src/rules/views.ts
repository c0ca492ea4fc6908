// Who may see what. A view is plain data with all that a reply needs, and no answer that its reader has yet to find.
import type { Cell } from '../search/grid.ts';
import { define } from '../words/definitions.ts';
import { kindOf } from '../words/lexicon.ts';
import { currentHint, type Hint, hintBalance } from './hints.ts';
import type { Entry, Kind, Puzzle, PuzzleState } from './puzzle.ts';
import { hasReached, type Progress, progressOf } from './scoring.ts';
import { type Placed, type Score, type Standings, standingsOf } from './standings.ts';
import { type Team, teamOf } from './team.ts';
import { type Starts, spentTiles, startsOf } from './tiles.ts';

const PODIUM_LINES = 3;
const UNFOUND_SHOWN = 4;

export interface PlayerView extends Omit<Progress, 'missing'> {
  kind: Kind;
  number: number;
  closesAt: number;
  rows: string[];
  /** The length of each target still to find, shortest first. */
  missingLengths: number[];
  /** It has its word once they have found it. */
  keystone?: { length: number; finders: number; word?: string };
  /** Absent until they have a point. */
  place?: number;
  streak: number;
  /** Tiles that none of their missing targets use. There are none until they have a point. */
  spent: Cell[];
  /** From Hiker up. */
  starts?: Starts;
  hint?: Hint;
  hintsLeft: number;
  targetsToNextHint: number;
  team: Team;
  /** How many have a point. */
  players: number;
}

export function playerView({ puzzle, finders, scores }: PuzzleState, entry: Entry): PlayerView {
  const { kind, number, closesAt, rows, keystone } = puzzle;
  const progress = progressOf(puzzle, entry.finds);
  const { targets, bonus, missing, points, rank, next, percent } = progress;
  const hasPlayed = points > 0;
  return {
    kind,
    number,
    closesAt,
    rows,
    targets,
    bonus,
    points,
    rank,
    next,
    percent,
    missingLengths: missing.map((word) => word.length).sort((a, b) => a - b),
    keystone: keystone
      ? {
          length: keystone.length,
          finders: finders.get(keystone) ?? 0,
          word: targets.find((word) => word === keystone),
        }
      : undefined,
    place: hasPlayed ? playersAbove(points, scores) + 1 : undefined,
    streak: entry.streak + (hasPlayed ? 1 : 0),
    spent: hasPlayed && missing.length > 0 ? spentTiles(rows, missing) : [],
    starts: hasReached(progress, 'Hiker') && missing.length > 0 ? startsOf(rows, missing) : undefined,
    hint: currentHint(rows, entry, progress),
    ...hintBalance(entry, progress),
    team: teamOf(puzzle, finders),
    players: playersAbove(0, scores),
  };
}

function playersAbove(points: number, scores: Map<number, number>): number {
  let ahead = 0;
  for (const [score, players] of scores) if (score > points) ahead += players;
  return ahead;
}

/** A puzzle that has closed, and how it went. */
export interface Finished {
  puzzle: Puzzle;
  finders: Map<string, number>;
  places: Placed<Score>[];
}

export interface RevealedKeystone {
  word: string;
  meaning?: string;
}

const reveal = (word?: string | null) => (word ? { word, meaning: define(word)?.meaning } : undefined);

/** A closed puzzle's targets, as one player had them. */
export interface RecapView {
  number: number;
  day: string;
  rows: string[];
  keystone?: RevealedKeystone;
  players: number;
  team: Team;
  you?: { points: number; place: number };
  /** Longest first, each with how many found it. */
  found: { word: string; finders: number }[];
  missed: { word: string; finders: number }[];
}

export function recapView({ puzzle, finders, places }: Finished, playerId: number, words: string[]): RecapView {
  const { number, day, rows, keystone } = puzzle;
  const you = places.find((score) => score.playerId === playerId);
  const targets = longestFirst(puzzle.targets).map((word) => ({ word, finders: finders.get(word) ?? 0 }));
  return {
    number,
    day,
    rows,
    keystone: reveal(keystone),
    // A forgotten player leaves their place empty, and nobody should be 3rd of 2.
    players: Math.max(places.length, places.at(-1)?.place ?? 0),
    team: teamOf(puzzle, finders),
    you: you && { points: you.points, place: you.place },
    found: targets.filter(({ word }) => words.includes(word)),
    missed: targets.filter(({ word }) => !words.includes(word)),
  };
}

/** An open puzzle, as a public post may show it. */
export interface ChannelView {
  number: number;
  day: string;
  closesAt: number;
  rows: string[];
  team: Team;
  /** A host's word may be short, or in no dictionary, and nobody would look for either unless told. */
  keystone?: { isHostsWord: boolean; length: number; finders: (string | null)[] };
  last?: LastPuzzle;
  /** Empty unless this puzzle starts a week. */
  weekWinners: Pick<Score, 'name' | 'points'>[];
}

export interface LastPuzzle {
  number: number;
  rows: string[];
  standings: Standings;
  team: Team;
  keystone?: RevealedKeystone;
  /** The longest few that nobody found. */
  unfound: string[];
}

export interface ChannelState {
  puzzle: Puzzle;
  finders: Map<string, number>;
  /** The names of those who have found the keystone, earliest first. */
  keystoneFinders: (string | null)[];
  last?: Finished;
  /** Best first. */
  lastWeek: Score[];
}

export function channelView({ puzzle, finders, keystoneFinders, last, lastWeek }: ChannelState): ChannelView {
  const { number, day, closesAt, rows, keystone } = puzzle;
  const winningPoints = last?.puzzle.weekBest ?? lastWeek[0]?.points;
  return {
    number,
    day,
    closesAt,
    rows,
    team: teamOf(puzzle, finders),
    keystone: keystone
      ? { isHostsWord: !isLongestTarget(keystone, puzzle), length: keystone.length, finders: keystoneFinders }
      : undefined,
    last: last && lastPuzzle(last, puzzle),
    weekWinners: lastWeek
      .filter(({ points }) => points === winningPoints)
      .map(({ name, points }) => ({ name, points })),
  };
}

const isLongestTarget = (keystone: string, { targets }: Puzzle) =>
  kindOf(keystone) === 'target' && targets.every((word) => word === keystone || word.length < keystone.length);

function lastPuzzle({ puzzle, finders, places }: Finished, open: Puzzle): LastPuzzle {
  // One of the last puzzle's words may be on the open board too.
  const shown = puzzle.targets.filter((word) => !open.targets.includes(word) && !open.bonus.includes(word));
  const unfound = shown.filter((word) => !finders.has(word) && word !== puzzle.keystone);
  return {
    number: puzzle.number,
    rows: puzzle.rows,
    standings: standingsOf(places, PODIUM_LINES),
    team: teamOf(puzzle, finders),
    keystone: reveal(shown.find((word) => word === puzzle.keystone)),
    unfound: places.length > 0 ? longestFirst(unfound).slice(0, UNFOUND_SHOWN) : [],
  };
}

const longestFirst = (words: string[]) => words.toSorted((a, b) => b.length - a.length);
