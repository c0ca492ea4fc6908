import type { Grid } from '../engine/search/grid.ts';
import { explain, type Misfit } from '../engine/search/misfit.ts';
import { exists, SearchLimitError } from '../engine/search/search.ts';
import { isTiles, SHORTEST_WORD, toTiles } from '../engine/words/languages.ts';
import { isName, kindOf } from '../engine/words/lexicon.ts';
import type { BoardWithLanguage } from './puzzle.ts';
import { bonusPoints, type Find, targetPoints } from './scoring.ts';
import { spellOn } from './spellings.ts';

/** The result of one guessed word, which is given as tiles and as it is spelled. A verdict with points is a new find. */
export type Verdict = { word: string; spelled: string } & Outcome;

type Outcome =
  | { kind: 'keystone' | 'target'; points: number }
  | { kind: 'theme'; points: number; left: number }
  /** `toHint` is how many more bonus words earn a hint, or 0 if this word did. It is absent if no hint can be earned. */
  | { kind: 'bonus'; points: number; toHint?: number }
  | { kind: 'repeat' | 'blocked' | 'not-letters' | 'too-short' | 'name' | 'unlisted' }
  | Misfit;

/** A board as a channel plays it, with the words that its hosts have allowed. */
export interface Playable {
  board: BoardWithLanguage;
  grid: Grid;
  allowed: string[];
}

/** This limit is far above what any real word needs, but low enough that twenty contrived words delay nobody. */
const MAX_STEPS = 100_000;

/** Judges a word for a player who already has `finds`. */
export function judge(playable: Playable, finds: Find[], typed: string): Verdict {
  const word = toTiles(typed, playable.board.language);
  return { word, spelled: spellOn(playable.board, word), ...outcomeOf(playable, finds, word) };
}

function outcomeOf({ board, grid, allowed }: Playable, finds: Find[], word: string): Outcome {
  const { language } = board;
  if (finds.some((find) => find.word === word)) return { kind: 'repeat' };
  if (!isTiles(word, language)) return { kind: 'not-letters' };
  if (word.length < SHORTEST_WORD) return { kind: 'too-short' };

  // The stored answers outrank the word list, which an upgrade may have changed since the puzzle opened.
  const [isTarget, isBonus] = [board.targets.includes(word), board.bonus.includes(word)];
  if (!isTarget && !isBonus && kindOf(word, language) === 'blocked') return { kind: 'blocked' };
  if (!hasTrail(grid, word)) return explain(grid, word);

  if (isTarget) return targetOutcome(board, finds, word);
  if (isBonus || allowed.includes(word)) return { kind: 'bonus', points: bonusPoints(board, finds) };
  return { kind: isName(word, language) ? 'name' : 'unlisted' };
}

function targetOutcome(board: BoardWithLanguage, finds: Find[], word: string): Outcome {
  const points = targetPoints(board, word);
  if (word === board.keystone) return { kind: 'keystone', points };
  if (!board.theme?.words.includes(word)) return { kind: 'target', points };
  const unfound = board.theme.words.filter((other) => finds.every((find) => find.word !== other));
  return { kind: 'theme', points, left: unfound.length - 1 };
}

function hasTrail(grid: Grid, word: string): boolean {
  try {
    return exists(grid, word, { maxSteps: MAX_STEPS });
  } catch (error) {
    if (error instanceof SearchLimitError) return false;
    throw error;
  }
}
