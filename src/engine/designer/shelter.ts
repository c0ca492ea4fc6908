// A blocked word does no harm where it reads only along a longer innocent word, and bends: PUTA along COMPUTADORA.
import type { Tiles } from './trace.ts';

/** Whether a blocked word's trail bends, and is part of a trail of one of the innocent words, given as letter bits. */
export function isSheltered(tiles: Tiles, trail: number[], innocentWords: number[][]): boolean {
  const [first = 0, second = 0] = trail;
  if (trail.every((tile, index) => tile === first + index * (second - first))) return false;
  const longer = innocentWords.filter(({ length }) => length > trail.length);
  return [trail, trail.toReversed()].some((part) =>
    longer.some((word) => word.some((_, start) => extendsTo(tiles, part, word, start))),
  );
}

/** Whether a trail spells a word's letters from `start` on, and can be extended at both ends to spell the rest. */
function extendsTo(tiles: Tiles, part: number[], word: number[], start: number): boolean {
  const { bits, stride } = tiles;
  if (!part.every((tile, index) => bits[tile] === word[start + index])) return false;
  if (part.length === word.length) return true;
  const end = part.at(start > 0 ? 0 : -1) ?? 0;
  const free = [end - stride, end - 1, end + 1, end + stride].filter((tile) => !part.includes(tile));
  return free.some((tile) =>
    start > 0 ? extendsTo(tiles, [tile, ...part], word, start - 1) : extendsTo(tiles, [...part, tile], word, 0),
  );
}
