import { Grid } from '../engine/search/grid.ts';
import { hintBalance, toHintAfterBonus, wordToHint } from './hints.ts';
import { KINDS } from './kinds.ts';
import { type Entry, isOpenAt, type PuzzleState } from './puzzle.ts';
import { type Find, pointsOf, progressOf } from './scoring.ts';
import { hasReachedGoal, teamProgressOf } from './team-goal.ts';
import { hasSolved } from './theme.ts';
import { judge, type Playable, type Verdict } from './verdicts.ts';
import { type PlayerView, playerView } from './views.ts';

export type Intent =
  { kind: 'look' } | { kind: 'guess'; words: string[] } | { kind: 'hint'; wantsAnother: boolean } | { kind: 'reveal' };

/** One player's guess, hint, reveal or look. `at` is when it was received. */
export interface Turn {
  playerId: number;
  at: number;
  intent: Intent;
}

type Milestone = 'first-find' | 'theme-solved' | 'new-rank' | 'team-goal';

export interface GuessResult {
  verdicts: Verdict[];
  milestones: Milestone[];
  /** The player's view after the guess. */
  view: PlayerView;
}

/** The result of any turn, with what the session manager needs in order to save it. */
export interface TurnOutcome extends GuessResult {
  /** The puzzle had closed, so nothing was done. */
  isTooLate: boolean;
  tookHint: boolean;
  endedPractice: boolean;
  /** The puzzle's post in the channel needs an update. */
  changedPost: boolean;
}

type Effects = Partial<Omit<TurnOutcome, 'view'>>;

const NO_EFFECTS = {
  isTooLate: false,
  verdicts: [],
  milestones: [],
  tookHint: false,
  endedPractice: false,
  changedPost: false,
};

/** Plays turns in order, and returns the new state and each turn's outcome. `before` is not modified. */
export function playTurns<T extends Turn>(before: PuzzleState, turns: T[]) {
  const { puzzle, allowed, entries, finders, scores } = before;
  const state = { puzzle, allowed, entries: new Map(entries), finders: new Map(finders), scores: new Map(scores) };
  const playable = { board: puzzle, grid: new Grid(puzzle.rows), allowed };

  function apply({ playerId, at, intent }: Turn): Effects {
    if (intent.kind === 'look') return {};
    if (!isOpenAt(state.puzzle, at)) return { isTooLate: true };
    if (intent.kind === 'hint') return hint(state, playerId, intent.wantsAnother);
    if (intent.kind === 'reveal') return endPractice(state, at);
    return guess(state, playable, playerId, intent.words, at);
  }

  const outcomes = new Map<T, TurnOutcome>();
  for (const turn of turns) {
    const effects = apply(turn);
    outcomes.set(turn, { ...NO_EFFECTS, ...effects, view: playerView(state, entryOf(state, turn.playerId)) });
  }
  return { state, outcomes };
}

export const findsIn = (verdicts: Verdict[]): Find[] =>
  verdicts.flatMap((verdict) => ('points' in verdict ? { word: verdict.word, points: verdict.points } : []));

export function entryOf({ entries }: PuzzleState, playerId: number): Entry {
  const entry = entries.get(playerId);
  if (!entry) throw new Error('A turn was taken by a player who was not loaded');
  return entry;
}

function guess(state: PuzzleState, playable: Playable, playerId: number, words: string[], at: number): Effects {
  const { puzzle, finders, scores } = state;
  const entry = entryOf(state, playerId);
  const [before, teamBefore] = [progressOf(puzzle, entry.finds), teamProgressOf(puzzle, finders)];

  const finds = [...entry.finds];
  const verdicts = words.map((word) => {
    const verdict = judge(playable, finds, word);
    finds.push(...findsIn([verdict]));
    return verdict.kind === 'bonus' ? { ...verdict, toHint: toHintAfterBonus(puzzle, { ...entry, finds }) } : verdict;
  });
  state.entries.set(playerId, { ...entry, finds });
  if (!entry.unranked) {
    for (const { word } of findsIn(verdicts)) addToCount(finders, word, 1);
    addToCount(scores, before.points, -1);
    addToCount(scores, pointsOf(finds), 1);
  }

  const [after, team] = [progressOf(puzzle, finds), teamProgressOf(puzzle, finders)];
  const milestones: Milestone[] = [];
  if (before.points === 0 && after.points > 0) milestones.push('first-find');
  if (hasSolved(puzzle, after.targets) && !hasSolved(puzzle, before.targets)) milestones.push('theme-solved');
  if (after.rank !== before.rank) milestones.push('new-rank');
  if (entry.unranked) return { verdicts, milestones };
  const { postShows } = KINDS[puzzle.kind];
  if (postShows !== 'team') {
    const ending = after.missing.length === 0 ? endPractice(state, at) : {};
    return { verdicts, milestones, changedPost: postShows === 'scores' && after.points > before.points, ...ending };
  }
  if (hasReachedGoal(team) && !hasReachedGoal(teamBefore)) milestones.push('team-goal');
  const foundKeystone = verdicts.some(({ kind }) => kind === 'keystone');
  const isNews = milestones.includes('first-find') || milestones.includes('theme-solved') || foundKeystone;
  return { verdicts, milestones, changedPost: isNews || team.covered > teamBefore.covered };
}

/** Ends the puzzle if it is a practice. A daily or a round carries on. */
function endPractice(state: PuzzleState, at: number): Effects {
  if (KINDS[state.puzzle.kind].playedBy !== 'owner') return {};
  state.puzzle = { ...state.puzzle, closesAt: at, settled: true };
  return { endedPractice: true };
}

function hint(state: PuzzleState, playerId: number, wantsAnother: boolean): Effects {
  const entry = entryOf(state, playerId);
  const progress = progressOf(state.puzzle, entry.finds);
  if (hintBalance(state.puzzle, entry, progress).hintsLeft === 0) return {};
  const word = wordToHint(state.puzzle, entry, progress, state.finders, wantsAnother);
  if (!word) return {};
  state.entries.set(playerId, { ...entry, hints: [...entry.hints, word] });
  return { tookHint: true };
}

function addToCount<Key>(counts: Map<Key, number>, key: Key, change: number): void {
  counts.set(key, Math.max(0, (counts.get(key) ?? 0) + change));
}
