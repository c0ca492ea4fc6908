// The solver written the plainest way, from the text lists: an oracle for the tests and a baseline for the benchmarks.

import { readFileSync } from 'node:fs';
import { type Language, toTiles } from '../../src/engine/words/languages.ts';

export function wordList(
  name: 'targets' | 'bonus' | 'minor' | 'names' | 'unfit' | `edits/${'blocked' | 'never-target' | 'never-straight'}`,
  language = 'en',
): string[] {
  const text = readFileSync(new URL(`../../data/${language}/${name}.txt`, import.meta.url), 'utf8');
  return toTiles(text, language as Language).match(/^[A-ZÑ]+$/gm) ?? [];
}

export interface NestedTrie {
  word: string | undefined;
  next: Record<string, NestedTrie>;
}

export function nestedTrie(words: readonly string[]): NestedTrie {
  const root: NestedTrie = { word: undefined, next: {} };
  for (const word of words) {
    let node = root;
    for (const letter of word) node = node.next[letter] ??= { word: undefined, next: {} };
    node.word = word;
  }
  return root;
}

/** The trie's words that can be traced on the rows, alphabetically. */
export function referenceWords(trie: NestedTrie, rows: readonly string[]): string[] {
  const board = rows.map((row) => [...row]);
  const found = new Set<string>();
  for (const [row, tiles] of board.entries()) {
    for (const column of tiles.keys()) visit(board, row, column, trie, found);
  }
  return [...found].sort();
}

function visit(board: string[][], row: number, column: number, parent: NestedTrie, found: Set<string>): void {
  if (row < 0 || row >= board.length) return;
  const tiles = board[row] as string[];
  if (column < 0 || column >= tiles.length) return;
  const letter = tiles[column] as string;
  const node = parent.next[letter];
  if (!node) return;
  if (node.word) found.add(node.word);
  tiles[column] = '#';
  visit(board, row - 1, column, node, found);
  visit(board, row, column - 1, node, found);
  visit(board, row, column + 1, node, found);
  visit(board, row + 1, column, node, found);
  tiles[column] = letter;
}

/** The words of a sorted list that can be traced on the rows. A nested trie of a whole language takes seconds to build. */
export function traceableWords(sorted: readonly string[], rows: readonly string[]): string[] {
  const board = rows.map((row) => [...row]);
  const found = new Set<string>();

  function extend(row: number, column: number, before: string): void {
    const tiles = board[row];
    const letter = tiles?.[column];
    if (!tiles || !letter) return;
    const prefix = before + letter;
    const first = firstFrom(sorted, prefix);
    if (!first?.startsWith(prefix)) return;
    if (first === prefix) found.add(first);
    tiles[column] = '#';
    extend(row - 1, column, prefix);
    extend(row, column - 1, prefix);
    extend(row, column + 1, prefix);
    extend(row + 1, column, prefix);
    tiles[column] = letter;
  }

  for (const [row, tiles] of board.entries()) for (const column of tiles.keys()) extend(row, column, '');
  return [...found].sort();
}

/** The first word that does not sort before `text`, by binary search. */
function firstFrom(sorted: readonly string[], text: string): string | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as string) < text) low = middle + 1;
    else high = middle;
  }
  return sorted[low];
}
