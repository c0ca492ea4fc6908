// biome-ignore-all lint/a11y/useSemanticElements: the board is an interactive widget, not a table of data
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../../engine/search/grid.ts';
import type { Today } from '../../../calls.ts';
import { animateRotation, scrollToBoard } from '../../browser/motion.ts';
import { useFeedback } from '../../hooks/use-feedback.ts';
import { usePointer } from '../../hooks/use-pointer.ts';
import { say } from '../../say.ts';
import { type Notice, state } from '../../state.ts';
import { indexIn, isSameCell, letterAt, rotated } from '../../tracing/cells.ts';
import { tap, typeKey } from '../../tracing/controls.ts';
import { createLetterReader, isShortcut } from '../../tracing/keys.ts';
import { Confetti } from './confetti.tsx';
import { Tile } from './tile.tsx';
import { ThemeTrails, Trail } from './trail.tsx';

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function Board({ today: { view } }: { today: Today }) {
  const { draft, notice, unsent, heldBy, rotations } = state;
  const { rows, toBoard, toScreen } = rotated(view.rows, rotations);
  const grid = useRef<HTMLDivElement>(null);
  const pointerHandlers = usePointer(view.rows);
  const [lettersOf] = useState(createLetterReader);
  // The focused cell is in screen coordinates, so a rotation or a new puzzle may leave it outside the board.
  const [lastFocused, setFocused] = useState<Cell>([0, 0]);
  const focused: Cell = letterAt(rows, lastFocused) ? lastFocused : [0, 0];

  const elementAt = ([row, column]: Cell) => grid.current?.children[row]?.children[column] as HTMLElement | undefined;
  useFeedback(view, (cell) => elementAt(toScreen(cell)));

  function onKeyDown(event: KeyboardEvent) {
    const { key, target } = event;
    if (isShortcut(event) || state.dialog || state.isSheetOpen || target instanceof HTMLSelectElement) return;
    // Enter on the Clear button must clear the word, and not send it.
    if (key === 'Enter' && target instanceof Element && target.closest('.draft')) return;
    if (!typeKey(view.rows, key, lettersOf(key, view.language)) && !navigate(event)) return;
    event.preventDefault();
    // Take the focus off any button, or an extra Enter after the guess would press that button again.
    if (target instanceof HTMLButtonElement) target.blur();
    scrollToBoard();
  }

  /** Handles the arrow keys and Space. Returns whether the key was used. */
  function navigate({ key, target }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    const [row, column] = focused;
    if (!(target instanceof Element) || target.closest('.panel, .from-host')) return false;
    const isOnBoard = grid.current?.contains(target);
    if (arrow) elementAt(isOnBoard ? [row + arrow[0], column + arrow[1]] : [row, column])?.focus();
    else if (isOnBoard && key === ' ') tap(view.rows, toBoard(focused));
    else return false;
    return true;
  }

  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const shownRotations = useRef(rotations);
  useLayoutEffect(() => {
    if (rotations > shownRotations.current && grid.current?.parentElement) animateRotation(grid.current.parentElement);
    shownRotations.current = rotations;
  }, [rotations]);

  const sending = heldBy ? [] : (unsent.at(-1)?.trail ?? []);
  const shownTrail = draft.word ? draft.trail : notice ? trailToShow(notice) : sending;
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
    <div class="stage" style={{ '--rows': rows.length, '--columns': rows[0]?.length }}>
      <div class={`board ${mood} ${isOnTheme ? 'theme-trail' : ''} ${isComplete || notice?.solved ? 'complete' : ''}`}>
        <div ref={grid} role="grid" aria-label={say.page.board.label} aria-multiselectable="true" {...pointerHandlers}>
          {rows.map((letters, row) => (
            // biome-ignore lint/a11y/useFocusableInteractive: in a grid the cells take the focus, and the rows do not
            <div key={row} role="row" class="row">
              {[...letters].map((_, column) => tileAt([row, column]))}
            </div>
          ))}
        </div>
        <ThemeTrails view={view} rotations={rotations} />
        <Trail
          rows={rows}
          cells={shownTrail.map(toScreen)}
          isOnTheme={isOnTheme}
          diagonal={notice?.diagonal && toScreen(notice.diagonal)}
        />
      </div>
      {notice?.tone === 'triumph' && <Confetti />}
    </div>
  );
}

/** The tiles of a word that did not score only shake. They are not left lit, as if the word were still being made. */
const trailToShow = ({ tone, trail = [], diagonal }: Notice): Cell[] => (tone === 'refused' && !diagonal ? [] : trail);
