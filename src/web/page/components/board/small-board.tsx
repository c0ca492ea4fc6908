import type { Cell } from '../../../../engine/search/grid.ts';
import { indexIn } from '../../tracing/cells.ts';
import { Trail } from './trail.tsx';

interface Props {
  rows: string[];
  /** The word to show above the board. */
  word?: string;
  trail: Cell[];
  isOnTheme?: boolean;
  label: string;
}

/** A small board that shows a trail and takes no input. */
export const SmallBoard = ({ rows, word, trail, isOnTheme, label }: Props) => (
  <div class="example" role="img" translate={false} aria-label={label} style={{ '--columns': rows[0]?.length }}>
    {word !== undefined && <p class="word">{word}</p>}
    <div class={isOnTheme ? 'board theme-trail' : 'board'}>
      {rows.map((letters, row) => (
        <div key={row} class="row">
          {[...letters].map((letter, column) => (
            <div key={column} class={indexIn(trail, [row, column]) >= 0 ? 'tile lit' : 'tile'}>
              <span class="letter">{letter}</span>
            </div>
          ))}
        </div>
      ))}
      <Trail rows={rows} cells={trail} isOnTheme={isOnTheme} />
    </div>
  </div>
);
