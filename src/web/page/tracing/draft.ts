// The draft is the word that the player is entering, by dragging, tapping or typing.
import type { Cell } from '../../../engine/search/grid.ts';
import { findPath } from '../../../engine/search/search.ts';
import { areAdjacent, indexIn, letterAt } from './cells.ts';

/** A typed word is longer than its trail when its last letters cannot be traced. */
export interface Draft {
  word: string;
  trail: Cell[];
}

export const NO_DRAFT: Draft = { word: '', trail: [] };

const LONGEST_TYPED = 20;

export const draftAlong = (rows: string[], trail: Cell[]): Draft => ({
  word: trail.map((cell) => letterAt(rows, cell)).join(''),
  trail,
});

/**
 * A tap on the trail's last tile takes that tile off, and a tap on an earlier tile shortens the trail to that tile.
 * A tap beside the trail's end extends the trail, and any other tap starts a new word.
 */
export function afterTap(rows: string[], { trail }: Draft, cell: Cell): Draft {
  const [index, last] = [indexIn(trail, cell), trail.at(-1)];
  if (index >= 0) return draftAlong(rows, trail.slice(0, Math.min(index + 1, trail.length - 1)));
  return draftAlong(rows, last && areAdjacent(last, cell) ? [...trail, cell] : [cell]);
}

/** Adds a letter and finds a trail for the longer word. If there is none, the old trail stays. */
export function afterLetter(rows: string[], draft: Draft, letter: string): Draft {
  if (draft.word.length >= LONGEST_TYPED) return draft;
  const word = draft.word + letter;
  return { word, trail: findPath(rows, word) ?? draft.trail };
}

export const afterBackspace = ({ word, trail }: Draft): Draft => ({
  word: word.slice(0, -1),
  trail: trail.slice(0, word.length - 1),
});
