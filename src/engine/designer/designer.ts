import { randomBytes } from 'node:crypto';
import { checkLanguage, isTiles, type Language, toTiles } from '../words/languages.ts';
import { coreLexicon, keystones, kindOf } from '../words/lexicon.ts';
import { nodeOf } from '../words/trie.ts';
import { anneal, type Candidate } from './anneal.ts';
import type { BoardSpec } from './census.ts';
import { finish, finishGently, type Priority } from './pace.ts';
import { pick, type Random, seededRandom } from './random.ts';
import { MIN_TARGETS, SIZES, type Size } from './rules.ts';
import { type Board, blockedWords, solve } from './solver.ts';

export interface DesignOptions {
  /** The language of the board's words; English by default. */
  language?: Language;
  /** Tiles on each side; 5 by default. */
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

/** A spec whose keystone is still to be chosen. */
type OpenSpec = Omit<BoardSpec, 'keystone'>;

/** How many keystones to try before dropping the limit on recent targets, and before giving up. */
const STRICT_ATTEMPTS = 40;
const MAX_ATTEMPTS = 1000;
/** How many tile changes to try for a host's word, which takes under a second. Laying the word counts too. */
const HOST_WORD_BUDGET = 15_000;
const COST_OF_LAYING_A_WORD = 50;

/** Designs a board. Throws if none fits around `word`. */
export function design(options: DesignOptions = {}): Board {
  const board = finish(designInSteps(options));
  if (board) return board;
  throw new RangeError(
    'No board fits around that word. Use 3 to 16 letters that are not a blocked word, or a larger size.',
  );
}

/** Designs the same board as `design` without blocking the event loop. Returns undefined if no board fits `word`. */
export function designGently(options: DesignOptions = {}, priority?: Priority): Promise<Board | undefined> {
  return finishGently(designInSteps(options), priority);
}

function* designInSteps(options: DesignOptions): Generator<void, Board | undefined> {
  const { language = 'en', size = 5, seed = randomBytes(32).toString('hex'), word } = options;
  const { recentKeystones = [], recentTargets = [] } = options;
  checkLanguage(language);
  if (!Object.hasOwn(SIZES, size)) throw new RangeError(`A board's size is 4, 5 or 6, not ${size}.`);
  const random = seededRandom(seed);
  const recent = new Set(recentTargets.flatMap((target) => nodeOf(coreLexicon(language), target) ?? []));
  const spec = { language, size, recent };
  if (word === undefined) return yield* designAroundAny(keystonesFor(spec, recentKeystones), spec, random);
  const keystone = toTiles(word, language);
  const isWord = /^.{3,16}$/.test(keystone) && isTiles(keystone, language);
  if (!isWord || kindOf(keystone, language) === 'blocked') return undefined;
  return yield* designAroundWord({ ...spec, keystone }, random);
}

function* designAroundAny(choices: readonly string[], spec: OpenSpec, random: Random): Generator<void, Board> {
  for (let tries = 0; tries < MAX_ATTEMPTS; tries++) {
    const keystone = pick(choices, random);
    // Annealing ignores a blocked word inside the keystone. Only a host's keystone may contain a blocked word.
    if (blockedWords([keystone], spec.language).length > 0) continue;
    const recent = tries < STRICT_ATTEMPTS ? spec.recent : new Set<number>();
    const candidate = yield* anneal({ ...spec, keystone, recent }, random);
    if (candidate?.shortfall === 0) return solve(candidate.rows, spec);
  }
  throw new Error('The word lists are too small to design a board from. Rebuild them with `npm run words`.');
}

function* designAroundWord(spec: BoardSpec, random: Random): Generator<void, Board | undefined> {
  let best: Candidate | undefined;
  let spent = 0;
  while (spent < HOST_WORD_BUDGET && best?.shortfall !== 0) {
    const candidate = yield* anneal(spec, random);
    spent += COST_OF_LAYING_A_WORD + (candidate?.changes ?? 0);
    if (!candidate) continue;
    const playable = candidate.census.blocked === 0 && candidate.census.targets >= MIN_TARGETS;
    if (playable && (!best || candidate.shortfall < best.shortfall)) best = candidate;
  }
  return best && withKeystone(solve(best.rows, spec), spec.keystone);
}

function keystonesFor({ language, size }: OpenSpec, recent: readonly string[]): readonly string[] {
  const { min, max } = SIZES[size].keystone;
  const used = new Set(recent.map((word) => word.toUpperCase()));
  const fitting = keystones(language).filter((word) => word.length >= min && word.length <= max);
  const fresh = fitting.filter((word) => !used.has(word));
  return fresh.length > 0 ? fresh : fitting;
}

function withKeystone(board: Board, keystone: string): Board {
  const targets = [...new Set(board.targets).add(keystone)].sort();
  return { rows: board.rows, keystone, targets, bonus: board.bonus.filter((word) => word !== keystone) };
}
