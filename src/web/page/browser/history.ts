// The tab's history entry holds what a reload must keep. An open sheet has an entry of its own, so Back closes it.

import { state, type Tab, update } from '../state.ts';
import { wideScreen } from './device.ts';

interface Memory {
  signIn?: string;
  puzzleId?: number;
  isSideBoard?: boolean;
  dailyNumber?: number;
  tab?: Tab;
  isSheetOpen?: boolean;
  rotations?: number;
}

/** What the page showed before it was reloaded. Empty on a new visit. */
export const beforeReload: Memory = history.state ?? {};

export function rememberForReload(): void {
  const { signIn, today, tab, isSheetOpen, rotations } = state;
  if (!today) return;
  const board = { puzzleId: today.puzzleId, isSideBoard: today.view.kind !== 'daily', dailyNumber: today.dailyNumber };
  const memory: Memory = { signIn: signIn?.key, ...board, tab, isSheetOpen, rotations };
  // Safari throws if a page writes to its history too often.
  if (JSON.stringify(memory) !== JSON.stringify(history.state)) history.replaceState(memory, '');
}

/** Loads the page again, as another of the browser's sign-ins. */
export function reloadAs(signIn: string): void {
  history.replaceState({ signIn } satisfies Memory, '');
  location.reload();
}

/** Set from a sheet's closing until the browser has gone back, which takes a moment. A sheet must wait to open until then. */
let closing: { thenOpen?: Tab } | undefined;

export function openSheet(tab: Tab): void {
  if (closing) {
    closing.thenOpen = tab;
    return;
  }
  if (!state.isSheetOpen) history.pushState(null, '');
  update({ tab, isSheetOpen: true });
}

export function closeSheet(): void {
  if (!state.isSheetOpen) return;
  closing = {};
  // The sheet's contents are about to go, and would take the keyboard's focus with them.
  if (document.querySelector('.sheet :focus-visible')) document.getElementById(`tab-${state.tab}`)?.focus();
  update({ isSheetOpen: false });
  history.back();
}

export const isOnSheetEntry = (): boolean => Boolean(history.state?.isSheetOpen) && !wideScreen.matches;

addEventListener('popstate', () => {
  const tab = closing?.thenOpen;
  closing = undefined;
  update({ isSheetOpen: isOnSheetEntry() });
  if (tab) openSheet(tab);
});
