// Builds the views. A view is plain data for one reply or post, and has no answer that its reader can still score.

import type { Board } from '../engine/designer/solver.ts';
import type { Cell } from '../engine/search/grid.ts';
import { define } from '../engine/words/definitions.ts';
import { currentHint, type Hint, type HintBalance, hintBalance } from './hints.ts';
import { KINDS } from './kinds.ts';
import type { Entry, Puzzle, PuzzleState, TitleAndClue, Unranked } from './puzzle.ts';
import type { PlayerFinds } from './rankings/results.ts';
import type { Placed, Score } from './rankings/standings.ts';
import { hasReached, type Progress, progressOf } from './scoring.ts';
import { type Spellings, spellingsOf, spellOn } from './spellings.ts';
import { givesAwayAny, isSafeToShow } from './spoilers.ts';
import { stillNeeded, type TeamProgress, type TeamStreak, teamProgressOf, teamStreakOf } from './team-goal.ts';
import { type RevealedTheme, revealTheme, type ThemeProgress, themeProgressOf } from './theme.ts';
import { type Starts, spentTiles, startsOf } from './tiles.ts';

/** The fields of a puzzle that hold no answer. */
type PublicFields = Pick<Puzzle, 'id' | 'kind' | 'number' | 'copyOf' | 'closesAt' | 'settled' | 'language' | 'rows'>;

export interface PlayerView extends PublicFields, TitleAndClue, Omit<Progress, 'missing'>, HintBalance {
  /** The player's targets and bonus words together, earliest first. */
  inOrderFound: string[];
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
  /** The lengths of enough words to reach the team goal. */
  stillNeeded: number[];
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
    inOrderFound: entry.finds.map((find) => find.word),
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
    stillNeeded: stillNeeded(puzzle, finders),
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

/** A closed daily, without its answers. */
export interface PastDaily extends Pick<Puzzle, 'number' | 'day'> {
  /** The theme's title, or else the host's. */
  title: string | null;
  /** The player's points, which are 0 if they did not play. */
  points: number;
}

/** A closed puzzle's targets, split into those that one player found and missed. */
export interface RecapView extends Pick<Puzzle, 'number' | 'day' | 'language' | 'rows'> {
  keystone?: RevealedKeystone;
  theme?: RevealedTheme;
  /** The names of the players who solved the theme, earliest first. */
  solvers: (string | null)[];
  players: number;
  team: TeamProgress;
  teamStreak: TeamStreak;
  /** The reader's score. An unranked reader has no place. */
  you?: { points: number; place?: number };
  /** Both lists are longest first, and say how many players found each word. */
  found: { word: string; finders: number }[];
  missed: { word: string; finders: number }[];
  /** The reader's own bonus words, longest first. */
  bonus: string[];
  spellings: Spellings;
}

export function recapView({ puzzle, finders, solvers, places }: FinishedDaily, finds?: PlayerFinds): RecapView {
  const { number, day, language, rows } = puzzle;
  const words = finds?.words ?? [];
  const targets = longestFirst(puzzle.targets).map((word) => ({ word, finders: finders.get(word) ?? 0 }));
  const bonus = longestFirst(words.filter((word) => !puzzle.targets.includes(word)).sort());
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
    teamStreak: teamStreakOf(puzzle),
    you: finds && { points: finds.points, place: places.find(({ playerId }) => playerId === finds.playerId)?.place },
    found: targets.filter(({ word }) => words.includes(word)),
    missed: targets.filter(({ word }) => !words.includes(word)),
    bonus,
    spellings: spellingsOf(puzzle, [...puzzle.targets, ...bonus]),
  };
}

export const longestFirst = (words: string[]): string[] => words.toSorted((a, b) => b.length - a.length);
