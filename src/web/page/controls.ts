// Pointers and keys, as changes to the draft.
import type { Cell } from '../../engine/search/grid.ts';
import { isSame, letterAt } from './cells.ts';
import { along, erased, NO_DRAFT, tapped, typed } from './draft.ts';
import { type Drag, distance, draggedTo, lifted, nearestCell, type Point } from './drag.ts';
import { setDraft, state } from './state.ts';
import { guess } from './unsent-words.ts';

/** In tiles. A press that moves less is a tap, even across the edge of its tile. */
const TAP_SLACK = 0.35;

const isEnd = (cell: Cell) => isSame(state.draft.trail.at(-1), cell);

export function tap(rows: string[], cell: Cell): void {
  if (isEnd(cell)) guess();
  else setDraft(tapped(rows, state.draft, cell));
}

/** One finger, from when it lands until it lifts. */
export function press(rows: string[], start: Point) {
  const cell = nearestCell(start);
  if (!letterAt(rows, cell)) return undefined;
  const isOnEnd = isEnd(cell);
  if (!isOnEnd) tap(rows, cell);
  // A drag carries on from tapped tiles, but not from one alone, which is more often a slip.
  const { trail: tappedSoFar } = state.draft;
  let drag: Drag = { trail: isOnEnd || tappedSoFar.length > 2 ? tappedSoFar : [cell], path: [start] };
  let isDrag = false;

  return {
    isDrag: () => isDrag,
    move(point: Point): void {
      if (!isDrag && distance(start, point) < TAP_SLACK) return;
      const { trail } = drag;
      drag = draggedTo(rows, drag, point);
      if (drag.trail === trail) return;
      isDrag = true;
      setDraft(along(rows, drag.trail));
    },
    lift(): void {
      if (isDrag) setDraft(along(rows, lifted(rows, drag)));
      if (isDrag || isOnEnd) guess();
    },
  };
}

/** Keys that work wherever the focus is. `letters` are those that the key types, if any. Says whether this was one. */
export function typeKey(rows: string[], key: string, letters: string): boolean {
  const { draft } = state;
  if (letters) setDraft([...letters].reduce((soFar, letter) => typed(rows, soFar, letter), draft));
  else if (!draft.word) return false;
  else if (key === 'Enter') guess();
  else if (key === 'Backspace') setDraft(erased(draft));
  else if (key === 'Escape') setDraft(NO_DRAFT);
  else return false;
  return true;
}
