// Moves on a puzzle, top to bottom: submit, then for a whole batch load, play and save.
import { LRUCache } from 'lru-cache';
import { isPosting } from '../../rules/channel.ts';
import { KINDS } from '../../rules/kinds.ts';
import { mayPlay, type PuzzleState } from '../../rules/puzzle.ts';
import { pointsOf } from '../../rules/scoring.ts';
import {
  entryOf,
  findsIn,
  type GuessResult,
  type Intent,
  playTurns,
  type Turn,
  type TurnOutcome,
} from '../../rules/turns.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import type { Database, Db } from '../../store/db/db.ts';
import {
  type Changes,
  type Loaded,
  loadToChange,
  loadToLook,
  noChanges,
  puzzleIdsOf,
  saveChanges,
} from '../../store/play.ts';
import type { Core } from '../dependencies.ts';
import { batchQueries, createQueue } from '../queue.ts';
import { readTotalsSoFar } from '../results/results.ts';
import { closed, openedBy, Refusal, type Seat, type Visit } from '../seats/calls.ts';

/** A turn that is waiting to be played. */
type QueuedTurn = Turn & { puzzleId: number; channelId: number; callId: string; seat: Seat };

/** What came of each job: its outcome, or why it was left out of its batch. */
type Answers = Map<QueuedTurn, TurnOutcome | Skip>;
type Skip = 'expired' | 'duplicate' | 'no-such-puzzle' | 'forgotten';

export function createPlay({ db, reportFault, limits }: Core, takeSeat: (visit: Visit) => Promise<Seat>) {
  const lastGuesses = new LRUCache<number, { puzzleId: number; verdicts: Verdict[] }>({ max: 2000 });
  // A look changes nothing, so it need not wait for the moves in its puzzle's queue.
  const look = batchQueries((turns: QueuedTurn[]) => loadAndLook(db, turns), reportFault);
  const commit = batchQueries((turns: QueuedTurn[]) => loadPlayAndSave(db, turns), reportFault);
  const enqueue = createQueue((_puzzleId: number, turns: QueuedTurn[]) => commit(turns));

  async function guess(seat: Seat, puzzleId: number, words: string[]): Promise<GuessResult> {
    const { verdicts, milestones, view } = await limits.guessing(seat, words.length, () =>
      submit(seat, puzzleId, { kind: 'guess', words }),
    );
    lastGuesses.set(seat.playerId, { puzzleId, verdicts });
    return { verdicts, milestones, view };
  }

  async function submit(seat: Seat, puzzleId: number, intent: Intent): Promise<TurnOutcome> {
    const { playerId, at, callId, channel } = seat;
    const turn = { playerId, at, intent, puzzleId, channelId: channel.id, callId, seat };
    const answer = intent.kind === 'look' ? (await look([turn])).get(turn) : await enqueue(puzzleId, turn);
    if (answer === 'expired') throw seat.signal.reason;
    if (answer === 'forgotten' && seat.isByLink) throw new Refusal({ kind: 'dead-link' });
    // A `forget` came between taking the seat and moving, so this is the first move of a new player.
    if (answer === 'forgotten') return submit(await takeSeat(seat), puzzleId, intent);
    if (typeof answer !== 'object') throw new Refusal({ kind: answer ?? 'no-such-puzzle' });
    if (answer.isTooLate) throw closed(answer.view);
    return answer;
  }

  return {
    guess,

    view: async (seat: Seat, puzzleId: number) => (await submit(seat, puzzleId, { kind: 'look' })).view,

    hint: async (seat: Seat, puzzleId: number, wantsAnother: boolean) =>
      (await submit(seat, puzzleId, { kind: 'hint', wantsAnother })).view,

    reveal: async (seat: Seat, puzzleId: number) => (await submit(seat, puzzleId, { kind: 'reveal' })).view,

    lastGuess(seat: Seat, puzzleId: number): Verdict[] {
      const last = lastGuesses.get(seat.playerId);
      return last?.puzzleId === puzzleId ? last.verdicts : [];
    },
  };
}

async function loadAndLook({ read }: Database, turns: QueuedTurn[]): Promise<Answers> {
  return playAll(await withAllStreaks(read, await loadToLook(read, turns)), turns).answers;
}

