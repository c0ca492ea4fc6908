// The page's shared state. Every change goes through `update` or `setDraft`, which redraw the page.

import type { Cell } from '../../engine/search/grid.ts';
import type { Language } from '../../engine/words/languages.ts';
import type { SignIn, Today } from '../calls.ts';
import { browserNow } from './browser/clock.ts';
import type { Mark } from './theme-words.ts';
import { type Draft, NO_DRAFT } from './tracing/draft.ts';

/** A message above the board, shown where the draft otherwise appears. */
export interface Notice {
  tone: 'plain' | 'found' | 'themed' | 'bonus' | 'triumph' | 'refused';
  headline?: string;
  /** The board's language, if the headline is a word from the board. */
  language?: Language;
  text?: string;
  /** A word that the player may ask the hosts to allow. */
  suggestion?: { word: string; puzzleId: number };
  /** Repeats the action that failed. */
  retry?(): Promise<void>;
  /** A new rank, a streak or the team's goal. */
  milestoneText?: string;
  /** The tiles to light or, if the tone is `refused`, to shake. */
  trail?: Cell[];
  /** A word that has just been found, which flies to the list. */
  found?: string;
  /** The tile that the player tried to reach diagonally, from the end of `trail`. */
  diagonal?: Cell;
  /** Present if the headline and the trail are of a word on the theme. */
  themeMark?: Mark;
  /** Present if the player has just solved the theme. A host's theme has no link. */
  solved?: { link?: string };
}

/** A submitted draft, which the browser keeps until the server replies to it. */
export interface Guess extends Draft {
  id: string;
  puzzleId: number;
  /** When the player made the guess, by the browser's clock. */
  at: number;
  /** False if the browser refused to store the guess, so that only this tab has it. */
  isStored: boolean;
}

/** What the page asks before an action that cannot be undone. */
export interface Question {
  heading: string;
  text: string;
  yes: string;
  no: string;
  onYes(): Promise<void>;
}

export const TABS = ['words', 'scores', 'stats', 'past', 'help'] as const;
export type Tab = (typeof TABS)[number];

interface State {
  /** The player and channel that this tab plays as. */
  signIn?: SignIn;
  /** Every sign-in that this browser holds. It is empty if the browser refuses cookies. */
  signIns: SignIn[];
  /** Why this tab cannot play. */
  lockedOut?: 'noLink' | 'deadLink' | 'ended' | 'signedOut';
  today?: Today;
  /** When `today` arrived, by the browser's clock. */
  receivedAt: number;
  tab: Tab;
  /** Whether the tab is open as a sheet. A wide screen has no sheet, and always shows the tab. */
  isSheetOpen: boolean;
  dialog?: 'welcome' | 'finish' | 'account' | Question;
  connection: 'up' | 'down' | 'game-off';
  draft: Draft;
  /** Whether a finger is drawing the draft, which lifting the finger will send. */
  isDragging: boolean;
  unsent: Guess[];
  /** Why the unsent words are being held back. */
  heldBy?: 'connection' | 'limit';
  notice?: Notice;
  /** Clockwise quarter rotations of the board. They affect only the display: cells in the state are unrotated. */
  rotations: number;
}

export const state: State = {
  signIns: [],
  receivedAt: 0,
  tab: 'words',
  isSheetOpen: false,
  connection: 'up',
  draft: NO_DRAFT,
  isDragging: false,
  unsent: [],
  rotations: 0,
};

/** The functions that draw the whole page, and only its message and board. */
export const drawers = { page() {}, play() {} };

export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  drawers.page();
}

/** Replaces the draft. The rest of the page is redrawn only to clear a notice, so that a drag stays quick. */
export function setDraft(draft: Draft, isDragging = false): void {
  const isNoticeOver = state.notice && (!state.draft.word || state.notice.diagonal);
  Object.assign(state, { draft, isDragging });
  if (isNoticeOver) update({ notice: undefined });
  else drawers.play();
}

/** The time by the server's clock: its last known time, plus the time since then. */
export const serverNow = ({ now }: Today): number => now + browserNow() - state.receivedAt;
