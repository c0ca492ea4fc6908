// biome-ignore-all lint/a11y/useSemanticElements: the board is an interactive widget, not a table of data
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../engine/search/grid.ts';
import type { Today } from '../../calls.ts';
import { indexIn, isSameCell, letterAt, rotated } from '../cells.ts';
import { startPress, tap, typeKey } from '../controls.ts';
import { NO_DRAFT } from '../draft.ts';
import type { Point } from '../drag.ts';
import { createLetterReader, isShortcut } from '../keys.ts';
import { animateRotation, scrollToMessage } from '../motion.ts';
import { say } from '../say.ts';
import { setDraft, state } from '../state.ts';
import { Confetti } from './confetti.tsx';
import { Tile } from './tile.tsx';
import { Trail } from './trail.tsx';

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function Board({ today: { view, puzzleId } }: { today: Today }) {
  const { draft, notice, unsent, heldBy, rotations } = state;
  const { rows, toBoard, toScreen } = rotated(view.rows, rotations);
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  const grid = useRef<HTMLDivElement>(null);
  const finger = useRef<{ id: number; press: ReturnType<typeof startPress> }>(undefined);
  const [lettersOf] = useState(createLetterReader);
  // The focused cell is in screen coordinates, so a rotation or a new puzzle may leave it outside the board.
  const [lastFocused, setFocused] = useState<Cell>([0, 0]);
  const focused: Cell = letterAt(rows, lastFocused) ? lastFocused : [0, 0];

  const focus = ([row, column]: Cell) =>
    (grid.current?.children[row]?.children[column] as HTMLElement | undefined)?.focus();

  /** Converts a pointer's position to board coordinates. An event's target does not follow the finger. */
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    const row = ((clientY - box.top) / box.height) * height - 0.5;
    const column = ((clientX - box.left) / box.width) * width - 0.5;
    return toBoard([row, column]);
  }

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || (!event.isPrimary && finger.current?.press?.isDrag())) return;
    grid.current?.setPointerCapture(event.pointerId);
    finger.current = { id: event.pointerId, press: startPress(view.rows, pointOf(event)) };
  }

  function onPointerMove(event: PointerEvent) {
    if (finger.current?.id !== event.pointerId) return;
    // Coalesced events are the points between two frames. Browsers provide them only over HTTPS.
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) finger.current.press?.move(pointOf(sample));
  }

  function onPointerEnd(event: PointerEvent) {
    if (finger.current?.id !== event.pointerId) return;
    if (event.type === 'pointerup') finger.current.press?.lift();
    else setDraft(NO_DRAFT);
    finger.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isShortcut(event) || document.querySelector('dialog[open]')) return;
    if (!typeKey(view.rows, event.key, lettersOf(event.key, view.language)) && !navigate(event)) return;
    event.preventDefault();
    // Take the focus off any button, or an extra Enter after the guess would press that button again.
    if (event.target instanceof HTMLButtonElement) event.target.blur();
    scrollToMessage();
  }

  /** Handles the arrow keys and Space. Returns whether the key was used. */
  function navigate({ key, target }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    const [row, column] = focused;
    if (!(target instanceof Element) || target.closest('.panel, .from-host')) return false;
    const isOnBoard = grid.current?.contains(target);
    if (arrow) focus(isOnBoard ? [row + arrow[0], column + arrow[1]] : [row, column]);
    else if (isOnBoard && key === ' ') tap(view.rows, toBoard(focused));
    else return false;
    return true;
  }

  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  // A new puzzle cancels any drag in progress, so that the drag is not guessed on the wrong board.
  useLayoutEffect(() => {
    finger.current = undefined;
  }, [puzzleId]);

  useLayoutEffect(() => {
    if (rotations > 0 && grid.current?.parentElement) animateRotation(grid.current.parentElement);
  }, [rotations]);

  const shownTrail = draft.word ? draft.trail : (notice?.trail ?? (heldBy ? [] : (unsent.at(-1)?.trail ?? [])));
  const mood = draft.word ? 'drafting' : (notice?.tone ?? 'plain');
  const isOnTheme = !draft.word && notice?.themeMark !== undefined;
  const isComplete = view.missingLengths.length === 0;
  const tileAt = (onScreen: Cell) => (
    <Tile
      key={onScreen[1]}
      view={view}
      cell={toBoard(onScreen)}
      step={indexIn(shownTrail, toBoard(onScreen))}
      isFocused={isSameCell(onScreen, focused)}
      onFocus={() => setFocused(onScreen)}
    />
  );
  return (
    <div class="stage" style={{ '--rows': height, '--columns': width }}>
      <div class={`board ${mood} ${isOnTheme ? 'theme-trail' : ''} ${isComplete || notice?.solved ? 'complete' : ''}`}>
        <div
          ref={grid}
          role="grid"
          aria-label={say.page.board.label}
          aria-multiselectable="true"
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerEnd}
          onPointerCancel={onPointerEnd}
          onContextMenu={(event) => event.preventDefault()}
        >
          {rows.map((letters, row) => (
            // biome-ignore lint/a11y/useFocusableInteractive: in a grid the cells take the focus, and the rows do not
            <div key={row} role="row" class="row">
              {[...letters].map((_, column) => tileAt([row, column]))}
            </div>
          ))}
        </div>
        <Trail rows={rows} cells={shownTrail.map(toScreen)} isOnTheme={isOnTheme} />
      </div>
      {notice?.tone === 'triumph' && <Confetti />}
    </div>
  );
}
