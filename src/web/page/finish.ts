// Opens the finish card when the player solves the theme, and again when they find the last word.
import { KINDS } from '../../rules/kinds.ts';
import type { PlayerView } from '../../rules/views.ts';
import { prefersReducedMotion } from './browser/device.ts';
import { state, update } from './state.ts';

/** How long the board celebrates before the card covers it. */
const CELEBRATION_MS = 1100;

export const hasFoundAll = ({ missingLengths }: PlayerView): boolean => missingLengths.length === 0;

/** A round has no card, because the card would cost the player seconds. */
export const hasFinish = (view: PlayerView): boolean =>
  !KINDS[view.kind].isRace && (hasFoundAll(view) || view.theme?.isSolved === true);

export function celebrateFinish(before: PlayerView, after: PlayerView): void {
  const isNew = !hasFinish(before) || (hasFoundAll(after) && !hasFoundAll(before));
  if (hasFinish(after) && isNew) setTimeout(() => openWhenIdle(after.id), prefersReducedMotion() ? 0 : CELEBRATION_MS);
}

/** Waits for a pause in play, so that the card never interrupts a word. */
function openWhenIdle(puzzleId: number): void {
  const { today, draft, dialog } = state;
  if (today?.puzzleId !== puzzleId || dialog === 'finish') return;
  if (draft.word || dialog) setTimeout(() => openWhenIdle(puzzleId), CELEBRATION_MS);
  else update({ dialog: 'finish' });
}
