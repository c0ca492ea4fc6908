import { useMemo } from 'preact/hooks';
import type { Cell } from '../../../../engine/search/grid.ts';
import { findPath } from '../../../../engine/search/search.ts';
import type { PlayerView } from '../../../../rules/views.ts';
import { themeMarkOf } from '../../theme-words.ts';
import { rotated } from '../../tracing/cells.ts';

interface Props {
  rows: string[];
  cells: Cell[];
  isOnTheme?: boolean;
  /** A tile that the player tried to reach diagonally from the trail's end. */
  diagonal?: Cell;
}

const viewBoxOf = (rows: string[]) => `-0.5 -0.5 ${rows[0]?.length} ${rows.length}`;
const pointsOf = (cells: Cell[]) => cells.map(([row, column]) => `${column},${row}`).join(' ');

/**
 * Draws a trail as a line with a disc on its first tile, above the tiles' faces and below their letters.
 * A word on the theme starts at a diamond.
 */
export function Trail({ rows, cells, isOnTheme, diagonal }: Props) {
  const [start, end] = [cells[0], cells.at(-1)];
  return (
    <svg class="trail" viewBox={viewBoxOf(rows)} aria-hidden="true">
      {end && diagonal && <polyline class="diagonal" points={pointsOf([end, diagonal])} />}
      {start && <polyline points={pointsOf(cells)} />}
      {start && isOnTheme && (
        <path class="diamond" d={`M${start[1]},${start[0] - 0.44} l.44,.44 -.44,.44 -.44,-.44z`} />
      )}
      {start && !isOnTheme && <circle cx={start[1]} cy={start[0]} r="0.32" />}
      {end && diagonal && (
        <g class="no-entry" transform={`translate(${(end[1] + diagonal[1]) / 2} ${(end[0] + diagonal[0]) / 2})`}>
          <circle r="0.22" />
          <path d="M-.08,-.08l.16,.16m0,-.16l-.16,.16" />
        </g>
      )}
    </svg>
  );
}

/** Keeps the trails of the theme words that the player has found on the board, faintly. */
export function ThemeTrails({ view, rotations }: { view: PlayerView; rotations: number }) {
  return useMemo(() => {
    const { rows, toScreen } = rotated(view.rows, rotations);
    const words = view.inOrderFound.filter((word) => themeMarkOf(view, word));
    return (
      <svg class="theme-trails" viewBox={viewBoxOf(rows)} aria-hidden="true">
        {words.map((word) => (
          <polyline
            key={word}
            class={word === view.keystone?.word ? 'of-keystone' : undefined}
            points={pointsOf((findPath(view.rows, word) ?? []).map(toScreen))}
          />
        ))}
      </svg>
    );
  }, [view, rotations]);
}
