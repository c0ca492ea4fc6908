import type { Language } from '../words/languages.ts';
import { coreLexicon, kindAt } from '../words/lexicon.ts';
import { bitOf, nodeOf, type Trie } from '../words/trie.ts';
import { type Census, SIZES, type Size } from './rules.ts';
import { spell, type Tiles, traceWords } from './trace.ts';

export interface BoardSpec {
  language: Language;
  size: Size;
  keystone: string;
  /** Targets of the channel's last puzzles, as nodes of the core lexicon. */
  recent: ReadonlySet<number>;
}

/** A board that is still being designed. */
export interface Draft extends Tiles {
  bits: number[];
  /** The keystone's trail, whose letters are fixed. */
  keystoneTrail: readonly number[];
}

const S = bitOf('S'.charCodeAt(0));

/** Counts a draft's words for the design rules. `traffic` is how many trails of four or more tiles cross each tile. */
export function takeCensus(
  draft: Draft,
  { language, keystone, recent }: BoardSpec,
): { census: Census; traffic: number[] } {
  const trie = coreLexicon(language);
  const census = { targets: 0, long: 0, short: 0, plural: 0, recent: 0, rivals: 0, blocked: 0, idleTiles: 0 };
  const traffic = new Array<number>(draft.bits.length).fill(0);
  const keystoneNode = nodeOf(trie, keystone);
  // A host's short keystone is not expected to be the longest word on its board, so it has no rivals.
  const rivalLength = keystone.length >= SIZES[4].keystone.min ? keystone.length : Number.POSITIVE_INFINITY;
  const seen: number[] = [];

  function count(node: number | undefined, trail: readonly number[], length: number): void {
    census.targets++;
    if (length >= 6) census.long++;
    if (length === 3) census.short++;
    if (node !== undefined && recent.has(node)) census.recent++;
    if (draft.bits[trail[length - 1]!] === S && isTarget(trie, draft, trail, length - 1)) census.plural++;
  }

  function cross(trail: readonly number[], length: number): void {
    if (length >= 4) for (let index = 0; index < length; index++) traffic[trail[index]!]!++;
  }

  // The keystone is counted separately, because a host's keystone may not be in the lexicon.
  count(keystoneNode, draft.keystoneTrail, keystone.length);
  cross(draft.keystoneTrail, keystone.length);
  traceWords(trie, draft, (node, trail, length) => {
    if (kindAt(trie, node) === 'blocked') {
      if (!isForced(spell(draft, trail, length), keystone)) census.blocked++;
      return;
    }
    cross(trail, length);
    if (node === keystoneNode || seen.includes(node)) return;
    seen.push(node);
    count(node, trail, length);
    if (length >= rivalLength && !isForced(spell(draft, trail, length), keystone)) census.rivals++;
  });
  census.idleTiles = draft.bits.filter((bit, tile) => bit !== 0 && traffic[tile] === 0).length;
  return { census, traffic };
}

/** Whether a word reads along the keystone itself, like STRESSED along DESSERTS, so that no board can avoid it. */
function isForced(word: string, keystone: string): boolean {
  return keystone.includes(word) || keystone.includes([...word].reverse().join(''));
}

function isTarget(trie: Trie, tiles: Tiles, trail: readonly number[], length: number): boolean {
  const node = nodeOf(trie, spell(tiles, trail, length));
  return node !== undefined && kindAt(trie, node) === 'target';
}
