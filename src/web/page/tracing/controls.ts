// Converts pointer and keyboard input into changes to the draft. The tiles that are lit are always the word that is sent.
import type { Cell } from '../../../engine/search/grid.ts';
import { say } from '../say.ts';
import { setDraft, state, update } from '../state.ts';
import { submitDraft } from '../unsent-words.ts';
import { areDiagonal, indexIn, isSameCell, letterAt } from './cells.ts';
import { afterBackspace, afterLetter, afterTap, draftAlong, NO_DRAFT } from './draft.ts';
import { type Drag, distance, dragTo, nearestCell, type Point } from './drag.ts';

/** A press that moves less than this many tiles is a tap, even if it crosses the edge of its tile. */
const TAP_SLACK = 0.35;

function refuseDiagonal(trail: Cell[], diagonal: Cell): void {
  const { heading, advice } = say.page.board.noDiagonals;
  update({ notice: { tone: 'refused', headline: heading, text: advice, trail, diagonal } });
}

const isDiagonalStep = (trail: Cell[], cell: Cell) => areDiagonal(trail.at(-1), cell) && indexIn(trail, cell) < 0;

export function tap(rows: string[], cell: Cell): void {
  const { draft } = state;
  if (isDiagonalStep(draft.trail, cell)) refuseDiagonal(draft.trail, cell);
  else setDraft(afterTap(rows, draft, cell));
}

/** Starts tracking one press, and returns the handlers for the rest of it. Returns undefined outside the board. */
export function startPress(rows: string[], start: Point) {
  const cell = nearestCell(start);
  if (!letterAt(rows, cell)) return undefined;
  const { trail: tapped } = state.draft;
  const isDiagonal = isDiagonalStep(tapped, cell);
  // A press on the trail's last tile or on a diagonal has no effect until it is known to be a tap and not a drag.
  const isUndecided = isDiagonal || isSameCell(tapped.at(-1), cell);
  if (!isUndecided) tap(rows, cell);
  let drag: Drag = { trail: isDiagonal ? [cell] : state.draft.trail, at: start };
  let isDrag = false;
  // Anything else that changes the draft, such as Escape or a new puzzle, cancels the press.
  let ownDraft = state.draft;
  const isCancelled = () => state.draft !== ownDraft;

  return {
    isDrag: () => isDrag,
    move(point: Point): void {
      if (isCancelled() || (!isDrag && distance(start, point) < TAP_SLACK)) return;
      const before = drag;
      drag = dragTo(rows, drag, point);
      if (drag.trail === before.trail && drag.diagonal === before.diagonal) return;
      isDrag = true;
      ownDraft = draftAlong(rows, drag.trail);
      setDraft(ownDraft, true);
      if (drag.diagonal) refuseDiagonal(drag.trail, drag.diagonal);
    },
    lift(): void {
      if (isCancelled()) return;
      // The notice of a diagonal stays, and goes on showing the trail.
      if (drag.diagonal) update({ draft: NO_DRAFT, isDragging: false });
      else if (isDrag) submitDraft();
      else if (isUndecided) tap(rows, cell);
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
