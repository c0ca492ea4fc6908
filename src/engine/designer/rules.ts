export type Size = 4 | 5 | 6;

/** The designer's size that matches a grid, or 4 if none does. A host's own grid may have any size. */
export const sizeLike = ({ length }: string[]): Size => (length === 5 || length === 6 ? length : 4);

/** How many of a channel's latest puzzles must not share a keystone with the next. */
export const KEYSTONE_MEMORY = 365;
/** How many of a channel's latest puzzles count when limiting repeated targets. */
export const TARGET_MEMORY = 7;
/** The fewest targets that a board from a host's own grid or word may have. */
export const MIN_TARGETS = 5;

export const SIZES = {
  4: { targets: { min: 22, max: 32 }, keystone: { min: 8, max: 10 } },
  5: { targets: { min: 40, max: 55 }, keystone: { min: 9, max: 12 } },
  6: { targets: { min: 70, max: 90 }, keystone: { min: 11, max: 14 } },
} as const;

/** Limits on each kind of target, as percentages of a board's targets. */
const MIN_LONG = 15;
const MAX_SHORT = 35;
const MAX_PLURAL = 15;
const MAX_RECENT = 20;

/** The counts that the design rules check. */
export interface Census {
  targets: number;
  /** Targets of six letters or more. */
  long: number;
  /** Targets of three letters. */
  short: number;
  /** Targets that are another target plus S. */
  plural: number;
  /** Targets that were also in the channel's latest puzzles. */
  recent: number;
  /** Other targets at least as long as the keystone. */
  rivals: number;
  blocked: number;
  /** Tiles on no trail of a target of four letters or more. */
  idleTiles: number;
}

/** How far a board is from meeting every rule, roughly in words to gain or lose; 0 when it meets them all. */
export function shortfall(census: Census, size: Size): number {
  const { min, max } = SIZES[size].targets;
  const { targets } = census;
  // Percentages are of a full board. Otherwise a sparse board would drop words that it will later have room for.
  const share = (perCent: number) => (Math.max(targets, min) * perCent) / 100;
  return (
    excess(min, targets) +
    excess(targets, max) +
    2 * excess(Math.ceil(share(MIN_LONG)), census.long) +
    1.5 * excess(census.short, Math.floor(share(MAX_SHORT))) +
    1.5 * excess(census.plural, Math.floor(share(MAX_PLURAL))) +
    1.5 * excess(census.recent, Math.floor(share(MAX_RECENT))) +
    3 * census.rivals +
    4 * census.blocked +
    2 * census.idleTiles
  );
}

function excess(value: number, limit: number): number {
  return Math.max(0, value - limit);
}
