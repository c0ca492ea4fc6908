// Turns a finger's path into the trail that it meant. A point is measured in tiles, and a tile's centre is its cell.
import type { Cell } from '../../engine/search/grid.ts';
import { areJoined, indexIn, isSame, letterAt } from './cells.ts';

export type Point = [row: number, column: number];

export interface Drag {
  trail: Cell[];
  /** Where the finger has been since it was last on the trail's end. There is always one. */
  path: Point[];
}

/** A tile is entered within this octagon, so that brushing its edge or its corner is not enough. */
const REACH = { side: 0.42, corner: 0.62 };
/** A fast finger is reported only now and then, so the line between two reports is walked in steps of this size. */
const STEP = 0.1;
/** A cut corner is taken for a step back only if the finger passed this much nearer that way. */
const GOING_BACK = 0.2;
const LONGEST_PATH = 200;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const nearestCell = ([row, column]: Point): Cell => [Math.round(row) + 0, Math.round(column) + 0];

export function draggedTo(rows: string[], drag: Drag, to: Point): Drag {
  let { trail, path } = drag;
  const from = path.at(-1) ?? to;
  const steps = Math.ceil(distance(from, to) / STEP);
  for (let step = 1; step <= steps; step++) {
    const point: Point = [from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps];
    const cell = nearestCell(point);
    path = [...path.slice(-LONGEST_PATH), point];
    if (!letterAt(rows, cell) || !isWithin(cell, point)) continue;
    trail = reach(trail, cell, path);
    if (isSame(trail.at(-1), cell)) path = [point];
  }
  return { trail, path };
}

/** A finger that lifts on the next tile meant it, even in its corner. */
export function lifted(rows: string[], { trail, path }: Drag): Cell[] {
  const point = path.at(-1) ?? [-1, -1];
  const cell = nearestCell(point);
  const isOnTile = Math.max(Math.abs(point[0] - cell[0]), Math.abs(point[1] - cell[1])) < REACH.side;
  return isOnTile && letterAt(rows, cell) && indexIn(trail, cell) < 0 ? step(trail, cell) : trail;
}

function isWithin(cell: Cell, point: Point): boolean {
  const [down, across] = [Math.abs(point[0] - cell[0]), Math.abs(point[1] - cell[1])];
  return Math.max(down, across) < REACH.side && down + across < REACH.corner;
}

/** The trail once it has come to a tile, by way of any that the finger skipped. Where it cannot, it stays as it is. */
function reach(trail: Cell[], cell: Cell, path: Point[]): Cell[] {
  const last = trail.at(-1);
  if (!last || isSame(last, cell)) return trail;
  const walks = routesBetween(last, cell, path, trail.at(-2)).map((route) => route.reduce(step, trail));
  return walks.find((walk) => isSame(walk.at(-1), cell)) ?? trail;
}

/** Along a row or a column or, the likelier way first, around one corner. */
function routesBetween(from: Cell, to: Cell, path: Point[], before?: Cell): Cell[][] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  if (down === 0 || across === 0) {
    const stepsAlong = (tiles: number): Cell => [
      from[0] + tiles * Math.sign(down),
      from[1] + tiles * Math.sign(across),
    ];
    return [Array.from({ length: Math.abs(down + across) }, (_, index) => stepsAlong(index + 1))];
  }
  if (Math.abs(down) > 1 || Math.abs(across) > 1) return [];
  const corners: Cell[] = [
    [from[0], to[1]],
    [to[0], from[1]],
  ];
  const missedBy = (corner: Cell) =>
    Math.min(...path.map((point) => distance(point, corner))) + (isSame(corner, before) ? GOING_BACK : 0);
  return corners.sort((a, b) => missedBy(a) - missedBy(b)).map((corner) => [corner, to]);
}

/** Back onto the tile before, or on to a free one. */
function step(trail: Cell[], cell: Cell): Cell[] {
  if (isSame(trail.at(-2), cell)) return trail.slice(0, -1);
  const last = trail.at(-1);
  return last && areJoined(last, cell) && indexIn(trail, cell) < 0 ? [...trail, cell] : trail;
}
