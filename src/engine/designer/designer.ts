import { randomBytes } from 'node:crypto';
import { exists } from '../search/search.ts';
import {
  checkLanguage,
  isTiles,
  type Language,
  LONGEST_WORD,
  SHORTEST_TARGET,
  SHORTEST_WORD,
  toTiles,
} from '../words/languages.ts';
import { kindOf } from '../words/lexicon.ts';
import type { WrittenTheme } from '../words/themes.ts';
import { type Grown, grow } from './grow.ts';
import { finish, finishGently, type Priority } from './pace.ts';
import { type Brief, planOf } from './plan.ts';
import { type Random, seededRandom } from './random.ts';
import { themesInTurn } from './rotation.ts';
import { LONG_WORD, MIN_TARGETS, SIZES, type Size, shortfall } from './rules.ts';
import { type Board, solve, withTheme } from './solver.ts';

export interface DesignOptions {
  /** The language of the board's words; English by default. */
  language?: Language;
  /** Tiles on each side; 5 by default. */
  size?: Size;
  /** The same seed, options and word lists give the same board. Random and unguessable by default. */
  seed?: string | number;
  /** The titles of earlier boards, oldest first. A title comes back only when every other has been used since. */
  recentThemes?: readonly string[];
  /** Words not to use as the keystone. */
  recentKeystones?: readonly string[];
  /** Words that may make up at most 15% of the targets, or 20% at size 6. */
  recentTargets?: readonly string[];
  /** Words that must not be targets. */
  secrets?: readonly string[];
  /** Your own keystone, or your own theme's words: 3 to 16 letters each, in the dictionary or not. */
  word?: string | readonly string[];
}

/** What a board must avoid, whichever words it is built around. */
type Setting = Pick<Brief, 'language' | 'size' | 'recentTargets' | 'secrets'>;

