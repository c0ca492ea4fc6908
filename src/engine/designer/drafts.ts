// The ways in which a draft of a board grows: by a whole word, or by one letter that completes a target.
import { bitsOf } from '../words/trie.ts';
import { type Census, letterChoices, takeCensus } from './census.ts';
import type { Plan, PlannedWord } from './plan.ts';
import { type Coverage, promiseOf } from './promise.ts';
import { pick, type Random, shuffled } from './random.ts';
import { createTrailFinder, randomTrail } from './trails.ts';

export interface Draft extends Coverage {
  /** The letters so far. A blank is 0. */
  bits: number[];
  /** The tiles that the last step filled. */
  newTiles: number[];
  score: number;
}

/** How many new drafts one draft gives, by letters and by words. */
const LETTER_STEPS = 4;
const WORD_STEPS = 10;
/** How many blanks one theme word may fill. */
const MOST_BLANKS_PER_WORD = 5;
/** Chance adds up to this much to a score, so that one theme gives many different boards. */
const LUCK = 0.17;
const COMMON_LETTERS = bitsOf('EARIOTNSL');

export const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** Lays the keystone on an empty board. Gives no draft if the keystone spells a word that the board must not have. */
export function firstDrafts(plan: Plan, random: Random): Draft[] {
  const empty = { bits: plan.isTile.map(() => 0), blanks: plan.tiles.length, walls: 0, newTiles: [], score: 0 };
  return lay(plan, empty, plan.keystone.bits, randomTrail(plan, plan.keystone.bits.length, random), random);
}

export function nextDrafts(plan: Plan, draft: Draft, random: Random): Draft[] {
  const census = takeCensus(plan, draft.bits);
  const wordsNeeded = plan.themeWordsNeeded - census.theme;
  if (wordsNeeded <= 0) return letterSteps(plan, draft, census, random);
  const missing = plan.themeWords.filter(({ node }) => !census.nodes.includes(node));
  const byWords = (plan.isHosts ? hostWordSteps : themeWordSteps)(plan, draft, missing, random);
  // All but two theme words go in first, while there is room. A host's board must be filled even if words are left out.
  const isTooSoonForLetters = wordsNeeded > 2 && !plan.isHosts;
  return isTooSoonForLetters ? byWords : [...letterSteps(plan, draft, census, random), ...byWords];
}

function letterSteps(plan: Plan, parent: Draft, census: Census, random: Random): Draft[] {
  const blanks = parent.blanks - 1;
  const steps = letterChoices(plan, parent.bits, census).map((choice) => {
    const walls = parent.walls + plan.walls[choice.tile]!;
    return { choice, walls, score: promiseOf(plan, choice, { blanks, walls }) + LUCK * random() };
  });
  // A host's words may leave a tile that no target can reach, which then takes any letter.
  if (steps.length === 0 && plan.isHosts) {
    const blank = plan.tiles.find((tile) => parent.bits[tile] === 0)!;
    return lay(plan, parent, [pick(COMMON_LETTERS, random)], [blank], random);
  }
  return steps
    .sort(byScore)
    .slice(0, LETTER_STEPS)
    .map(({ choice: { tile, bit }, walls, score }) => ({
      bits: parent.bits.with(tile, bit),
      newTiles: [tile],
      blanks,
      walls,
      score,
    }));
}

/** Plants any of the missing words, preferring those that share the most tiles with the draft. */
function themeWordSteps(plan: Plan, parent: Draft, missing: PlannedWord[], random: Random): Draft[] {
  const trailsFor = createTrailFinder(plan, parent.bits);
  const [words, starts] = [shuffled(missing, random), shuffled(plan.tiles, random)];
  const drafts: Draft[] = [];
  for (let blanks = 1; blanks <= MOST_BLANKS_PER_WORD; blanks++) {
    for (const word of words) {
      for (const trail of trailsFor(word, blanks, starts)) {
        if (drafts.push(...lay(plan, parent, word.bits, trail, random)) >= WORD_STEPS) return drafts;
      }
    }
  }
  return drafts;
}

/** Plants the longest missing word that has room, because every one of a host's words must go in. */
function hostWordSteps(plan: Plan, parent: Draft, missing: PlannedWord[], random: Random): Draft[] {
  const trailsFor = createTrailFinder(plan, parent.bits);
  const drafts: Draft[] = [];
  for (const word of missing) {
    for (let blanks = 1; blanks <= word.bits.length && drafts.length < WORD_STEPS; blanks++) {
      const trails = trailsFor(word, blanks, shuffled(plan.tiles, random));
      drafts.push(...trails.flatMap((trail) => lay(plan, parent, word.bits, trail, random)));
    }
    if (drafts.length > 0) break;
  }
  return drafts;
}

/** Returns one new draft, or none if the letters would spoil the board. */
function lay(plan: Plan, parent: Draft, letters: number[], trail: number[], random: Random): Draft[] {
  const bits = parent.bits.slice();
  for (const [index, tile] of trail.entries()) bits[tile] = letters[index]!;
  const census = takeCensus(plan, bits);
  const newTiles = trail.filter((tile) => parent.bits[tile] === 0);
  if (census.isSpoiled || newTiles.length === 0) return [];
  const blanks = parent.blanks - newTiles.length;
  const walls = newTiles.reduce((sum, tile) => sum + plan.walls[tile]!, parent.walls);
  return [{ bits, newTiles, blanks, walls, score: promiseOf(plan, census, { blanks, walls }) + LUCK * random() }];
}
