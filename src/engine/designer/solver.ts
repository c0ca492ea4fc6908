import { Grid, type Rows, toGrid } from '../search/grid.ts';
import { checkLanguage, isTiles, type Language } from '../words/languages.ts';
import { kindAt, lexicon, type WordKind } from '../words/lexicon.ts';
import { bitOf } from '../words/trie.ts';
import { spell, traceWords } from './trace.ts';

/** A grid and its answers, in upper case. The lists are alphabetical. */
export interface Board {
  rows: string[];
  /** The longest target; null if several are longest or there are no targets. */
  keystone: string | null;
  /** The common words, the keystone among them. */
  targets: string[];
  /** Every other real word. */
  bonus: string[];
}

export interface SolveOptions {
  /** The language of the words to look for; English by default. */
  language?: Language;
}

/** Finds every word on a grid. Letters may be in either case; any other character is a tile that no word uses. */
export function solve(grid: Grid | Rows, { language = 'en' }: SolveOptions = {}): Board {
  checkLanguage(language);
  const prepared = toGrid(grid);
  const { target: targets, bonus } = wordsOn(prepared, language);
  // Only tile letters are upper-cased: ß would become SS and widen its row.
  const upper = (letter: string) => (isTiles(letter.toUpperCase(), language) ? letter.toUpperCase() : letter);
  const rows = prepared.rows.map((row) => row.replace(/[a-zñ]/g, upper));
  return { rows, keystone: soleLongest(targets), targets: targets.sort(), bonus: bonus.sort() };
}

/** The blocked words that can be traced on a grid, alphabetically. */
export function blockedWords(rows: Rows, language: Language): string[] {
  return wordsOn(new Grid(rows), language).blocked.sort();
}

function wordsOn(grid: Grid, language: Language): Record<WordKind, string[]> {
  const trie = lexicon(language);
  const tiles = { bits: grid.tiles.map(bitOf), stride: grid.stride };
  const words: Record<WordKind, string[]> = { target: [], bonus: [], blocked: [] };
  const seen = new Set<number>();
  traceWords(trie, tiles, (node, trail, length) => {
    if (seen.has(node)) return;
    seen.add(node);
    words[kindAt(trie, node)!].push(spell(tiles, trail, length));
  });
  return words;
}

function soleLongest(words: readonly string[]): string | null {
  const most = words.reduce((length, word) => Math.max(length, word.length), 0);
  const [longest = null, rival] = words.filter((word) => word.length === most);
  return rival ? null : longest;
}
