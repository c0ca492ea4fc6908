import type { Cell } from '../../../engine/search/grid.ts';

interface Props {
  rows: string[];
  cells: Cell[];
  isOnTheme?: boolean;
}

/**
 * Draws a trail as a line with a disc on its first tile, above the tiles' faces and below their letters.
 * A word on the theme has a double line, which starts at a diamond.
 */
export function Trail({ rows, cells, isOnTheme }: Props) {
  const [start] = cells;
  const points = cells.map(([row, column]) => `${column},${row}`).join(' ');
  return (
    <svg class="trail" viewBox={`-0.5 -0.5 ${rows[0]?.length} ${rows.length}`} aria-hidden="true">
      {start && <polyline points={points} />}
      {start && isOnTheme && <polyline class="core" points={points} />}
      {start && isOnTheme && (
        <path class="diamond" d={`M${start[1]},${start[0] - 0.44} l.44,.44 -.44,.44 -.44,-.44z`} />
      )}
      {start && !isOnTheme && <circle cx={start[1]} cy={start[0]} r="0.32" />}
    </svg>
  );
}
