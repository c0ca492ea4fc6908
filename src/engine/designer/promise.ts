// Scores a draft by how likely it is to become a board that meets the rules.
import type { Census } from './census.ts';
import type { Plan } from './plan.ts';
import { excess, LONG_PERCENT, SIZES } from './rules.ts';

/** Tuned for the shortest design time over a year of boards in each language. `npm run bench -- designs` measures it. */
const WEIGHTS = {
  themeWord: 4,
  /** For each target that is not recent, up to a few more than the board needs. */
  fresh: 0.08,
  tooFewTargets: 0.6,
  tooManyTargets: 1.5,
  tooFewLong: 1,
  tooManyRecent: 2.3,
  recent: 0.9,
  echo: 0.7,
  /** For each wall beside a filled tile. A tile with few neighbours is the hardest to fill last. */
  wall: 0.4,
};

const SPARE_FRESH_TARGETS = 4;
/** The share of a board's allowance of recent targets that is held back for its blanks, while every tile is blank. */
const RECENT_RESERVE = 0.7;

/** How many targets each blank is expected to add. */
const TARGETS_PER_BLANK = { fewest: 1, most: 1.5 };

/** How much of a board is filled: the blanks that are left, and the walls beside the filled tiles. */
export interface Coverage {
  blanks: number;
  walls: number;
}

/** Higher is better. Only drafts with the same number of blanks can be compared. */
export function promiseOf(
  { size, tiles, themeWordsNeeded }: Plan,
  census: Census,
  { blanks, walls }: Coverage,
): number {
  const { targets, recentPercent } = SIZES[size];
  const fewest = census.targets + blanks * TARGETS_PER_BLANK.fewest;
  const most = census.targets + blanks * TARGETS_PER_BLANK.most;
  const longNeeded = (Math.max(targets.min, most) * LONG_PERCENT) / 100;
  const reserved = (RECENT_RESERVE * blanks) / tiles.length;
  const recentAllowed = ((Math.max(targets.min, fewest) * recentPercent) / 100) * (1 - reserved);
  const fresh = Math.min(census.targets - census.recent, targets.min + SPARE_FRESH_TARGETS);
  return (
    WEIGHTS.themeWord * Math.min(census.theme, themeWordsNeeded) +
    WEIGHTS.fresh * fresh +
    WEIGHTS.wall * walls -
    WEIGHTS.tooFewTargets * excess(targets.min, fewest) -
    WEIGHTS.tooManyTargets * excess(most, targets.max) -
    WEIGHTS.tooFewLong * excess(longNeeded, census.long) -
    WEIGHTS.tooManyRecent * excess(census.recent, recentAllowed) -
    WEIGHTS.recent * census.recent -
    WEIGHTS.echo * census.echoes
  );
}
