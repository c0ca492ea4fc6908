import { type Cell, cellOf, Grid, type Rows, toGrid } from '../search/grid.ts';
import { checkLanguage, isTiles, type Language, SHORTEST_TARGET } from '../words/languages.ts';
import { kindAt, lexicon, type WordKind } from '../words/lexicon.ts';
import { bitOf, bitsOf } from '../words/trie.ts';
import { MIN_TARGETS } from './rules.ts';
import { isSheltered } from './shelter.ts';
import { type Tiles, traceWords, wordAlong } from './trace.ts';

/** What a board is about. */
export interface Theme {
  /** The riddle that players see. It is null for a theme made of a host's own words. */
  title: string | null;
  /** The theme's words on this board, without the keystone. They are all targets. */
  words: string[];
}

/** A grid and its answers, in upper case. The lists are alphabetical. */
export interface Board {
  rows: string[];
  /** The longest target; null if several are longest or there are no targets. */
  keystone: string | null;
  /** The words to find, the keystone among them: common words of four letters or more, but no plurals. */
  targets: string[];
  /** Every other real word. */
  bonus: string[];
  theme?: Theme;
}

export interface SolveOptions {
  /** The language of the words to look for; English by default. */
  language?: Language;
}

/** Finds every word on a grid. Letters may be in either case; any other character is a tile that no word uses. */
export function solve(grid: Grid | Rows, { language = 'en' }: SolveOptions = {}): Board {
  checkLanguage(language);
  const prepared = toGrid(grid);
  const words = wordsOn(prepared, language);
  const targets = targetsAmong(words);
  const bonus = [...words.bonus, ...words.minor.filter((word) => !targets.includes(word))];
  // Only tile letters are upper-cased: ß would become SS and widen its row.
  const upper = (letter: string) => (isTiles(letter.toUpperCase(), language) ? letter.toUpperCase() : letter);
  const rows = prepared.rows.map((row) => row.replace(/[a-zñ]/g, upper));
  return { rows, keystone: soleLongest(targets), targets: targets.sort(), bonus: bonus.sort() };
}

/**
 * A grid with too few targets for a puzzle counts its common three-letter words as targets too, and then its other
 * minor words. A grid that has too few even then keeps the usual rule, unless that rule leaves it no target at all.
 */
function targetsAmong({ target, minor }: Record<WordKind, string[]>): string[] {
  const short = minor.filter((word) => word.length < SHORTEST_TARGET);
  const choices = [target, [...target, ...short], [...target, ...minor]];
  return choices.find((words) => words.length >= MIN_TARGETS) ?? (target.length > 0 ? target : minor);
}

/** Adds a theme to a solved board. The keystone and the theme's words become targets, in the dictionary or not. */
export function withTheme({ rows, targets, bonus }: Board, keystone: string, theme?: Theme): Board {
  const required = new Set([...targets, keystone, ...(theme?.words ?? [])]);
  const board = { rows, keystone, targets: [...required].sort(), bonus: bonus.filter((word) => !required.has(word)) };
  return theme ? { ...board, theme: { ...theme, words: theme.words.toSorted() } } : board;
}

/** Each trail of a blocked word on a grid, unless it bends along a longer common word. */
export function blockedTrails(rows: Rows, language: Language): { word: string; start: Cell }[] {
  const grid = new Grid(rows);
  const [trie, tiles] = [lexicon(language), tilesOf(grid)];
  const { target, minor } = wordsOn(grid, language);
  const innocentWords = [...target, ...minor].map(bitsOf);
  const trails: { word: string; start: Cell }[] = [];
  traceWords(trie, tiles, (node, trail, length) => {
    if (kindAt(trie, node) !== 'blocked' || isSheltered(tiles, trail.slice(0, length), innocentWords)) return;
    trails.push({ word: wordAlong(tiles, trail, length), start: cellOf(grid, trail[0]!) });
  });
  return trails;
}

const tilesOf = ({ tiles, stride }: Grid): Tiles => ({ bits: tiles.map(bitOf), stride });

function wordsOn(grid: Grid, language: Language): Record<WordKind, string[]> {
  const [trie, tiles] = [lexicon(language), tilesOf(grid)];
  const kinds = new Map<string, WordKind>();
  traceWords(trie, tiles, (node, trail, length) => kinds.set(wordAlong(tiles, trail, length), kindAt(trie, node)!));
  const words: Record<WordKind, string[]> = { target: [], minor: [], bonus: [], blocked: [] };
  for (const [word, kind] of kinds) words[kind].push(word);
  return words;
}

function soleLongest(words: readonly string[]): string | null {
  const most = words.reduce((length, word) => Math.max(length, word.length), 0);
  const [longest = null, rival] = words.filter((word) => word.length === most);
  return rival ? null : longest;
}
