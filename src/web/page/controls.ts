// Converts pointer and keyboard input into changes to the draft.
import type { Cell } from '../../engine/search/grid.ts';
import { isSameCell, letterAt } from './cells.ts';
import { afterBackspace, afterLetter, afterTap, draftAlong, NO_DRAFT } from './draft.ts';
import { type Drag, distance, dragTo, nearestCell, type Point, trailAfterLift } from './drag.ts';
import { setDraft, state } from './state.ts';
import { submitDraft } from './unsent-words.ts';

/** A press that moves less than this many tiles is a tap, even if it crosses the edge of its tile. */
const TAP_SLACK = 0.35;

const isTrailEnd = (cell: Cell) => isSameCell(state.draft.trail.at(-1), cell);

export function tap(rows: string[], cell: Cell): void {
  if (isTrailEnd(cell)) submitDraft();
  else setDraft(afterTap(rows, state.draft, cell));
}

/** Starts tracking one press, and returns the handlers for the rest of it. Returns undefined outside the board. */
export function startPress(rows: string[], start: Point) {
  const cell = nearestCell(start);
  if (!letterAt(rows, cell)) return undefined;
  const isOnEnd = isTrailEnd(cell);
  if (!isOnEnd) tap(rows, cell);
  // A drag continues a trail of tapped tiles, unless only one tile was tapped before: that is usually a slip.
  const { trail: tappedSoFar } = state.draft;
  let drag: Drag = { trail: isOnEnd || tappedSoFar.length > 2 ? tappedSoFar : [cell], path: [start] };
  let isDrag = false;

  return {
    isDrag: () => isDrag,
    move(point: Point): void {
      if (!isDrag && distance(start, point) < TAP_SLACK) return;
      const { trail } = drag;
      drag = dragTo(rows, drag, point);
      if (drag.trail === trail) return;
      isDrag = true;
      setDraft(draftAlong(rows, drag.trail));
    },
    lift(): void {
      if (isDrag) setDraft(draftAlong(rows, trailAfterLift(rows, drag)));
      if (isDrag || isOnEnd) submitDraft();
    },
  };
}

/** Handles typing, wherever the focus is. `letters` is what the key types. Returns whether the key was used. */
export function typeKey(rows: string[], key: string, letters: string): boolean {
  const { draft } = state;
  if (letters) setDraft([...letters].reduce((soFar, letter) => afterLetter(rows, soFar, letter), draft));
  else if (!draft.word) return false;
  else if (key === 'Enter') submitDraft();
  else if (key === 'Backspace') setDraft(afterBackspace(draft));
  else if (key === 'Escape') setDraft(NO_DRAFT);
  else return false;
  return true;
}
