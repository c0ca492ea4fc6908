import { type Grid, WALL } from './grid.ts';

/**
 * The backtracking search for a word of at least one letter. It keeps its own stack, so it can pause, resume after a
 * find, and follow a word of any length.
 */
export class Walk {
  /** The tile under each letter placed so far. */
  readonly trail: number[] = [];
  private readonly letters: readonly number[];
  /** Tiles placed and taken back so far. */
  steps = 0;
  /** A private copy of the tiles, in which those on the trail are walled off. */
  private readonly free: number[];
  private readonly stride: number;
  /** The tile that was just taken back; the search resumes after it. 0, which is a wall, means no such tile. */
  private tried = 0;

  constructor(grid: Grid, letters: readonly number[]) {
    this.letters = letters;
    this.free = grid.tiles.slice();
    this.stride = grid.stride;
  }

  /** Searches until the next trail is found, no trail is left, or `steps` reaches the limit. */
  advance(limit: number): 'found' | 'finished' | 'paused' {
    const { trail, letters, free } = this;
    while (this.steps < limit) {
      this.steps++;
      const tile = trail.length < letters.length ? this.nextTile() : WALL;
      if (tile !== WALL) {
        free[tile] = WALL;
        this.tried = 0;
        if (trail.push(tile) === letters.length) return 'found';
      } else {
        if (trail.length === 0) return 'finished';
        this.tried = trail.pop()!;
        free[this.tried] = letters[trail.length]!;
      }
    }
    return 'paused';
  }

  /** The next tile to try, or WALL. Tiles are tried in reading order, so the untried tiles are those after `tried`. */
  private nextTile(): number {
    const { trail, free, stride, tried } = this;
    const letter = this.letters[trail.length]!;
    if (trail.length === 0) return free.indexOf(letter, tried + 1);
    const last = trail[trail.length - 1]!;
    if (free[last - stride] === letter && last - stride > tried) return last - stride;
    if (free[last - 1] === letter && last - 1 > tried) return last - 1;
    if (free[last + 1] === letter && last + 1 > tried) return last + 1;
    if (free[last + stride] === letter && last + stride > tried) return last + stride;
    return WALL;
  }
}
