// What one board must hold and must avoid, in the form that the search reads fastest.
import { Grid, sidesOf, WALL } from '../search/grid.ts';
import type { Language } from '../words/languages.ts';
import { coreLexicon, kindAt } from '../words/lexicon.ts';
import { bitsOf, NODE_SIZE, nodeOf, type Trie } from '../words/trie.ts';
import { LONG_WORD, SIZES, type Size } from './rules.ts';

export interface Brief {
  language: Language;
  size: Size;
  keystone: string;
  themeWords: readonly string[];
  /** A host's words must all be planted, and the other rules give way to them. */
  isHosts: boolean;
  /** The most letters that any accepted word may have. By default, as many as the keystone has. */
  longestWord?: number;
  recentTargets: readonly string[];
  /** Words that must not be targets. */
  secrets: readonly string[];
}

/** The keystone or a theme word. */
export interface PlannedWord {
  text: string;
  bits: number[];
  /** The word's node in the core lexicon. A host's word that is no target has a number past the last node. */
  node: number;
  isTarget: boolean;
}

export interface Plan extends Required<Pick<Brief, 'language' | 'size' | 'isHosts' | 'longestWord'>> {
  trie: Trie;
  stride: number;
  /** The board's tiles, as indexes into a `Grid`'s layout, row by row. */
  tiles: number[];
  /** True at each of those indexes, and false at each wall. */
  isTile: boolean[];
  /** How many of each tile's four sides are walls. */
  walls: number[];
  keystone: PlannedWord;
  themeWords: PlannedWord[];
  themeWordsNeeded: number;
  /** A target of this many letters would rival the keystone. */
  rivalLength: number;
  /** The `ROLES` of each word, by its node divided by `NODE_SIZE`. */
  roles: Uint8Array;
}

/** A `forced` word is the keystone, or reads along a host's word, as STRESSED does along DESSERTS. */
export const ROLES = { recent: 1, theme: 2, forced: 4, secret: 8 } as const;

export function planOf(brief: Brief): Plan {
  const { language, size, isHosts, longestWord = brief.keystone.length } = brief;
  const trie = coreLexicon(language);
  const planted = [brief.keystone, ...brief.themeWords];
  const roles = new Uint8Array(trie.length / NODE_SIZE + planted.length);

  function plannedWord(text: string): PlannedWord {
    const node = nodeOf(trie, text);
    const isTarget = node !== undefined && kindAt(trie, node) === 'target';
    return {
      text,
      bits: bitsOf(text),
      isTarget,
      node: isTarget ? node : trie.length + NODE_SIZE * planted.indexOf(text),
    };
  }
  function addRole(role: number, nodes: (number | undefined)[]): void {
    for (const node of nodes) if (node !== undefined) roles[node / NODE_SIZE]! |= role;
  }
  const nodesOf = (words: readonly string[]) => words.map((word) => nodeOf(trie, word));

  const keystone = plannedWord(brief.keystone);
  const themeWords = brief.themeWords.map(plannedWord);
  const themeNodes = themeWords.map(({ node }) => node);
  addRole(ROLES.recent, nodesOf(brief.recentTargets));
  addRole(ROLES.secret, nodesOf(brief.secrets));
  addRole(ROLES.theme, themeNodes);
  addRole(ROLES.forced, [keystone.node]);
  if (isHosts) addRole(ROLES.forced, [...themeNodes, ...nodesOf(planted.flatMap(runsOf))]);

  const grid = new Grid(Array.from({ length: size }, () => ' '.repeat(size)));
  const isTile = grid.tiles.map((tile) => tile !== WALL);
  const sides = sidesOf(grid);
  return {
    language,
    size,
    isHosts,
    trie,
    stride: grid.stride,
    tiles: [...isTile.keys()].filter((tile) => isTile[tile]),
    isTile,
    walls: isTile.map((_, tile) => sides.filter((side) => !isTile[tile + side]).length),
    keystone,
    themeWords,
    themeWordsNeeded: isHosts ? themeWords.length : SIZES[size].themeWords,
    longestWord,
    // A board needs some targets of `LONG_WORD` letters, so those targets may be as long as a host's keystone.
    rivalLength: Math.max(longestWord, LONG_WORD + 1),
    roles,
  };
}

/** Every run of a word's letters, forwards and backwards. */
function runsOf(word: string): string[] {
  const backwards = [...word].reverse().join('');
  return [word, backwards].flatMap((text) =>
    [...text].flatMap((_, start) => [...text.slice(start)].map((_, last) => text.slice(start, start + last + 1))),
  );
}
