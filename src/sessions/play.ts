// Moves on a puzzle. Those that are waiting are played together: one load, one reduction, one commit.
import { LRUCache } from 'lru-cache';
import { isPosting } from '../rules/channel.ts';
import { entryOf, findsIn, type Move, type Outcome, play, type Turn } from '../rules/moves.ts';
import { KINDS, mayPlay, type PuzzleState } from '../rules/puzzle.ts';
import { pointsOf } from '../rules/scoring.ts';
import { createThrottle } from '../rules/throttle.ts';
import type { Verdict } from '../rules/verdicts.ts';
import {
  type Changes,
  type Loaded,
  loadToChange,
  loadToLook,
  type Mover,
  puzzleIdsOf,
  saveChanges,
} from '../store/play.ts';
import type { Db } from '../store/schema.ts';
import { Refusal, type Seat, type Visit } from './calls.ts';
import type { Parts } from './parts.ts';
import { createQueue, shareTrips } from './queue.ts';
import { readTotalsSoFar } from './results.ts';

type Job = Turn & { puzzleId: number; seat: Seat };

/** Why a job was left out of its batch. */
type Skip = 'expired' | 'repeat' | 'no-such-puzzle' | 'forgotten';

type Answers = Map<Job, Outcome | Skip>;

export function createPlay({ db }: Parts, takeSeat: (visit: Visit) => Promise<Seat>) {
  const throttle = createThrottle();
  const lastGuesses = new LRUCache<number, { puzzleId: number; verdicts: Verdict[] }>({ max: 2000 });

  const look = shareTrips(async (jobs: Job[]) => {
    const loaded = await loadToLook(db.read, jobs.map(moverOf));
    return (await playAll(db.read, loaded, jobs)).answers;
  });

  const change = shareTrips(async (jobs: Job[]): Promise<Answers> => {
    if (jobs.every(hasExpired)) return new Map(jobs.map((job) => [job, 'expired']));
    const movers = jobs.map(moverOf);
    return db.writePuzzles(puzzleIdsOf(movers), async (tx) => {
      const { answers, changes } = await playAll(tx, await loadToChange(tx, movers), jobs);
      await saveChanges(tx, changes);
      return answers;
    });
  });

  const enqueue = createQueue((_puzzleId: number, jobs: Job[]) =>
    jobs.every(({ move }) => move.kind === 'look') ? look(jobs) : change(jobs),
  );

  async function make(seat: Seat, puzzleId: number, move: Move): Promise<Outcome> {
    const answer = await enqueue(puzzleId, { puzzleId, seat, playerId: seat.playerId, at: seat.at, move });
    if (answer === 'expired') throw seat.signal.reason;
    // A `forget` came between taking the seat and moving, so this is the first move of a new player.
    if (answer === 'forgotten') return make(await takeSeat(seat), puzzleId, move);
    if (typeof answer === 'string') throw new Refusal({ kind: answer });
    if (answer.isTooLate) throw new Refusal({ kind: 'closed', number: answer.view.number });
    return answer;
  }

  return {
    view: async (seat: Seat, puzzleId: number) => (await make(seat, puzzleId, { kind: 'look' })).view,

    hint: async (seat: Seat, puzzleId: number, wantsAnother: boolean) =>
      (await make(seat, puzzleId, { kind: 'hint', wantsAnother })).view,

    async guess(seat: Seat, puzzleId: number, words: string[]): Promise<Outcome> {
      // By the platform's id, which `forget` does not change.
      const waitMs = throttle(`${seat.place.platform} ${seat.person.id}`, words.length, seat.at);
      if (waitMs > 0) throw new Refusal({ kind: 'throttled', waitMs });
      const outcome = await make(seat, puzzleId, { kind: 'guess', words });
      lastGuesses.set(seat.playerId, { puzzleId, verdicts: outcome.verdicts });
      return outcome;
    },

    lastGuess(seat: Seat, puzzleId: number): Verdict[] {
      const last = lastGuesses.get(seat.playerId);
      return last?.puzzleId === puzzleId ? last.verdicts : [];
    },
  };
}

const hasExpired = ({ seat }: Job) => seat.signal.aborted;

const moverOf = ({ puzzleId, playerId, seat }: Job): Mover => ({
  puzzleId,
  playerId,
  channelId: seat.channel.id,
  callId: seat.callId,
});

async function playAll(db: Db, puzzles: Loaded[], jobs: Job[]): Promise<{ answers: Answers; changes: Changes }> {
  const answers: Answers = new Map(jobs.map((job) => [job, 'no-such-puzzle']));
  const changes: Changes = { scores: [], finds: [], receipts: [], stalePosts: [], goalPosts: [] };
  for (const loaded of puzzles) {
    const before = loaded.followsUnsettled ? await withStreaksSoFar(db, loaded.state) : loaded.state;
    const seen = new Set(loaded.repeats);
    const admitted: Job[] = [];
    for (const job of jobs.filter(({ puzzleId }) => puzzleId === before.puzzle.id)) {
      const skip = reasonToSkip(job, before, seen);
      if (skip) answers.set(job, skip);
      else admitted.push(job);
    }
    const { state, outcomes } = play(before, admitted);
    for (const [job, outcome] of outcomes) answers.set(job, outcome);
    addChanges(changes, state, outcomes);
  }
  return { answers, changes };
}

/** `seen` is the calls that have acted, and gains this one. */
function reasonToSkip({ seat, move }: Job, { puzzle, entries }: PuzzleState, seen: Set<string>): Skip | undefined {
  if (seat.signal.aborted) return 'expired';
  if (!mayPlay(puzzle, seat.channel.id, seat.playerId)) return 'no-such-puzzle';
  if (!entries.has(seat.playerId)) return 'forgotten';
  if (move.kind === 'look') return undefined;
  if (seen.has(seat.callId)) return 'repeat';
  seen.add(seat.callId);
  return undefined;
}

/** Needed only in the seconds between a changeover and the settling of the puzzle that it closed. */
async function withStreaksSoFar(db: Db, state: PuzzleState): Promise<PuzzleState> {
  const totalsOf = await readTotalsSoFar(db, state.puzzle.channelId, [...state.entries.keys()], state.puzzle.id);
  const entries = [...state.entries].map(([id, entry]) => [id, { ...entry, streak: totalsOf(id).streak }] as const);
  return { ...state, entries: new Map(entries) };
}

function addChanges(changes: Changes, state: PuzzleState, outcomes: Map<Job, Outcome>): void {
  const { id: puzzleId, kind } = state.puzzle;
  const changed = new Set<number>();
  for (const [{ playerId, at, seat }, { verdicts, tookHint, changedPost, milestones }] of outcomes) {
    const finds = findsIn(verdicts);
    if (finds.length === 0 && !tookHint) continue;
    changed.add(playerId);
    for (const { word, points } of finds) changes.finds.push({ puzzleId, playerId, word, points, foundAt: at });
    changes.receipts.push({ callId: seat.callId, at });
    if (changedPost) changes.stalePosts.push(puzzleId);
    const postsGoal = KINDS[kind].postsTeamGoal && isPosting(seat.channel);
    if (postsGoal && milestones.includes('team-goal')) changes.goalPosts.push({ puzzleId, dueAt: at });
  }
  for (const playerId of changed) {
    const { finds, hints } = entryOf(state, playerId);
    changes.scores.push({ puzzleId, playerId, points: pointsOf(finds), hints: hints.join(' ') });
  }
}
