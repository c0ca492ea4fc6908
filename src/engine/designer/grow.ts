// Grows a board outwards from its keystone, by beam search.
//
// Every step adds a word, so every tile ends up on a target. Drafts with the same number of blanks compete, and only
// the most promising few grow further. A draft never loses a word, so a draft with a blocked word is dropped at once.
import { unfitWords } from '../words/lexicon.ts';
import { letterOf } from '../words/trie.ts';
import { type Census, outgrowsKeystone, takeCensus } from './census.ts';
import { byScore, type Draft, firstDrafts, nextDrafts } from './drafts.ts';
import { hasWordInLine } from './lines.ts';
import type { Plan } from './plan.ts';
import type { Random } from './random.ts';

/** A full board, which may not meet every rule. */
export interface Grown {
  rows: string[];
  census: Census;
}

/** How many trails of the keystone are drawn for each draft that will grow. */
const TRAILS_PER_DRAFT = 8;

/** Returns the full boards, best first. `width` drafts grow at each step. Yields before each piece of work. */
export function* grow(plan: Plan, width: number, random: Random): Generator<void, Grown[]> {
  const draftsByBlanks: Draft[][] = plan.tiles.map(() => []);
  const add = (drafts: Draft[]) => {
    for (const draft of drafts) draftsByBlanks[draft.blanks]!.push(draft);
  };

  for (let trail = 0; trail < TRAILS_PER_DRAFT * width; trail++) {
    yield;
    add(firstDrafts(plan, random));
  }
  for (let blanks = plan.tiles.length - 1; blanks > 0; blanks--) {
    for (const draft of bestOf(plan, draftsByBlanks[blanks]!, width)) {
      yield;
      add(nextDrafts(plan, draft, random));
    }
  }
  const boards = bestOf(plan, draftsByBlanks[0]!, 2 * width);
  return boards.map(({ bits }) => ({ rows: rowsOf(plan, bits), census: takeCensus(plan, bits) }));
}

/** The best drafts that differ from each other, and that pass the checks which are too slow to make on every draft. */
function bestOf(plan: Plan, drafts: Draft[], count: number): Draft[] {
  const unfit = unfitWords(plan.language);
  const best: Draft[] = [];
  for (const draft of drafts.sort(byScore)) {
    const { bits, newTiles } = draft;
    if (best.some((other) => other.bits.every((bit, tile) => bit === bits[tile]))) continue;
    if (newTiles.some((tile) => hasWordInLine(unfit, { bits, stride: plan.stride }, tile))) continue;
    if (!outgrowsKeystone(plan, bits) && best.push(draft) === count) break;
  }
  return best;
}

function rowsOf({ tiles, size }: Plan, bits: number[]): string[] {
  const letters = tiles.map((tile) => letterOf(bits[tile]!)).join('');
  return Array.from({ length: size }, (_, row) => letters.slice(row * size, (row + 1) * size));
}
