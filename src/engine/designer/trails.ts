// Finds room for a word on a board that is being designed.
import type { Plan, PlannedWord } from './plan.ts';
import { pick, type Random, shuffled } from './random.ts';

/** Two trails for each word give the search enough choice. */
const MOST_TRAILS = 2;
/** Real words need far fewer steps. A host's word of one repeated letter would need millions. */
const MOST_STEPS = 2000;
/** More blanks than any board has. */
const IMPOSSIBLE = 99;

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

/** Finds a few trails for a word that fill exactly `blanks` tiles. Its other letters must be on the board already. */
export type TrailFinder = (word: PlannedWord, blanks: number, starts: readonly number[]) => number[][];

export function createTrailFinder(plan: Plan, bits: readonly number[]): TrailFinder {
  const { stride } = plan;
  const neighbours = neighboursOn(plan, bits);
  const isFree = plan.isTile.slice();
  const trail: number[] = [];

  return (word, blanks, starts) => {
    const trails: number[][] = [];
    const { onBlank, onLetter } = fewestBlanks(word.bits, neighbours);
    if (Math.min(onBlank[0]!, onLetter[0]!) > blanks) return trails;
    let steps = 0;

    function extend(tile: number, index: number, blanksLeft: number): void {
      const isBlank = bits[tile] === 0;
      if (!isFree[tile] || !(isBlank || bits[tile] === word.bits[index])) return;
      if ((isBlank ? onBlank : onLetter)[index]! > blanksLeft) return;
      if (trails.length === MOST_TRAILS || steps++ > MOST_STEPS) return;
      const left = isBlank ? blanksLeft - 1 : blanksLeft;
      trail[index] = tile;
      if (index === word.bits.length - 1) {
        if (left === 0) trails.push(trail.slice(0, word.bits.length));
        return;
      }
      isFree[tile] = false;
      extend(tile + 1, index + 1, left);
      extend(tile + stride, index + 1, left);
      extend(tile - 1, index + 1, left);
      extend(tile - stride, index + 1, left);
      isFree[tile] = true;
    }

    for (const start of starts) extend(start, 0, blanks);
    return trails;
  };
}

/** Which letters touch on a board. Every value is a set of letter bits. */
interface Neighbours {
  onBoard: number;
  besideBlank: number;
  /** The letters beside each letter, by the leading zeros of that letter's bit. */
  besideLetter: number[];
}

function neighboursOn({ tiles, stride }: Plan, bits: readonly number[]): Neighbours {
  const neighbours = { onBoard: 0, besideBlank: 0, besideLetter: new Array<number>(33).fill(0) };
  for (const tile of tiles) {
    const beside = bits[tile - stride]! | bits[tile - 1]! | bits[tile + 1]! | bits[tile + stride]!;
    neighbours.onBoard |= bits[tile]!;
    if (bits[tile] === 0) neighbours.besideBlank |= beside;
    else neighbours.besideLetter[Math.clz32(bits[tile]!)]! |= beside;
  }
  return neighbours;
}

/**
 * The fewest blanks that a word needs from each of its letters on, if that letter goes on a blank or on a filled tile.
 * This bound looks only at pairs of letters, but it rules out most words with no search.
 */
function fewestBlanks(letters: number[], { onBoard, besideBlank, besideLetter }: Neighbours) {
  const onBlank = letters.map(() => 1);
  const onLetter = letters.map((bit): number => (bit & onBoard ? 0 : IMPOSSIBLE));
  for (let index = letters.length - 2; index >= 0; index--) {
    const [bit, next] = [letters[index]!, letters[index + 1]!];
    const [nextOnBlank, nextOnLetter] = [onBlank[index + 1]!, onLetter[index + 1]!];
    onBlank[index] = 1 + Math.min(nextOnBlank, next & besideBlank ? nextOnLetter : IMPOSSIBLE);
    onLetter[index] = Math.min(
      bit & besideBlank ? nextOnBlank : IMPOSSIBLE,
      next & besideLetter[Math.clz32(bit)]! ? nextOnLetter : IMPOSSIBLE,
    );
  }
  return { onBlank, onLetter };
}
