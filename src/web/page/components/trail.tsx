import type { Cell } from '../../../engine/search/grid.ts';

/** Draws a trail as a line with a disc on its first tile, above the tiles' faces and below their letters. */
export function Trail({ rows, cells }: { rows: string[]; cells: Cell[] }) {
  const [start] = cells;
  return (
    <svg class="trail" viewBox={`-0.5 -0.5 ${rows[0]?.length} ${rows.length}`} aria-hidden="true">
      {start && <polyline points={cells.map(([row, column]) => `${column},${row}`).join(' ')} />}
      {start && <circle cx={start[1]} cy={start[0]} r="0.32" />}
    </svg>
  );
}
