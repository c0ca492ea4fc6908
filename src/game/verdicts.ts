import type { Board } from '../puzzle/solver.ts';
import type { Grid } from '../search/grid.ts';
import { explain, type Misfit } from '../search/misfit.ts';
import { exists, SearchLimitError } from '../search/search.ts';
import type { Find } from '../store/finds.ts';
import { kindOf } from '../words/lexicon.ts';
import { isLetters, SHORTEST_WORD } from './reading.ts';
import { SCORING_BONUS_WORDS, targetPoints } from './scoring.ts';

type Answer = { kind: 'keystone' | 'target' | 'bonus' };
type Refusal = { kind: 'blocked' | 'not-letters' | 'too-short' | 'unlisted' } | Misfit;

/** What a word is to a board, whoever guesses it. */
export type Judgement = { word: string } & (Answer | Refusal);

/** What a word is to one player. */
export type Verdict = { word: string } & ((Answer & { points: number }) | { kind: 'repeat' } | Refusal);

/** Far beyond any real word on any board, and small enough that twenty contrived ones hold nobody up. */
const MAX_STEPS = 100_000;

export function judge(board: Board, grid: Grid, word: string): Judgement {
  if (!isLetters(word)) return { word, kind: 'not-letters' };
  if (word.length < SHORTEST_WORD) return { word, kind: 'too-short' };
  // The stored answers outrank the word list, which an upgrade may have changed since the puzzle opened.
  const kind = answerKind(board, word);
  if (!kind && kindOf(word) === 'blocked') return { word, kind: 'blocked' };
  return hasTrail(grid, word) ? { word, kind: kind ?? 'unlisted' } : { word, ...explain(grid, word) };
}

function answerKind(board: Board, word: string): Answer['kind'] | undefined {
  if (word === board.keystone) return 'keystone';
  if (board.targets.includes(word)) return 'target';
  return board.bonus.includes(word) ? 'bonus' : undefined;
}

function hasTrail(grid: Grid, word: string): boolean {
  try {
    return exists(grid, word, { maxSteps: MAX_STEPS });
  } catch (error) {
    if (error instanceof SearchLimitError) return false;
    throw error;
  }
}

export const isAnswer = (judgement: Judgement): judgement is Judgement & Answer =>
  judgement.kind === 'target' || judgement.kind === 'bonus' || judgement.kind === 'keystone';

/** Scores judged words, in order, for a player who already has `earlier`. */
export function score(board: Board, earlier: Find[], judgements: Judgement[]): { verdicts: Verdict[]; added: Find[] } {
  const finds = [...earlier];
  const verdicts = judgements.map((judgement): Verdict => {
    const { word } = judgement;
    if (finds.some((find) => find.word === word)) return { word, kind: 'repeat' };
    if (!isAnswer(judgement)) return judgement;
    const bonusPoints = () =>
      finds.filter((find) => !board.targets.includes(find.word)).length < SCORING_BONUS_WORDS ? 1 : 0;
    const points = judgement.kind === 'bonus' ? bonusPoints() : targetPoints(board, word);
    finds.push({ word, points });
    return { ...judgement, points };
  });
  return { verdicts, added: finds.slice(earlier.length) };
}
