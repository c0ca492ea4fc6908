// Finds room for a word on a board that is being designed.
import type { Plan, PlannedWord } from './plan.ts';
import { pick, type Random, shuffled } from './random.ts';

/** Two trails for each word give the search enough choice. */
const MOST_TRAILS = 2;
/** Real words need far fewer steps. A host's word of one repeated letter would need millions. */
const MOST_STEPS = 2000;

/** Draws a random trail on an empty board. Every board size has room for the longest word. */
export function randomTrail({ tiles, isTile, stride }: Plan, length: number, random: Random): number[] {
  const sides = [1, stride, -1, -stride];
  const trail: number[] = [];
  function extend(tile: number): boolean {
    if (!isTile[tile] || trail.includes(tile)) return false;
    if (trail.push(tile) === length || shuffled(sides, random).some((side) => extend(tile + side))) return true;
    trail.pop();
    return false;
  }
  extend(pick(tiles, random));
  return trail;
}

/** A few trails for a word that fill at most `mostBlanks` tiles. Its other letters must be on the board already. */
export function trailsFor(
  { tiles, isTile, stride }: Plan,
  bits: readonly number[],
  word: PlannedWord,
  mostBlanks: number,
  starts: readonly number[] = tiles,
): number[][] {
  // A letter that is nowhere on the board needs a blank, so a trail must keep one for each such letter still to come.
  const lettersOnBoard = bits.reduce((letters, bit) => letters | bit);
  const blanksNeededFrom = [...word.bits, 0];
  for (let index = word.bits.length - 1; index >= 0; index--) {
    blanksNeededFrom[index] = blanksNeededFrom[index + 1]! + (word.bits[index]! & lettersOnBoard ? 0 : 1);
  }
  if (blanksNeededFrom[0]! > mostBlanks) return [];

  const trails: number[][] = [];
  const trail: number[] = [];
  const isFree = isTile.slice();
  let steps = 0;

  function extend(tile: number, index: number, blanksLeft: number): void {
    const isBlank = bits[tile] === 0;
    if (!isFree[tile] || !(isBlank || bits[tile] === word.bits[index])) return;
    const left = isBlank ? blanksLeft - 1 : blanksLeft;
    if (left < blanksNeededFrom[index + 1]! || trails.length === MOST_TRAILS || steps++ > MOST_STEPS) return;
    trail[index] = tile;
    if (index === word.bits.length - 1) {
      trails.push(trail.slice());
      return;
    }
    isFree[tile] = false;
    extend(tile + 1, index + 1, left);
    extend(tile + stride, index + 1, left);
    extend(tile - 1, index + 1, left);
    extend(tile - stride, index + 1, left);
    isFree[tile] = true;
  }

  for (const start of starts) extend(start, 0, mostBlanks);
  return trails;
}
