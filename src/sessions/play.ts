// Moves on a puzzle. Those that are waiting are played together: one load, one reduction, one commit.
import { LRUCache } from 'lru-cache';
import { isPosting } from '../rules/channel.ts';
import { entryOf, findsIn, type Move, type Outcome, play, type Turn } from '../rules/moves.ts';
import { KINDS, mayPlay, type PuzzleState } from '../rules/puzzle.ts';
import { pointsOf } from '../rules/scoring.ts';
import { createThrottle } from '../rules/throttle.ts';
import type { Verdict } from '../rules/verdicts.ts';
import { type Changes, type Loaded, loadToChange, loadToLook, saveChanges } from '../store/play.ts';
import type { Db } from '../store/schema.ts';
import { Refusal, type Seat, type Visit } from './calls.ts';
import type { Parts } from './parts.ts';
import { createQueue } from './queue.ts';
import { readTotalsSoFar } from './results.ts';

type Job = Turn & { seat: Seat };

/** Why a job was left out of its batch. */
type Skip = 'expired' | 'repeat' | 'no-such-puzzle' | 'forgotten';

interface Batch {
  answers: Map<Job, Outcome | Skip>;
  changes?: Changes;
}

export function createPlay({ db }: Parts, takeSeat: (visit: Visit) => Promise<Seat>) {
  const throttle = createThrottle();
  const lastGuesses = new LRUCache<number, { puzzleId: number; verdicts: Verdict[] }>({ max: 2000 });

  const enqueue = createQueue(async (puzzleId: number, jobs: Job[]) => {
    const playerIds = jobs.map(({ playerId }) => playerId);
    if (jobs.every(({ move }) => move.kind === 'look')) {
      return (await playBatch(db.read, await loadToLook(db.read, puzzleId, playerIds), jobs)).answers;
    }
    const callIds = jobs.map(({ seat }) => seat.callId);
    return db.writePuzzle(puzzleId, async (tx) => {
      const { answers, changes } = await playBatch(tx, await loadToChange(tx, puzzleId, playerIds, callIds), jobs);
      if (changes) await saveChanges(tx, puzzleId, changes);
      return answers;
    });
  });

  async function make(seat: Seat, puzzleId: number, move: Move): Promise<Outcome> {
    const answer = await enqueue(puzzleId, { seat, playerId: seat.playerId, at: seat.at, move });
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

async function playBatch(db: Db, loaded: Loaded | undefined, jobs: Job[]): Promise<Batch> {
  if (!loaded) return { answers: new Map(jobs.map((job) => [job, 'no-such-puzzle'])) };
  const before = loaded.followsUnsettled ? await withStreaksSoFar(db, loaded.state) : loaded.state;

  const seen = new Set(loaded.repeats);
  const skips = new Map<Job, Skip>();
  for (const job of jobs) {
    const skip = reasonToSkip(job, before, seen);
    if (skip) skips.set(job, skip);
  }
  const admitted = jobs.filter((job) => !skips.has(job));
  const { state, outcomes } = play(before, admitted);
  return { answers: new Map<Job, Outcome | Skip>([...skips, ...outcomes]), changes: changesIn(state, outcomes) };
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

function changesIn(state: PuzzleState, outcomes: Map<Job, Outcome>): Changes {
  const changes: Changes = { scores: [], finds: [], receipts: [], isPostStale: false };
  const movers = new Set<number>();
  for (const [{ seat }, { verdicts, tookHint, changedPost, milestones }] of outcomes) {
    const { playerId, callId, at, channel } = seat;
    const finds = findsIn(verdicts);
    if (finds.length === 0 && !tookHint) continue;
    movers.add(playerId);
    changes.finds.push(...finds.map((find) => ({ ...find, playerId, foundAt: at })));
    changes.receipts.push({ callId, at });
    changes.isPostStale ||= changedPost;
    const postsGoal = KINDS[state.puzzle.kind].postsTeamGoal && isPosting(channel);
    if (postsGoal && milestones.includes('team-goal')) changes.goalPostAt = at;
  }
  for (const playerId of movers) {
    const { finds, hints } = entryOf(state, playerId);
    changes.scores.push({ playerId, points: pointsOf(finds), hints });
  }
  return changes;
}
