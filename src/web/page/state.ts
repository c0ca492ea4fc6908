// The page's shared state. Every change goes through `update`, which redraws the page.
import type { Cell } from '../../engine/search/grid.ts';
import type { Language } from '../../engine/words/languages.ts';
import type { Today } from '../calls.ts';
import { type Draft, NO_DRAFT } from './draft.ts';
import type { Mark } from './theme-words.ts';

/** A message above the board, shown where the draft otherwise appears. */
export interface Notice {
  tone: 'plain' | 'found' | 'themed' | 'bonus' | 'triumph' | 'refused';
  headline?: string;
  /** The board's language, if the headline is a word from the board. */
  language?: Language;
  text?: string;
  /** Whether to add a link that looks the headline up in Wiktionary. */
  hasLookUp?: boolean;
  /** A word that the player may ask the hosts to allow. */
  suggestion?: { word: string; puzzleId: number };
  /** A new rank, a streak or the team's goal. */
  milestoneText?: string;
  trail?: Cell[];
  /** Present if the headline and the trail are of a word on the theme. */
  themeMark?: Mark;
  /** Present if the player has just solved the theme. A host's theme has no link. */
  solved?: { link?: string };
}

/** A submitted draft, which the page keeps until the server replies to it. */
export interface Guess extends Draft {
  id: string;
  puzzleId: number;
}

interface State {
  today?: Today;
  /** The value of `performance.now()` when `today` arrived. */
  receivedAt: number;
  tab: 'words' | 'scores' | 'past' | 'help';
  connection: 'up' | 'down' | 'dead-link' | 'game-off';
  draft: Draft;
  unsent: Guess[];
  /** Why the unsent words are being held back. */
  heldBy?: 'connection' | 'limit';
  isHinting?: boolean;
  notice?: Notice;
  /** Clockwise quarter rotations of the board. They affect only the display: cells in the state are unrotated. */
  rotations: number;
}

export const state: State = {
  receivedAt: 0,
  tab: 'words',
  connection: 'up',
  draft: NO_DRAFT,
  unsent: [],
  rotations: 0,
};

let draw = () => {};

export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  draw();
}

export function startDrawing(drawPage: () => void): void {
  draw = drawPage;
  draw();
}

/** Replaces the draft. Starting a new word also clears the notice. */
export const setDraft = (draft: Draft): void => update(state.draft.word ? { draft } : { draft, notice: undefined });
