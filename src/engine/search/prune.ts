import { cellOf, type Grid, sidesOf, WALL } from './grid.ts';

/** Whether a word can be ruled out without searching. False does not mean that the word fits. */
export function cannotFit(grid: Grid, letters: readonly number[]): boolean {
  return !(hasEnoughTiles(grid, letters, 0) || hasEnoughTiles(grid, letters, 1)) || !hasEveryPair(grid, letters);
}

/** Whether fewer tiles hold the last letter than the first, so that searching backwards has fewer false starts. */
export function endsRarer(grid: Grid, letters: readonly number[]): boolean {
  const count = (letter: number | undefined) => grid.tiles.filter((point) => point === letter).length;
  return count(letters.at(-1)) < count(letters[0]);
}

/** Counts tiles by chessboard colour. A trail alternates colours, so the first letter's colour fixes all the others. */
function hasEnoughTiles(grid: Grid, letters: readonly number[], firstColour: 0 | 1): boolean {
  const wanted = new Map<number, number>();
  letters.forEach((letter, index) => {
    const key = 2 * letter + ((firstColour + index) % 2);
    wanted.set(key, (wanted.get(key) ?? 0) + 1);
  });
  grid.tiles.forEach((point, tile) => {
    if (point === WALL) return;
    const [row, column] = cellOf(grid, tile);
    const key = 2 * point + ((row + column) % 2);
    const count = wanted.get(key) ?? 0;
    if (count > 1) wanted.set(key, count - 1);
    else wanted.delete(key);
  });
  return wanted.size === 0;
}

/** Whether each two consecutive letters of the word are neighbours somewhere on the grid. */
function hasEveryPair(grid: Grid, letters: readonly number[]): boolean {
  const pair = (first: number, second: number) => first * 2 ** 22 + second;
  const wanted = new Set(letters.slice(1).map((letter, index) => pair(letters[index]!, letter)));
  const sides = sidesOf(grid);
  grid.tiles.forEach((point, tile) => {
    if (point === WALL) return;
    for (const side of sides) wanted.delete(pair(point, grid.tiles[tile + side]!));
  });
  return wanted.size === 0;
}