/** The beam widths to try in turn. Most boards need only the first few, and all together take a third of a second. */
const WIDTHS = [1, 2, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
const SHORT_WIDTHS = WIDTHS.slice(0, 3);
const HOST_WIDTHS = [4, 8, 16, 32, 64];
/** How many themes to try before dropping the limit on recent targets. */
const STRICT_THEMES = 2;

/** Designs a board. Throws if the words of `word` do not all fit. */
export function design(options: DesignOptions = {}): Board {
  const board = finish(designInSteps(options));
  const { language = 'en', size = 5, word = [] } = options;
  const wanted = new Set([word].flat().map((text) => toTiles(text, language)));
  const leftOut = wordsLeftOut([...wanted], board);
  if (board && leftOut.length === 0) return board;
  const reasons = leftOut.map((text) => `"${text}" ${faultOf(text, language) ?? `has no room at size ${size}`}`);
  throw new RangeError(
    `No board fits around ${wanted.size === 1 ? 'that word' : 'those words'}: ${reasons.join('; ')}.`,
  );
}

/** Why no board of any size may hold a host's word. Undefined if a board may. */
function faultOf(word: string, language: Language): string | undefined {
  const isWord = word.length >= SHORTEST_WORD && word.length <= LONGEST_WORD && isTiles(word, language);
  if (!isWord) return `is not ${SHORTEST_WORD} to ${LONGEST_WORD} letters`;
  return kindOf(word, language) === 'blocked' ? 'is a blocked word' : undefined;
}

/** Designs the same board as `design` without blocking the event loop. Check a host's words with `wordsLeftOut`. */
export function designGently(options: DesignOptions = {}, priority?: Priority): Promise<Board | undefined> {
  return finishGently(designInSteps(options), priority);
}

/** The host's words, spelled as tiles, that the designer found no room for. */
export const wordsLeftOut = (words: readonly string[], board: Board | undefined): string[] =>
  words.filter((word) => !board?.targets.includes(word));

function* designInSteps(options: DesignOptions): Generator<void, Board | undefined> {
  const { language = 'en', size = 5, seed = randomBytes(32).toString('hex'), word = [] } = options;
  const { recentThemes = [], recentTargets = [] } = options;
  checkLanguage(language);
  if (!Object.hasOwn(SIZES, size)) throw new RangeError(`A board's size is 4, 5 or 6, not ${size}.`);
  const random = seededRandom(seed);
  const upper = (words: readonly string[] = []) => words.map((text) => text.toUpperCase());
  const setting = { language, size, recentTargets, secrets: upper(options.secrets) };
  const hostWords = [word].flat().map((text) => toTiles(text, language));
  if (hostWords.length > 0) return yield* designAroundWords(hostWords, setting, random);

  const recentKeystones = upper(options.recentKeystones);
  let failures = 0;
  for (const { theme, hasFallback } of themesInTurn({ ...setting, recentThemes, recentKeystones }, random)) {
    const rules = failures < STRICT_THEMES ? setting : { ...setting, recentTargets: [] };
    const board = yield* designOnTheme(theme, rules, random, hasFallback ? SHORT_WIDTHS : WIDTHS);
    if (board) return board;
    if (!hasFallback) failures++;
  }
  throw new Error('No theme can be planted on a board. Check the theme files, and run `npm run build`.');
}

/** Tries wider and wider searches, and the theme's keystones in turn, until a board meets every rule. */
export function* designOnTheme(
  theme: WrittenTheme,
  setting: Setting,
  random: Random,
  widths = WIDTHS,
): Generator<void, Board | undefined> {
  for (const [attempt, width] of widths.entries()) {
    const keystone = theme.keystones[attempt % theme.keystones.length]!;
    const themeWords = unrelatedWords(keystone, theme.words);
    const plan = planOf({ ...setting, keystone, themeWords, isHosts: false });
    const meetsRules = ({ census }: Grown) =>
      census.theme >= plan.themeWordsNeeded && shortfall(census, plan.size) === 0;
    const grown = (yield* grow(plan, width, random)).find(meetsRules);
    if (!grown) continue;
    const board = solve(grown.rows, setting);
    const words = board.targets.filter((word) => word !== keystone && theme.words.includes(word));
    return withTheme(board, keystone, { title: theme.title, words });
  }
  return undefined;
}

/** Keeps the shortest word of each family, so that SURF, SURFER and BOARD cannot make up the theme words beside SURFBOARD. */
function unrelatedWords(keystone: string, words: string[]): string[] {
  const areRelated = (a: string, b: string) =>
    a.includes(b) || b.includes(a) || a.startsWith(b.slice(0, SHORTEST_TARGET));
  const kept = [keystone];
  for (const word of words.toSorted((a, b) => a.length - b.length)) {
    if (!kept.some((other) => areRelated(word, other))) kept.push(word);
  }
  return kept.slice(1);
}

/** Plants as many of a host's words as fit, and then meets the other rules as far as it can. */
function* designAroundWords(words: string[], setting: Setting, random: Random): Generator<void, Board | undefined> {
  const isPlantable = (word: string) => !faultOf(word, setting.language);
  const [keystone, ...themeWords] = [...new Set(words)].filter(isPlantable).sort((a, b) => b.length - a.length);
  if (!keystone) return undefined;
  const brief = { ...setting, keystone, themeWords, isHosts: true };
  let best = keystone.length >= LONG_WORD ? yield* bestBoardFor(brief, random) : undefined;
  // Words may be longer than the keystone if the keystone is short, or if the host's words fit no other way.
  if (best?.census.theme !== themeWords.length) {
    best = yield* bestBoardFor({ ...brief, longestWord: Number.POSITIVE_INFINITY }, random);
  }
  if (!best) return undefined;
  const { rows } = best;
  const planted = themeWords.filter((word) => exists(rows, word));
  return withTheme(solve(rows, setting), keystone, planted.length > 0 ? { title: null, words: planted } : undefined);
}

/** The board with the most of a host's words, and then the fewest other flaws. */
function* bestBoardFor(brief: Brief, random: Random): Generator<void, Grown | undefined> {
  const plan = planOf(brief);
  const flawsOf = ({ census }: Grown) => 100 * (plan.themeWordsNeeded - census.theme) + shortfall(census, plan.size);
  let best: Grown | undefined;
  for (const width of HOST_WIDTHS) {
    for (const grown of yield* grow(plan, width, random)) {
      if (grown.census.targets >= MIN_TARGETS && (!best || flawsOf(grown) < flawsOf(best))) best = grown;
    }
    if (best && flawsOf(best) === 0) break;
  }
  return best;
}
