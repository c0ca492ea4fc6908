// All that the page knows. Every change goes through `update`, which draws it again.
import type { Cell } from '../../engine/search/grid.ts';
import type { Language } from '../../engine/words/languages.ts';
import type { Today } from '../calls.ts';
import { type Draft, NO_DRAFT } from './draft.ts';

/** What stands above the board in the word's place. */
export interface Notice {
  tone: 'plain' | 'found' | 'bonus' | 'triumph' | 'refused';
  head?: string;
  /** The board's, if the head is one of its words. */
  language?: Language;
  text?: string;
  /** It offers to look the head up. */
  hasLookUp?: boolean;
  /** A new rank, a streak or the team's goal. */
  news?: string;
  trail?: Cell[];
}

/** A word that the bot has yet to answer. */
export interface Traced extends Draft {
  id: string;
  puzzleId: number;
}

interface State {
  today?: Today;
  /** When `today` came, by this page's own stopwatch. */
  heardAt: number;
  tab: 'words' | 'scores' | 'past' | 'help';
  connection: 'up' | 'down' | 'dead-link' | 'game-off';
  draft: Draft;
  waiting: Traced[];
  /** Why the waiting words are not on their way. */
  heldBy?: 'connection' | 'limit';
  isHinting?: boolean;
  notice?: Notice;
  /** Quarter turns of the board, clockwise. Only drawing knows of them: every cell here is the unturned board's. */
  turns: number;
}

export const state: State = { heardAt: 0, tab: 'words', connection: 'up', draft: NO_DRAFT, waiting: [], turns: 0 };

let draw = () => {};

export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  draw();
}

export function drawWith(drawing: () => void): void {
  draw = drawing;
  draw();
}

/** The first letter of a new word takes the last verdict away. */
export const setDraft = (draft: Draft): void => update(state.draft.word ? { draft } : { draft, notice: undefined });
