// Counts the words on a board that is being designed, and the words that one more letter would add.

import { lexicon, MARKS } from '../words/lexicon.ts';
import { markAt, NODE_SIZE } from '../words/trie.ts';
import { type Plan, ROLES } from './plan.ts';
import { type Counts, LONG_WORD } from './rules.ts';
import { isSheltered } from './shelter.ts';
import { traceNearWords, traceWords } from './trace.ts';
import { createTrailFinder } from './trails.ts';

export interface Census extends Counts {
  /** Theme words, without the keystone. */
  theme: number;
  /** Targets like FILED and FILING, which make a board dull. */
  echoes: number;
  /** Whether the board has a blocked word, a secret word or a rival to the keystone. */
  isSpoiled: boolean;
  /** The nodes of the words that were counted. */
  nodes: number[];
}

/** A letter for a blank tile, and the census that the board would then have. `nodes` holds only the new words. */
export interface LetterChoice extends Census {
  tile: number;
  bit: number;
}

export function takeCensus(plan: Plan, bits: readonly number[]): Census {
  const census = { targets: 0, long: 0, recent: 0, theme: 0, echoes: 0, isSpoiled: false, nodes: [] };
  // A host's words may not be in the lexicon, so they are looked for separately.
  count(census, plan, plan.keystone.node, plan.keystone.bits.length);
  for (const word of plan.themeWords) {
    const isUnlistedAndOnBoard = !word.isTarget && createTrailFinder(plan, bits)(word, 0, plan.tiles).length > 0;
    if (isUnlistedAndOnBoard) count(census, plan, word.node, word.bits.length);
  }
  const tiles = { bits, stride: plan.stride };
  traceWords(plan.trie, tiles, (node, trail, length) => {
    if (markAt(plan.trie, node) !== MARKS.blocked) return count(census, plan, node, length);
    const planted = [plan.keystone, ...plan.themeWords].map((word) => word.bits);
    census.isSpoiled ||= !isSheltered(tiles, trail.slice(0, length), planted);
  });
  return census;
}

/** Every letter, on every blank tile, that would complete a new word. */
export function letterChoices(plan: Plan, bits: readonly number[], census: Census): LetterChoice[] {
  const { targets, long, recent, theme, echoes } = census;
  const isBlank = plan.isTile.map((isTile, tile) => isTile && bits[tile] === 0);
  const choices = new Map<number, LetterChoice>();
  traceNearWords(plan.trie, { bits, stride: plan.stride }, isBlank, (node, length, tile, bit) => {
    if (census.nodes.includes(node)) return;
    const key = tile * 32 + Math.clz32(bit);
    let choice = choices.get(key);
    if (!choice) {
      choice = { targets, long, recent, theme, echoes, isSpoiled: false, nodes: [], tile, bit };
      choices.set(key, choice);
    }
    count(choice, plan, node, length);
  });
  return [...choices.values()].filter(({ isSpoiled }) => !isSpoiled);
}

function count(census: Census, { trie, roles, rivalLength }: Plan, node: number, length: number): void {
  if (census.nodes.includes(node)) return;
  census.nodes.push(node);
  const mark = node < trie.length ? markAt(trie, node) : MARKS.target;
  const role = roles[node / NODE_SIZE]!;
  const isRival = length >= rivalLength && !(role & ROLES.forced);
  if (mark === MARKS.blocked || role & ROLES.secret || isRival) census.isSpoiled = true;
  census.targets++;
  if (length >= LONG_WORD) census.long++;
  if (role & ROLES.recent) census.recent++;
  if (role & ROLES.theme) census.theme++;
  else if (mark === MARKS.echo) census.echoes++;
}

/** Whether any word, even a rare one, is longer than the keystone. */
export function outgrowsKeystone({ language, stride, longestWord }: Plan, bits: readonly number[]): boolean {
  let longest = 0;
  traceWords(lexicon(language), { bits, stride }, (_node, _trail, length) => {
    longest = Math.max(longest, length);
  });
  return longest > longestWord;
}
