import type { Cell } from '../../../engine/search/grid.ts';
import type { PlayerView } from '../../../rules/views.ts';
import { indexIn, isSame, letterAt } from '../cells.ts';
import { tap } from '../controls.ts';
import { say } from '../say.ts';
import { state } from '../state.ts';

interface Props {
  view: PlayerView;
  cell: Cell;
  /** Its place on the trail that is shown, or -1. */
  step: number;
  /** It is the one that Tab comes to. */
  isFocused: boolean;
  onFocus(): void;
}

export function Tile({ view: { rows, language, spent, starts, hint }, cell, step, isFocused, onFocus }: Props) {
  const { board } = say.page;
  const [row, column] = cell;
  const words = starts?.byTile[row]?.[column] ?? 0;
  const isSpent = indexIn(spent, cell) >= 0;
  const isHinted = isSame(hint?.start, cell);
  const notes = [isSpent && board.spent, words > 0 && board.starts(words), isHinted && board.hinted].filter(Boolean);
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useKeyWithClickEvents: it is a cell of the board, which takes its keys
    <div
      role="gridcell"
      class={`tile ${step >= 0 ? 'lit' : ''} ${isSpent ? 'spent' : ''} ${isHinted ? 'hinted' : ''}`}
      style={{ '--step': Math.max(step, 0), '--wave': row + column }}
      tabIndex={isFocused ? 0 : -1}
      aria-selected={indexIn(state.draft.trail, cell) >= 0}
      onFocus={onFocus}
      // A screen reader clicks with no pointer.
      onClick={({ detail }) => detail === 0 && tap(rows, cell)}
    >
      <span class="letter" lang={language}>
        {letterAt(rows, cell)}
      </span>
      {notes.length > 0 && <span class="unseen">, {notes.join(', ')}</span>}
      {words > 0 && <span class="starts" aria-hidden="true" data-words={words} />}
      {isHinted && <span class="mark" aria-hidden="true" />}
    </div>
  );
}
