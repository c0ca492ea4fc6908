// Moves on a puzzle, top to bottom: submit, then for a whole batch load, play and save.
import { LRUCache } from 'lru-cache';
import { isPosting } from '../../rules/channel.ts';
import { KINDS } from '../../rules/kinds.ts';
import { mayPlay, type PuzzleState } from '../../rules/puzzle.ts';
import { pointsOf } from '../../rules/scoring.ts';
import { entryOf, findsIn, type Guessed, type Move, type Outcome, play, type Turn } from '../../rules/turns.ts';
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
import { createQueue, shareTrips } from '../queue.ts';
import { readTotalsSoFar } from '../results/results.ts';
import { closed, openedBy, Refusal, type Seat, type Visit } from '../seats/calls.ts';

/** A turn that is waiting to be played. */
type Job = Turn & { puzzleId: number; channelId: number; callId: string; seat: Seat };

/** What came of each job: its outcome, or why it was left out of its batch. */
type Answers = Map<Job, Outcome | Skip>;
type Skip = 'expired' | 'duplicate' | 'no-such-puzzle' | 'forgotten';

export function createPlay({ db, report, limits }: Core, takeSeat: (visit: Visit) => Promise<Seat>) {
  const lastGuesses = new LRUCache<number, { puzzleId: number; verdicts: Verdict[] }>({ max: 2000 });
  // A look changes nothing, so it need not wait for the moves in its puzzle's queue.
  const look = shareTrips((jobs: Job[]) => loadAndLook(db, jobs), report);
  const commit = shareTrips((jobs: Job[]) => loadPlayAndSave(db, jobs), report);
  const enqueue = createQueue((_puzzleId: number, jobs: Job[]) => commit(jobs));

  async function guess(seat: Seat, puzzleId: number, words: string[]): Promise<Guessed> {
    const { verdicts, milestones, view } = await limits.guessing(seat, words.length, () =>
      submit(seat, puzzleId, { kind: 'guess', words }),
    );
    lastGuesses.set(seat.playerId, { puzzleId, verdicts });
    return { verdicts, milestones, view };
  }

  async function submit(seat: Seat, puzzleId: number, move: Move): Promise<Outcome> {
    const { playerId, at, callId, channel } = seat;
    const job = { playerId, at, move, puzzleId, channelId: channel.id, callId, seat };
    const answer = move.kind === 'look' ? (await look([job])).get(job) : await enqueue(puzzleId, job);
    if (answer === 'expired') throw seat.signal.reason;
    if (answer === 'forgotten' && seat.isByLink) throw new Refusal({ kind: 'dead-link' });
    // A `forget` came between taking the seat and moving, so this is the first move of a new player.
    if (answer === 'forgotten') return submit(await takeSeat(seat), puzzleId, move);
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

async function loadAndLook({ read }: Database, jobs: Job[]): Promise<Answers> {
  return playAll(await withAllStreaks(read, await loadToLook(read, jobs)), jobs).answers;
}

async function loadPlayAndSave(db: Database, jobs: Job[]): Promise<Answers> {
  if (jobs.every(({ seat }) => seat.signal.aborted)) return new Map(jobs.map((job) => [job, 'expired']));
  return db.writePuzzles(puzzleIdsOf(jobs), async (tx) => {
    const puzzles = await withAllStreaks(tx, await loadToChange(tx, jobs));
    const { answers, changes } = playAll(puzzles, jobs);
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

function playAll(puzzles: Loaded[], jobs: Job[]): { answers: Answers; changes: Changes } {
  const answers: Answers = new Map(jobs.map((job) => [job, 'no-such-puzzle']));
  const changes = noChanges();
  for (const { state: before, receipts } of puzzles) {
    const callsSeen = new Set(receipts);
    const admitted: Job[] = [];
    for (const job of jobs.filter(({ puzzleId }) => puzzleId === before.puzzle.id)) {
      const skip = reasonToSkip(job, before, callsSeen);
      if (skip) answers.set(job, skip);
      else admitted.push(job);
      if (!skip) callsSeen.add(job.callId);
    }
    const { state, outcomes } = play(before, admitted);
    for (const [job, outcome] of outcomes) answers.set(job, outcome);
    addChanges(changes, state, outcomes);
  }
  return { answers, changes };
}

function reasonToSkip(job: Job, { puzzle, entries }: PuzzleState, callsSeen: Set<string>): Skip | undefined {
  // A look may follow a change that was made in time, and must not turn its reply into "try again".
  if (job.seat.signal.aborted && job.move.kind !== 'look') return 'expired';
  if (!mayPlay(puzzle, job.channelId, job.playerId)) return 'no-such-puzzle';
  if (job.move.kind === 'reveal' && KINDS[puzzle.kind].playedBy !== 'owner') return 'no-such-puzzle';
  if (!entries.has(job.playerId)) return 'forgotten';
  return job.move.kind !== 'look' && callsSeen.has(job.callId) ? 'duplicate' : undefined;
}

function addChanges(changes: Changes, state: PuzzleState, outcomes: Map<Job, Outcome>): void {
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
