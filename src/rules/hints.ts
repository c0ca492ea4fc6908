import type { Cell } from '../search/grid.ts';
import { findPath } from '../search/search.ts';
import { clue } from '../words/definitions.ts';
import type { Entry } from './puzzle.ts';
import { hasReached, type Progress } from './scoring.ts';

const FIRST_HINTS = 3;
const TARGETS_A_HINT = 3;
const STEPS_A_WORD = 2;

/** All that a player may know of a hinted word. */
export interface Hint {
  length: number;
  start: Cell;
  letters: string;
  /** The second step: a definition or, where there is none, the last tile. */
  more?: { clue: string } | { end: Cell };
}

/** The hints that a player has in hand and, with none, how many more targets earn one. */
export function hintBalance({ hints, forgottenHints }: Entry, { targets }: Progress) {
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
  entry: Entry,
  progress: Progress,
  finders: Map<string, number>,
  wantsAnother: boolean,
): string | undefined {
  if (hintBalance(entry, progress).hintsLeft === 0) return undefined;
  const current = currentWord(entry, progress);
  if (current && !wantsAnother) return stepsTaken(entry, current) < STEPS_A_WORD ? current : undefined;

  // A stuck player gets the word that most others have; a strong one, the word that the team most needs.
  const direction = hasReached(progress, 'Pathfinder') ? 1 : -1;
  const byFinders = (a: string, b: string) => direction * ((finders.get(a) ?? 0) - (finders.get(b) ?? 0));
  const unhinted = progress.missing.filter((word) => !entry.hints.includes(word));
  return unhinted.sort((a, b) => byFinders(a, b) || effort(a) - effort(b))[0];
}

export function currentHint(rows: string[], entry: Entry, progress: Progress): Hint | undefined {
  const word = currentWord(entry, progress);
  if (!word) return undefined;
  const trail = findPath(rows, word);
  const [start, end] = [trail?.[0], trail?.at(-1)];
  if (!start || !end) throw new Error('A target has no trail');
  if (stepsTaken(entry, word) === 1) return { length: word.length, start, letters: word.slice(0, 2) };
  const meaning = clue(word);
  const letters = word.slice(0, Math.ceil(word.length / 2));
  return { length: word.length, start, letters, more: meaning ? { clue: meaning } : { end } };
}

const currentWord = ({ hints }: Entry, { missing }: Progress) => hints.findLast((word) => missing.includes(word));

const stepsTaken = ({ hints }: Entry, word: string) => hints.filter((hinted) => hinted === word).length;

/** Short words first, except those of three letters, which a hint all but spells out. */
const effort = (word: string) => (word.length === 3 ? 5.5 : word.length);
