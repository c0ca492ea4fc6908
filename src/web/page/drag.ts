// Converts a finger's path into a trail. Points are measured in tiles, with whole numbers at the tiles' centres.
import type { Cell } from '../../engine/search/grid.ts';
import { areAdjacent, indexIn, isSameCell, letterAt } from './cells.ts';

export type Point = [row: number, column: number];

export interface Drag {
  trail: Cell[];
  /** The points that the finger has passed since it was last on the trail's final tile. Never empty. */
  path: Point[];
}

/** A finger enters a tile only inside this octagon, so brushing an edge or a corner does not count. */
const HIT_AREA = { side: 0.42, corner: 0.62 };
/** A fast finger gives few pointer events, so the line between two events is sampled at this interval. */
const SAMPLE_INTERVAL = 0.1;
/** A cut corner counts as backtracking only if the finger passed this much closer to the previous tile. */
const BACKTRACK_MARGIN = 0.2;
const LONGEST_PATH = 200;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Adding 0 converts the -0 that `Math.round` can return into 0. */
export const nearestCell = ([row, column]: Point): Cell => [Math.round(row) + 0, Math.round(column) + 0];

export function dragTo(rows: string[], drag: Drag, to: Point): Drag {
  let { trail, path } = drag;
  const from = path.at(-1) ?? to;
  const steps = Math.ceil(distance(from, to) / SAMPLE_INTERVAL);
  for (let step = 1; step <= steps; step++) {
    const point: Point = [from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps];
    const cell = nearestCell(point);
    path = [...path.slice(-LONGEST_PATH), point];
    if (!letterAt(rows, cell) || !isInHitArea(cell, point)) continue;
    trail = extendTo(trail, cell, path);
    if (isSameCell(trail.at(-1), cell)) path = [point];
  }
  return { trail, path };
}

/** Returns the final trail. Lifting the finger on an adjacent tile adds that tile, even in its corner. */
export function trailAfterLift(rows: string[], { trail, path }: Drag): Cell[] {
  const point = path.at(-1) ?? [-1, -1];
  const cell = nearestCell(point);
  const isOnTile = Math.max(Math.abs(point[0] - cell[0]), Math.abs(point[1] - cell[1])) < HIT_AREA.side;
  return isOnTile && letterAt(rows, cell) && indexIn(trail, cell) < 0 ? stepTo(trail, cell) : trail;
}

function isInHitArea(cell: Cell, point: Point): boolean {
  const [down, across] = [Math.abs(point[0] - cell[0]), Math.abs(point[1] - cell[1])];
  return Math.max(down, across) < HIT_AREA.side && down + across < HIT_AREA.corner;
}

/** Extends the trail to `cell`, through any tiles that the finger skipped. If it cannot, the trail is unchanged. */
function extendTo(trail: Cell[], cell: Cell, path: Point[]): Cell[] {
  const last = trail.at(-1);
  if (!last || isSameCell(last, cell)) return trail;
  const walks = routesBetween(last, cell, path, trail.at(-2)).map((route) => route.reduce(stepTo, trail));
  return walks.find((walk) => isSameCell(walk.at(-1), cell)) ?? trail;
}

/** Lists the routes to try: a straight line, or the two ways around one corner with the likelier first. */
function routesBetween(from: Cell, to: Cell, path: Point[], before?: Cell): Cell[][] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  if (down === 0 || across === 0) {
    const cellAt = (tiles: number): Cell => [from[0] + tiles * Math.sign(down), from[1] + tiles * Math.sign(across)];
    return [Array.from({ length: Math.abs(down + across) }, (_, index) => cellAt(index + 1))];
  }
  if (Math.abs(down) > 1 || Math.abs(across) > 1) return [];
  const corners: Cell[] = [
    [from[0], to[1]],
    [to[0], from[1]],
  ];
  const missedBy = (corner: Cell) =>
    Math.min(...path.map((point) => distance(point, corner))) + (isSameCell(corner, before) ? BACKTRACK_MARGIN : 0);
  return corners.sort((a, b) => missedBy(a) - missedBy(b)).map((corner) => [corner, to]);
}

/** Backtracks if `cell` is the previous tile, and otherwise adds `cell` if it is adjacent and unused. */
function stepTo(trail: Cell[], cell: Cell): Cell[] {
  if (isSameCell(trail.at(-2), cell)) return trail.slice(0, -1);
  const last = trail.at(-1);
  return last && areAdjacent(last, cell) && indexIn(trail, cell) < 0 ? [...trail, cell] : trail;
}
