import type { Board } from '../engine/designer/solver.ts';
import type { Language } from '../engine/words/languages.ts';
import type { Slot } from './calendar.ts';
import { KINDS, type Kind } from './kinds.ts';
import type { Find } from './scoring.ts';

/** How long after a close a guess that was received in time may still be handled. */
export const GRACE_MS = 5000;

/** The close of a practice, which has none until its owner reveals it or finds every word. */
export const NEVER = Date.parse('9999-01-01T00:00Z');

/** Which puzzle, and when: nothing secret. */
export interface PuzzleHeading extends Slot {
  id: number;
  /** Each kind is numbered by itself, in each channel. A practice takes its owner's id, so that they can have only one. */
  number: number;
  /** Its results are stored, and it takes no more moves. */
  settled: boolean;
  /** Of its words. The channel's may have changed since. */
  language: Language;
}

/** A board, with the language that it was made in. */
export type BoardWithLanguage = Board & Pick<PuzzleHeading, 'language'>;

/** What a host may add to a custom puzzle. */
export interface TitleAndClue {
  title: string | null;
  clue: string | null;
}

export interface Puzzle extends PuzzleHeading, Board, TitleAndClue {
  kind: Kind;
  channelId: number;
  /** The player whose practice it is. */
  ownerId: number | null;
  /** The number of the daily that a practice is a copy of. */
  copyOf: number | null;
  /** The host whose custom puzzle it is. */
  setBy: number | null;
  /** How many players must find a word to cover it. */
  threshold: number;
  /** The team's goal was reached, whoever has since been excluded or forgotten. After a restore, this may lag. */
  goalReached: boolean;
  /** Whether missing it ended a streak. Null until that is decided. */
  breaksStreaks: boolean | null;
  /** The most points that anyone ranked had in its week, month and season, when it was settled. The first release stored none. */
  weekBest: number | null;
  monthBest: number | null;
  seasonBest: number | null;
}

/** Why somebody plays, and sees their own score, but has no place and no part in the team's goal. */
export type Unranked = 'excluded' | 'setter';

/** One player in one puzzle. */
export interface Entry {
  unranked?: Unranked;
  finds: Find[];
  /** The word behind each hint taken, in order. */
  hints: string[];
  /** How many hints they took here before a `forget`. */
  forgottenHints: number;
  /** Their streak before this puzzle. */
  streak: number;
}

/** A puzzle in play, with as much of its players as the rules need. */
export interface PuzzleState {
  puzzle: Puzzle;
  /** The channel's own bonus words. */
  allowed: string[];
  /** By player, for those who are about to move. */
  entries: Map<number, Entry>;
  /** How many ranked players have found each word. One that nobody has found is absent. */
  finders: Map<string, number>;
  /** How many ranked players have each score. */
  scores: Map<number, number>;
}

/** Only what `PuzzleHeading` names, from a puzzle that also holds its answers. */
export function headingOf({ id, number, day, opensAt, closesAt, settled, language }: PuzzleHeading): PuzzleHeading {
  return { id, number, day, opensAt, closesAt, settled, language };
}

/** A short hash of a board. After a restore, numbers and ids are used again, so a button also carries its board's mark. */
export function boardHashOf({ rows }: Pick<Board, 'rows'>): string {
  let hash = 0;
  for (const letter of rows.join(' ')) hash = (hash * 257 + letter.charCodeAt(0)) % 60_466_169;
  return hash.toString(36);
}

/** Ids come from buttons and pages, where anyone can send any. */
export function mayPlay(puzzle: Puzzle, channelId: number, playerId: number): boolean {
  if (puzzle.channelId !== channelId) return false;
  return KINDS[puzzle.kind].playedBy === 'channel' || puzzle.ownerId === playerId;
}

/** A practice ranks nobody, and so leaves nobody out. */
export function whyUnranked({ kind, setBy }: Puzzle, playerId: number, isExcluded: boolean): Unranked | undefined {
  if (KINDS[kind].playedBy === 'owner') return undefined;
  if (isExcluded) return 'excluded';
  return playerId === setBy ? 'setter' : undefined;
}

export const isOpenAt = (puzzle: PuzzleHeading, at: number): boolean => !puzzle.settled && at < puzzle.closesAt;

export const isDueToSettle = (puzzle: PuzzleHeading, now: number): boolean =>
  !puzzle.settled && now >= puzzle.closesAt + GRACE_MS;

/** Only a clock that has since gone back can have done that. */
export const wasSettledEarly = (puzzle: PuzzleHeading, now: number): boolean => puzzle.settled && puzzle.closesAt > now;

/** Of a channel's latest two dailies, the one for a call received at `at`, unless one has to be opened first. */
export function dailyAt([latest, previous]: PuzzleHeading[], at: number, now: number): PuzzleHeading | undefined {
  const wasOpen = (daily: PuzzleHeading) => at < daily.closesAt && !wasSettledEarly(daily, now);
  if (!latest || !wasOpen(latest)) return undefined;
  const cameBeforeChangeover = previous && wasOpen(previous) && at < latest.opensAt;
  return cameBeforeChangeover ? previous : latest;
}
