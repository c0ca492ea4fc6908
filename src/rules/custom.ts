import { MIN_TARGETS } from '../puzzle/rules.ts';
import { type Board, blockedWords, solve } from '../puzzle/solver.ts';
import type { Cell } from '../search/grid.ts';
import { findPath } from '../search/search.ts';

export const CUSTOM_SIDE = { fewest: 3, most: 6 };

/** What came of a host's own grid or word. */
export type CustomBoard =
  /** The host is shown the keystone, and no other answer. */
  | { kind: 'accepted'; rows: string[]; keystone: string | null; targets: number }
  | { kind: 'wrong-size' | 'blocked-word' | 'no-fit' }
  | { kind: 'few-targets'; targets: number }
  | { kind: 'blocked-trail'; start: Cell };

/** The grid's board, or why it cannot be played. */
export function checkGrid(rows: string[]): Board | CustomBoard {
  const sides = [rows.length, rows[0]?.length ?? 0];
  if (sides.some((tiles) => tiles < CUSTOM_SIDE.fewest || tiles > CUSTOM_SIDE.most)) return { kind: 'wrong-size' };
  const [start] = blockedWords(rows).flatMap((word) => findPath(rows, word) ?? []);
  if (start) return { kind: 'blocked-trail', start };
  const board = solve(rows);
  if (board.targets.length < MIN_TARGETS) return { kind: 'few-targets', targets: board.targets.length };
  return board;
}
