import type { Cell } from '../engine/search/grid.ts';
import { findPath } from '../engine/search/search.ts';
import { withoutLigatures } from '../engine/words/accents.ts';
import { clue } from '../engine/words/definitions.ts';
import { KINDS } from './kinds.ts';
import type { BoardWithLanguage, Entry, Puzzle } from './puzzle.ts';
import { BONUS_WORDS_PER_HINT, hasReached, type Progress, progressOf } from './scoring.ts';
import { spellOn } from './spellings.ts';
import { givesAway, themeAnswersOf } from './spoilers.ts';

const FIRST_HINTS = 3;
const FIRST_LETTERS = 2;

/** What a player is shown of a hinted word. A hint never has more than half of the word's letters. */
export interface Hint {
  length: number;
  start: Cell;
  letters: string;
  /** True for a theme word, and for a themed board's keystone. */
  isOnTheme: boolean;
  /** What a second hint for the word adds: a clue or, if the word has none, its last tile. */
  more?: { clue: string } | { end: Cell };
  /** True if the word has no further hint. */
  isLast: boolean;
}

export interface HintBalance {
  hintsLeft: number | 'unlimited';
  /** How many more bonus words earn a hint. Absent if hints are not earned here, or too few bonus words are left. */
  bonusWordsToHint?: number;
}

export function hintBalance(puzzle: Puzzle, { hints, forgottenHints }: Entry, { bonus }: Progress): HintBalance {
  const supply = KINDS[puzzle.kind].hints;
  if (supply !== 'earned') return { hintsLeft: supply === 'none' ? 0 : supply };
  const earned = FIRST_HINTS + Math.floor(bonus.length / BONUS_WORDS_PER_HINT);
  const taken = hints.length + forgottenHints;
  // After a `forget`, a player may have taken more hints than their finds now earn.
  const overdrawn = Math.max(0, taken - earned);
  const needed = (overdrawn + 1) * BONUS_WORDS_PER_HINT - (bonus.length % BONUS_WORDS_PER_HINT);
  const unfound = puzzle.bonus.filter((word) => !bonus.includes(word));
  return { hintsLeft: Math.max(0, earned - taken), bonusWordsToHint: needed <= unfound.length ? needed : undefined };
}

/** What a player's latest bonus word did: 0 if it earned a hint, or else how many more bonus words will. */
export function toHintAfterBonus(puzzle: Puzzle, entry: Entry): number | undefined {
  const progress = progressOf(puzzle, entry.finds);
  if (KINDS[puzzle.kind].hints !== 'earned' || progress.missing.length === 0) return undefined;
  const { hintsLeft, bonusWordsToHint } = hintBalance(puzzle, entry, progress);
  return progress.bonus.length % BONUS_WORDS_PER_HINT === 0 && hintsLeft !== 0 ? 0 : bonusWordsToHint;
}

/** Chooses the word for the next hint: the current word again, or another. Undefined if no new hint is left. */
export function wordToHint(
  board: BoardWithLanguage,
  entry: Entry,
  progress: Progress,
  finders: Map<string, number>,
  wantsAnother: boolean,
): string | undefined {
  const { theme } = board;
  const current = currentWord(entry, progress);
  if (current && !wantsAnother) return hasAnotherHint(board, entry, current) ? current : undefined;

  // Below the rank of Pathfinder, hint at the word that most players have found. From there up, hint at the rarest.
  const direction = hasReached(progress, 'Pathfinder') ? 1 : -1;
  const byFinders = (a: string, b: string) => direction * ((finders.get(a) ?? 0) - (finders.get(b) ?? 0));
  const open = progress.missing.filter((word) => !entry.hints.includes(word));
  // Hints lead to the theme words first, and then to a themed board's keystone.
  const themeWords = open.filter((word) => theme?.words.includes(word));
  const keystone = open.filter((word) => theme && word === board.keystone);
  const unhinted = [themeWords, keystone].find((words) => words.length > 0) ?? open;
  const shownClues = cluesShown(board, entry);
  const withNewClues = unhinted.filter((word) => !shownClues.includes(clueOn(board, word) ?? ''));
  const withNewOpenings = withNewClues.filter((word) => !current || !opensAlike(word, current));
  const choices = [withNewOpenings, withNewClues].find((words) => words.length > 0) ?? unhinted;
  return choices.sort((a, b) => byFinders(a, b) || difficultyOf(a) - difficultyOf(b))[0];
}

export function currentHint(board: BoardWithLanguage, entry: Entry, progress: Progress): Hint | undefined {
  const { rows, theme } = board;
  const word = currentWord(entry, progress);
  if (!word) return undefined;
  const trail = findPath(rows, word);
  const [start, end] = [trail?.[0], trail?.at(-1)];
  if (!start || !end) throw new Error('A target has no trail');
  const spelled = withoutLigatures(spellOn(board, word));
  const letters = opening(spelled);
  const isOnTheme = theme !== undefined && themeAnswersOf(board).includes(word);
  const first = { length: word.length, start, letters, isOnTheme, isLast: !hasAnotherHint(board, entry, word) };
  if (stepsTaken(entry, word) === 1) return first;
  const meaning = clueOn(board, word);
  if (meaning)
    return { ...first, letters: spelled.slice(0, half(word)), more: { clue: masked(meaning, board, progress) } };
  return hasRoomForEnd(word) ? { ...first, letters: spelled.slice(0, half(word) - 1), more: { end } } : first;
}

/** A theme's word is clued in the theme's sense. */
const clueOn = (board: BoardWithLanguage, word: string) =>
  clue(spellOn(board, word), board.language, board.theme?.title);

/** Hides the theme answers in a clue that the player has yet to find. The clues in theme files hold no such answer. */
function masked(meaning: string, board: BoardWithLanguage, { missing }: Progress): string {
  const secrets = themeAnswersOf(board).filter((answer) => missing.includes(answer));
  return meaning.replace(/\p{L}+/gu, (word) => (secrets.some((answer) => givesAway(word, answer)) ? '___' : word));
}

const currentWord = ({ hints }: Entry, { missing }: Progress) => hints.findLast((word) => missing.includes(word));

const stepsTaken = ({ hints }: Entry, word: string) => hints.filter((hinted) => hinted === word).length;

const half = (word: string) => Math.floor(word.length / 2);

const opening = (word: string) => word.slice(0, Math.min(FIRST_LETTERS, half(word)));

/** Whether two words' first hints show the same letters and length, as those of BETS and BEER do. */
const opensAlike = (a: string, b: string) => a.length === b.length && opening(a) === opening(b);

/** Whether a word is long enough for a hint to show its last tile, which gives away one more letter. */
const hasRoomForEnd = (word: string) => half(word) > FIRST_LETTERS;

/** The clues that a player has been shown. Words can share a clue, as TROT and TROTS do. */
function cluesShown(board: BoardWithLanguage, entry: Entry): string[] {
  const clued = [...new Set(entry.hints)].filter((word) => stepsTaken(entry, word) > 1);
  return clued.flatMap((word) => clueOn(board, word) ?? []);
}

function hasAnotherHint(board: BoardWithLanguage, entry: Entry, word: string): boolean {
  if (stepsTaken(entry, word) > 1) return false;
  const meaning = clueOn(board, word);
  return meaning ? !cluesShown(board, entry).includes(meaning) : hasRoomForEnd(word);
}

/** Orders words for hinting: short words first, except three-letter words, whose hint shows only one letter. */
const difficultyOf = (word: string) => (word.length === 3 ? 5.5 : word.length);