async function loadPlayAndSave(db: Database, turns: QueuedTurn[]): Promise<Answers> {
  if (turns.every(({ seat }) => seat.signal.aborted)) return new Map(turns.map((turn) => [turn, 'expired']));
  return db.writePuzzles(puzzleIdsOf(turns), async (tx) => {
    const puzzles = await withAllStreaks(tx, await loadToChange(tx, turns));
    const { answers, changes } = playAll(puzzles, turns);
    await saveChanges(tx, changes);
    return answers;
  });
}

/** Reads more only in the seconds between a changeover and the settling of the puzzle that it closed. */
async function withAllStreaks(db: Db, puzzles: Loaded[]): Promise<Loaded[]> {
  for (const { state } of puzzles.filter(({ followsUnsettled }) => followsUnsettled)) {
    const totalsOf = await readTotalsSoFar(db, state.puzzle.channelId, [...state.entries.keys()], state.puzzle.id);
    for (const [playerId, entry] of state.entries) entry.streak = totalsOf(playerId).streak;
  }
  return puzzles;
}

function playAll(puzzles: Loaded[], turns: QueuedTurn[]): { answers: Answers; changes: Changes } {
  const answers: Answers = new Map(turns.map((turn) => [turn, 'no-such-puzzle']));
  const changes = noChanges();
  for (const { state: before, receipts } of puzzles) {
    const callsSeen = new Set(receipts);
    const admitted: QueuedTurn[] = [];
    for (const turn of turns.filter(({ puzzleId }) => puzzleId === before.puzzle.id)) {
      const skip = reasonToSkip(turn, before, callsSeen);
      if (skip) answers.set(turn, skip);
      else admitted.push(turn);
      if (!skip) callsSeen.add(turn.callId);
    }
    const { state, outcomes } = playTurns(before, admitted);
    for (const [turn, outcome] of outcomes) answers.set(turn, outcome);
    addChanges(changes, state, outcomes);
  }
  return { answers, changes };
}

function reasonToSkip(turn: QueuedTurn, { puzzle, entries }: PuzzleState, callsSeen: Set<string>): Skip | undefined {
  // A look may follow a change that was made in time, and must not turn its reply into "try again".
  if (turn.seat.signal.aborted && turn.intent.kind !== 'look') return 'expired';
  if (!mayPlay(puzzle, turn.channelId, turn.playerId)) return 'no-such-puzzle';
  if (turn.intent.kind === 'reveal' && KINDS[puzzle.kind].playedBy !== 'owner') return 'no-such-puzzle';
  if (!entries.has(turn.playerId)) return 'forgotten';
  return turn.intent.kind !== 'look' && callsSeen.has(turn.callId) ? 'duplicate' : undefined;
}

function addChanges(changes: Changes, state: PuzzleState, outcomes: Map<QueuedTurn, TurnOutcome>): void {
  const { id: puzzleId, kind } = state.puzzle;
  const changedPlayers = new Set<number>();
  for (const [{ playerId, at, callId, seat }, outcome] of outcomes) {
    const { verdicts, tookHint, endedPractice, changedPost, milestones } = outcome;
    // A move on the page does not bring back a practice that has lapsed in chat.
    if (KINDS[kind].playedBy === 'owner' && openedBy(seat)?.id === puzzleId) changes.practised.set(puzzleId, at);
    if (endedPractice) changes.ended.set(puzzleId, at);
    const finds = findsIn(verdicts);
    if (finds.length === 0 && !tookHint && !endedPractice) continue;
    changedPlayers.add(playerId);
    for (const { word, points } of finds) changes.finds.push({ puzzleId, playerId, word, points, foundAt: at });
    changes.receipts.push({ callId, at });
    if (changedPost) changes.stalePosts.push(puzzleId);
    if (!milestones.includes('team-goal')) continue;
    changes.goalsReached.push(puzzleId);
    if (isPosting(seat.channel)) changes.goalPosts.push({ puzzleId, dueAt: at });
  }
  for (const playerId of changedPlayers) {
    const { finds, hints } = entryOf(state, playerId);
    changes.scores.push({ puzzleId, playerId, points: pointsOf(finds), hints: hints.join(' ') });
  }
}
