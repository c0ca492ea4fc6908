// The word that is being made, by taps or by keys.
import type { Cell } from '../../engine/search/grid.ts';
import { findPath } from '../../engine/search/search.ts';
import { areJoined, indexIn, letterAt } from './cells.ts';

/** A typed word may run on past the end of its trail. */
export interface Draft {
  word: string;
  trail: Cell[];
}

export const NO_DRAFT: Draft = { word: '', trail: [] };

const LONGEST_TYPED = 20;

export const along = (rows: string[], trail: Cell[]): Draft => ({
  word: trail.map((cell) => letterAt(rows, cell)).join(''),
  trail,
});

/** A tile on the trail cuts it back, one beside its end adds to it, and any other starts afresh. */
export function tapped(rows: string[], { trail }: Draft, cell: Cell): Draft {
  const [index, last] = [indexIn(trail, cell), trail.at(-1)];
  if (index >= 0) return along(rows, trail.slice(0, index + 1));
  return along(rows, last && areJoined(last, cell) ? [...trail, cell] : [cell]);
}

/** The trail moves to wherever the longer word can be traced, and stays as it was if it cannot. */
export function typed(rows: string[], draft: Draft, letter: string): Draft {
  if (draft.word.length >= LONGEST_TYPED) return draft;
  const word = draft.word + letter;
  return { word, trail: findPath(rows, word) ?? draft.trail };
}

export const erased = ({ word, trail }: Draft): Draft => ({
  word: word.slice(0, -1),
  trail: trail.slice(0, word.length - 1),
});
