import { type Cell, cellOf, codePoints, type Grid, type Rows, toGrid } from './grid.ts';
import { cannotFit, endsRarer } from './prune.ts';
import { Walk } from './walk.ts';

export interface SearchOptions {
  /** How many tiles to place or take back before throwing `SearchLimitError`. The default lasts about a second. */
  maxSteps?: number;
}

/** The search ran out of steps, so the answer is unknown. */
export class SearchLimitError extends Error {
  override readonly name = 'SearchLimitError';

  constructor(maxSteps: number) {
    super(`The search gave up after ${maxSteps} steps. Pass a larger maxSteps to search further.`);
  }
}

export const DEFAULT_MAX_STEPS = 60_000_000;

/** Pruning costs more than an ordinary word's whole search, so it waits until a search has proved long. */
const STEPS_BEFORE_PRUNING = 200;

/** Each listed cell costs steps too, so that collecting millions of paths hits the limit before it fills the heap. */
const STEPS_PER_LISTED_CELL = 10;

/** Whether the word can be traced going up, down, left or right, with no tile used twice. */
export function exists(grid: Grid | Rows, word: string, options?: SearchOptions): boolean {
  return startSearch(toGrid(grid), lettersOf(word), budgetOf(options)) !== null;
}

/** One path that spells the word, or null if there is none. */
export function findPath(grid: Grid | Rows, word: string, options?: SearchOptions): Cell[] | null {
  const prepared = toGrid(grid);
  const search = startSearch(prepared, lettersOf(word), budgetOf(options));
  return search && pathOf(prepared, search);
}

/** Every path that spells the word, found one at a time. One budget covers them all. */
export function findAllPaths(grid: Grid | Rows, word: string, options?: SearchOptions): Generator<Cell[], void> {
  // Bad arguments throw here, and not at the first `next()`.
  return listPaths(toGrid(grid), lettersOf(word), budgetOf(options));
}

interface Search {
  walk: Walk;
  backwards: boolean;
}

function* listPaths(grid: Grid, letters: readonly number[], maxSteps: number): Generator<Cell[], void> {
  const search = startSearch(grid, letters, maxSteps);
  if (!search) return;
  do {
    yield pathOf(grid, search);
    search.walk.steps += search.walk.trail.length * STEPS_PER_LISTED_CELL;
  } while (letters.length > 0 && reachesTrail(search.walk, maxSteps));
}

/** Starts a search and runs it to the first trail. Returns null if the word has no trail. */
function startSearch(grid: Grid, letters: readonly number[], maxSteps: number): Search | null {
  const forwards = new Walk(grid, letters);
  const outcome = letters.length === 0 ? 'found' : forwards.advance(Math.min(maxSteps, STEPS_BEFORE_PRUNING));
  if (outcome === 'found') return { walk: forwards, backwards: false };
  if (outcome === 'finished' || cannotFit(grid, letters)) return null;

  const backwards = endsRarer(grid, letters);
  const walk = backwards ? new Walk(grid, letters.toReversed()) : forwards;
  walk.steps = forwards.steps;
  return reachesTrail(walk, maxSteps) ? { walk, backwards } : null;
}

function reachesTrail(walk: Walk, maxSteps: number): boolean {
  const outcome = walk.advance(maxSteps);
  if (outcome === 'paused') throw new SearchLimitError(maxSteps);
  return outcome === 'found';
}

function pathOf(grid: Grid, { walk, backwards }: Search): Cell[] {
  const path = walk.trail.map((tile) => cellOf(grid, tile));
  return backwards ? path.reverse() : path;
}

function lettersOf(word: string): number[] {
  if (typeof word !== 'string') throw new TypeError('The word must be a string.');
  return codePoints(word);
}

function budgetOf(options: SearchOptions | undefined): number {
  const maxSteps = options?.maxSteps ?? DEFAULT_MAX_STEPS;
  if (!(maxSteps >= 0)) throw new RangeError(`maxSteps must be zero or more, not ${maxSteps}.`);
  return maxSteps;
}
