import { randomBytes } from 'node:crypto';
import { checkLanguage, isTiles, type Language, toTiles } from '../words/languages.ts';
import { coreLexicon, keystones, kindOf } from '../words/lexicon.ts';
import { nodeOf } from '../words/trie.ts';
import { type Attempt, anneal } from './anneal.ts';
import type { Brief } from './census.ts';
import { finish, finishGently, type Priority } from './pace.ts';
import { pick, type Random, seededRandom } from './random.ts';
import { MIN_TARGETS, SIZES, type Size } from './rules.ts';
import { type Board, blockedWords, solve } from './solver.ts';

export type { Size };

export interface DesignOptions {
  /** Whose words the board holds; English by default. */
  language?: Language;
  /** Tiles a side; 5 by default. */
  size?: Size;
  /** The same seed, options and word lists give the same board. Random and unguessable by default. */
  seed?: string | number;
  /** Words not to use as the keystone. */
  recentKeystones?: readonly string[];
  /** Words that may make up at most a fifth of the targets. */
  recentTargets?: readonly string[];
  /** Your own keystone: 3 to 16 letters, in the dictionary or not. Other rules are met as far as they can be. */
  word?: string;
}

/** Keystones to try before giving up the limit on recent targets, and before giving up altogether. */
const STRICT_ATTEMPTS = 40;
const MAX_ATTEMPTS = 1000;
/** The work to spend on a host's word, under a second's worth. Laying it costs even if it leaves no tile to move. */
const WORD_MOVES = 15_000;
const MOVES_TO_LAY_A_WORD = 50;

/** Designs a board. Throws if none fits around `word`. */
export function design(options: DesignOptions = {}): Board {
  const board = finish(designing(options));
  if (board) return board;
  throw new RangeError(
    'No board fits around that word. Use 3 to 16 letters that are not a blocked word, or a larger size.',
  );
}

/** Designs the same board as `design` without holding up the event loop. Gives undefined if none fits around `word`. */
export function designGently(options: DesignOptions = {}, turn?: Priority): Promise<Board | undefined> {
  return finishGently(designing(options), turn);
}

function* designing(options: DesignOptions): Generator<void, Board | undefined> {
  const { language = 'en', size = 5, seed = randomBytes(32).toString('hex'), word } = options;
  const { recentKeystones = [], recentTargets = [] } = options;
  checkLanguage(language);
  if (!Object.hasOwn(SIZES, size)) throw new RangeError(`A board's size is 4, 5 or 6, not ${size}.`);
  const random = seededRandom(seed);
  const recent = new Set(recentTargets.flatMap((target) => nodeOf(coreLexicon(language), target) ?? []));
  const brief = { language, size, recent };
  if (word === undefined) return yield* aroundAny(keystonesFor(brief, recentKeystones), brief, random);
  const keystone = toTiles(word, language);
  const isWord = /^.{3,16}$/.test(keystone) && isTiles(keystone, language);
  if (!isWord || kindOf(keystone, language) === 'blocked') return undefined;
  return yield* aroundWord({ ...brief, keystone }, random);
}

function* aroundAny(
  choices: readonly string[],
  brief: Omit<Brief, 'keystone'>,
  random: Random,
): Generator<void, Board> {
  for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
    const keystone = pick(choices, random);
    // Annealing overlooks a blocked word inside the keystone, which only a host's word may have.
    if (blockedWords([keystone], brief.language).length > 0) continue;
    const recent = tries < STRICT_ATTEMPTS ? brief.recent : new Set<number>();
    const attempt = yield* anneal({ ...brief, keystone, recent }, random);
    if (attempt?.shortfall === 0) return solve(attempt.rows, brief);
  }
  throw new Error('The word lists are too small to design a board from. Rebuild them with `npm run words`.');
}

function* aroundWord(brief: Brief, random: Random): Generator<void, Board | undefined> {
  let best: Attempt | undefined;
  let spent = 0;
  while (spent < WORD_MOVES && best?.shortfall !== 0) {
    const attempt = yield* anneal(brief, random);
    spent += MOVES_TO_LAY_A_WORD + (attempt?.moves ?? 0);
    if (!attempt) continue;
    const playable = attempt.census.blocked === 0 && attempt.census.targets >= MIN_TARGETS;
    if (playable && (!best || attempt.shortfall < best.shortfall)) best = attempt;
  }
  return best && withKeystone(solve(best.rows, brief), brief.keystone);
}

function keystonesFor({ language, size }: Omit<Brief, 'keystone'>, recent: readonly string[]): readonly string[] {
  const { min, max } = SIZES[size].keystone;
  const used = new Set(recent.map((word) => word.toUpperCase()));
  const fitting = keystones(language).filter((word) => word.length >= min && word.length <= max);
  const fresh = fitting.filter((word) => !used.has(word));
  return fresh.length > 0 ? fresh : fitting;
}

function withKeystone({ rows, targets, bonus }: Board, keystone: string): Board {
  return {
    rows,
    keystone,
    targets: [...new Set(targets).add(keystone)].sort(),
    bonus: bonus.filter((word) => word !== keystone),
  };
}
