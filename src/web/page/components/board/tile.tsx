import type { Cell } from '../../../../engine/search/grid.ts';
import type { PlayerView } from '../../../../rules/views.ts';
import { say } from '../../say.ts';
import { state } from '../../state.ts';
import { indexIn, isSameCell, letterAt } from '../../tracing/cells.ts';
import { tap } from '../../tracing/controls.ts';

interface Props {
  view: PlayerView;
  cell: Cell;
  /** The tile's index in the trail that is shown, or -1. */
  step: number;
  /** Whether the Tab key lands on this tile. */
  isFocused: boolean;
  onFocus(): void;
}

export function Tile({ view: { rows, language, spent, starts, hint }, cell, step, isFocused, onFocus }: Props) {
  const { board } = say.page;
  const [row, column] = cell;
  const words = starts?.byTile[row]?.[column] ?? 0;
  const isSpent = indexIn(spent, cell) >= 0;
  const isHinted = isSameCell(hint?.start, cell);
  const notes = [isSpent && board.spent, words > 0 && board.starts(words), isHinted && board.hinted].filter(Boolean);
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useKeyWithClickEvents: the board handles its cells' keys
    <div
      role="gridcell"
      class={`tile ${step >= 0 ? 'lit' : ''} ${isSpent ? 'spent' : ''} ${isHinted ? 'hinted' : ''}`}
      style={{ '--step': state.draft.word ? 0 : Math.max(step, 0), '--wave': row + column }}
      tabIndex={isFocused ? 0 : -1}
      aria-selected={indexIn(state.draft.trail, cell) >= 0}
      onFocus={onFocus}
      // A click with `detail` 0 has no pointer: it comes from a screen reader. The board handles real pointers.
      onClick={({ detail }) => detail === 0 && tap(rows, cell)}
    >
      <span class="letter" lang={language} translate={false}>
        {letterAt(rows, cell)}
      </span>
      {notes.length > 0 && <span class="unseen">, {notes.join(', ')}</span>}
      {words > 0 && <span class="starts" aria-hidden="true" data-words={words} />}
      {isHinted && <span class="mark" aria-hidden="true" />}
    </div>
  );
}
