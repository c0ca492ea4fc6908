import type { Board } from '../engine/designer/solver.ts';
import type { Language } from '../engine/words/languages.ts';
import { KINDS, type Kind } from './kinds.ts';
import type { Find } from './scoring.ts';
import type { Slot } from './time/calendar.ts';

/** The wait between closing a puzzle and settling it, so that guesses that were received in time can be saved. */
export const GRACE_MS = 5000;

/** The `closesAt` of a practice, until its owner reveals it or finds every word. */
export const NEVER = Date.parse('9999-01-01T00:00Z');

/** A puzzle's identity and times, without its board or answers. */
export interface PuzzleHeading extends Slot {
  id: number;
  /** Counts a channel's puzzles of one kind. A practice's number is its owner's id, so a player has only one. */
  number: number;
  /** Whether the final results are stored. A settled puzzle accepts no more guesses or hints. */
  settled: boolean;
  /** The language of the puzzle's words. The channel's language may have changed since. */
  language: Language;
}

export interface BoardWithLanguage extends Board, Pick<PuzzleHeading, 'language'> {
  /** The words that a host typed with accents: RENÉ, which the dictionary would spell RÊNE. */
  hostSpellings?: string[];
}

/** What a host may add to a custom puzzle. */
export interface TitleAndClue {
  title: string | null;
  clue: string | null;
}

export interface Puzzle extends PuzzleHeading, BoardWithLanguage, TitleAndClue {
  kind: Kind;
  channelId: number;
  /** The player who owns a practice. */
  ownerId: number | null;
  /** The number of the daily that a practice is a copy of. */
  copyOf: number | null;
  /** The host who set a custom puzzle. */
  setBy: number | null;
  /** How many players must find a word to cover it. */
  threshold: number;
  /** Whether the team ever reached its goal. Exclusions and `forget`s do not undo this. Settling makes it final. */
  goalReached: boolean;
  /** Whether missing this daily ends a player's streak. Null until that is decided. */
  breaksStreaks: boolean | null;
  /** The team's run of goals up to this daily, once it is settled. `teamStreakOf` says whether the run ended here. */
  teamStreak: number;
}

/** Why a player has no place and no part in the team's goal. An unranked player still sees their own score. */
export type Unranked = 'excluded' | 'setter';

/** One player's state in one puzzle. */
export interface Entry {
  unranked?: Unranked;
  /** Earliest first. */
  finds: Find[];
  /** The word that each hint was for, in order. */
  hints: string[];
  /** How many hints the player took in this puzzle before a `forget`. */
  forgottenHints: number;
  /** The player's streak before this puzzle. */
  streak: number;
}

/** An open puzzle, with the data about its players that the rules need. */
export interface PuzzleState {
  puzzle: Puzzle;
  /** The channel's own bonus words. */
  allowed: string[];
  /** Entries by player id, only for the players who are about to take a turn. */
  entries: Map<number, Entry>;
  /** How many ranked players have found each word. A word that nobody has found is absent. */
  finders: Map<string, number>;
  /** How many ranked players have each score. */
  scores: Map<number, number>;
}

/** Copies only the heading's fields, so that a full puzzle's answers are left behind. */
export function headingOf({ id, number, day, opensAt, closesAt, settled, language }: PuzzleHeading): PuzzleHeading {
  return { id, number, day, opensAt, closesAt, settled, language };
}

/** A short hash of a board. Buttons carry it, because puzzle numbers and ids are used again after a restore. */
export function boardHashOf({ rows }: Pick<Board, 'rows'>): string {
  let hash = 0;
  for (const letter of rows.join(' ')) hash = (hash * 257 + letter.charCodeAt(0)) % 60_466_169;
  return hash.toString(36);
}

/** Whether a player may play a puzzle from this channel. Puzzle ids come from buttons and pages, so can be forged. */
export function mayPlay(puzzle: Puzzle, channelId: number, playerId: number): boolean {
  if (puzzle.channelId !== channelId) return false;
  return KINDS[puzzle.kind].playedBy === 'channel' || puzzle.ownerId === playerId;
}

/** Returns undefined for a ranked player, and for any player of a practice, which has no ranking. */
export function whyUnranked({ kind, setBy }: Puzzle, playerId: number, isExcluded: boolean): Unranked | undefined {
  if (KINDS[kind].playedBy === 'owner') return undefined;
  if (isExcluded) return 'excluded';
  return playerId === setBy ? 'setter' : undefined;
}

export const isOpenAt = (puzzle: PuzzleHeading, at: number): boolean => !puzzle.settled && at < puzzle.closesAt;

export const isDueToSettle = (puzzle: PuzzleHeading, now: number): boolean =>
  !puzzle.settled && now >= puzzle.closesAt + GRACE_MS;

/** Whether a settled puzzle closes in the future, which means that the clock has gone back. */
export const wasSettledEarly = (puzzle: PuzzleHeading, now: number): boolean => puzzle.settled && puzzle.closesAt > now;

/** Picks which of the latest two dailies a call received at `at` is for. Undefined if a new daily must be opened. */
export function dailyAt([latest, previous]: PuzzleHeading[], at: number, now: number): PuzzleHeading | undefined {
  const wasOpen = (daily: PuzzleHeading) => at < daily.closesAt && !wasSettledEarly(daily, now);
  if (!latest || !wasOpen(latest)) return undefined;
  const cameBeforeChangeover = previous && wasOpen(previous) && at < latest.opensAt;
  return cameBeforeChangeover ? previous : latest;
}
