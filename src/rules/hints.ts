import type { Cell } from '../engine/search/grid.ts';
import { findPath } from '../engine/search/search.ts';
import { clue } from '../engine/words/definitions.ts';
import type { Language } from '../engine/words/languages.ts';
import { KINDS, type Kind } from './kinds.ts';
import type { BoardWithLanguage, Entry } from './puzzle.ts';
import { hasReached, type Progress } from './scoring.ts';

const FIRST_HINTS = 3;
const TARGETS_A_HINT = 3;
const FIRST_LETTERS = 2;

/** All that a player may know of a hinted word. It never has more than half of the letters. */
export interface Hint {
  length: number;
  start: Cell;
  letters: string;
  /** The second step: a definition or, where there is none, the last tile. */
  more?: { clue: string } | { end: Cell };
  /** There is nothing more to tell of this word. */
  isLast: boolean;
}

export interface HintBalance {
  hintsLeft: number | 'unlimited';
  /** With none left, how many more targets earn one. */
  targetsToNextHint: number;
}

export function hintBalance(kind: Kind, { hints, forgottenHints }: Entry, { targets }: Progress): HintBalance {
  const supply = KINDS[kind].hints;
  if (supply !== 'earned') return { hintsLeft: supply === 'none' ? 0 : supply, targetsToNextHint: 0 };
  const earned = FIRST_HINTS + Math.floor(targets.length / TARGETS_A_HINT);
  const taken = hints.length + forgottenHints;
  // After a `forget`, a player may have taken more than their finds now earn.
  const owed = Math.max(0, taken - earned);
  return {
    hintsLeft: Math.max(0, earned - taken),
    targetsToNextHint: (owed + 1) * TARGETS_A_HINT - (targets.length % TARGETS_A_HINT),
  };
}

/** The word that the next hint is for: the current one again, or another. Nothing if there is nothing new to tell. */
export function wordToHint(
  language: Language,
  entry: Entry,
  progress: Progress,
  finders: Map<string, number>,
  wantsAnother: boolean,
): string | undefined {
  const current = currentWord(entry, progress);
  if (current && !wantsAnother) return hasMoreToTell(language, entry, current) ? current : undefined;

  // A stuck player gets the word that most others have; a strong one, the word that the team most needs.
  const direction = hasReached(progress, 'Pathfinder') ? 1 : -1;
  const byFinders = (a: string, b: string) => direction * ((finders.get(a) ?? 0) - (finders.get(b) ?? 0));
  const unhinted = progress.missing.filter((word) => !entry.hints.includes(word));
  const had = cluesHad(language, entry);
  const withNewClues = unhinted.filter((word) => !had.includes(clue(word, language) ?? ''));
  const unlike = withNewClues.filter((word) => !current || !opensAlike(word, current));
  const choices = [unlike, withNewClues].find((words) => words.length > 0) ?? unhinted;
  return choices.sort((a, b) => byFinders(a, b) || effort(a) - effort(b))[0];
}

export function currentHint({ rows, language }: BoardWithLanguage, entry: Entry, progress: Progress): Hint | undefined {
  const word = currentWord(entry, progress);
  if (!word) return undefined;
  const trail = findPath(rows, word);
  const [start, end] = [trail?.[0], trail?.at(-1)];
  if (!start || !end) throw new Error('A target has no trail');
  const letters = opening(word);
  const first = { length: word.length, start, letters, isLast: !hasMoreToTell(language, entry, word) };
  if (stepsTaken(entry, word) === 1) return first;
  const meaning = clue(word, language);
  if (meaning) return { ...first, letters: word.slice(0, half(word)), more: { clue: meaning } };
  return hasRoomForEnd(word) ? { ...first, letters: word.slice(0, half(word) - 1), more: { end } } : first;
}

const currentWord = ({ hints }: Entry, { missing }: Progress) => hints.findLast((word) => missing.includes(word));

const stepsTaken = ({ hints }: Entry, word: string) => hints.filter((hinted) => hinted === word).length;

const half = (word: string) => Math.floor(word.length / 2);

const opening = (word: string) => word.slice(0, Math.min(FIRST_LETTERS, half(word)));

/** The first hint for BETS would read as the one for BEER did. */
const opensAlike = (a: string, b: string) => a.length === b.length && opening(a) === opening(b);

/** The last tile gives a letter away too. */
const hasRoomForEnd = (word: string) => half(word) > FIRST_LETTERS;

/** TROT and TROTS have the same one. */
function cluesHad(language: Language, entry: Entry): string[] {
  const clued = [...new Set(entry.hints)].filter((word) => stepsTaken(entry, word) > 1);
  return clued.flatMap((word) => clue(word, language) ?? []);
}

function hasMoreToTell(language: Language, entry: Entry, word: string): boolean {
  if (stepsTaken(entry, word) > 1) return false;
  const meaning = clue(word, language);
  return meaning ? !cluesHad(language, entry).includes(meaning) : hasRoomForEnd(word);
}

/** Short words first, except those of three letters, whose hint is a single letter. */
const effort = (word: string) => (word.length === 3 ? 5.5 : word.length);
