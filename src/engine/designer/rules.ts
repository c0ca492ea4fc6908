// The rules that a designed board meets.

export type Size = 4 | 5 | 6;

/** The designer's size that matches a grid, or 4 if none does. A host's own grid may have any size. */
export const sizeLike = ({ length }: string[]): Size => (length === 5 || length === 6 ? length : 4);

/** How many of a channel's latest dailies count when avoiding a repeated keystone. */
export const KEYSTONE_MEMORY = 365;
/** How many of a channel's latest dailies count when limiting repeated targets. */
export const TARGET_MEMORY = 30;
/** The fewest targets that a board from a host's own grid or words may have. */
export const MIN_TARGETS = 5;

/** `themeWords` is the fewest besides the keystone. `recentPercent` is the most targets that may be recent. */
export const SIZES = {
  4: { targets: { min: 12, max: 20 }, keystone: { min: 8, max: 10 }, themeWords: 2, recentPercent: 15 },
  5: { targets: { min: 24, max: 36 }, keystone: { min: 9, max: 12 }, themeWords: 4, recentPercent: 15 },
  6: { targets: { min: 36, max: 56 }, keystone: { min: 10, max: 14 }, themeWords: 5, recentPercent: 20 },
} as const;

/** A long target has at least this many letters. */
export const LONG_WORD = 6;
export const LONG_PERCENT = 20;

/** The counts that the rules check. */
export interface Counts {
  targets: number;
  long: number;
  /** Targets that were also in the channel's latest dailies. */
  recent: number;
}

/** How many words a board must gain or lose to meet the rules on its targets; 0 when it meets them all. */
export function shortfall({ targets, long, recent }: Counts, size: Size): number {
  const { min, max } = SIZES[size].targets;
  return (
    excess(min, targets) +
    excess(targets, max) +
    excess(Math.ceil((targets * LONG_PERCENT) / 100), long) +
    excess(recent, Math.floor((targets * SIZES[size].recentPercent) / 100))
  );
}

export const excess = (value: number, limit: number): number => Math.max(0, value - limit);
