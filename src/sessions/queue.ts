// Calls wait for each other here, in the process, and never on the database with a connection in hand.
// A queue makes one busy channel cheap, and keeps its calls in order. Shared trips make many quiet channels cheap.
import { CommitInDoubt } from '../store/db/db.ts';
import type { Core } from './dependencies.ts';
import { Refusal } from './seats/calls.ts';

export const LONGEST_QUEUE = 2000;
/** Small enough that working through one holds up no other channel. */
const LARGEST_BATCH = 200;
/** How long the next trip waits, gathering batches, for the one that is under way to return. */
const LONGEST_GATHERING_MS = 25;

/** Does some jobs at once, and gives each one's result. */
type Work<Job, Result> = (jobs: Job[]) => Promise<Map<Job, Result>>;

interface Waiting<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Jobs with the same key run one batch at a time, and whatever arrives meanwhile is the next batch. So a crowd gets
 * cheaper by the head, and uses one connection however large it is.
 */
export function createQueue<Key, Job extends object, Result>(
  work: (key: Key, jobs: Job[]) => Promise<Map<Job, Result>>,
  { longest = LONGEST_QUEUE, largestBatch = LARGEST_BATCH } = {},
) {
  const queues = new Map<string, Waiting<Job, Result>[]>();

  async function drain(name: string, key: Key, queue: Waiting<Job, Result>[]): Promise<void> {
    while (queue.length > 0) {
      const batch = queue.splice(0, largestBatch);
      const jobs = batch.map(({ job }) => job);
      try {
        const results = await work(key, jobs);
        for (const { job, resolve } of batch) resolve(results.get(job) as Result);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    queues.delete(name);
  }

  return (key: Key, job: Job): Promise<Result> =>
    new Promise((resolve, reject) => {
      const name = JSON.stringify(key);
      const queue = queues.get(name) ?? [];
      if (queue.length >= longest) throw new Refusal({ kind: 'busy' });
      queue.push({ job, resolve, reject });
      if (queues.has(name)) return;
      queues.set(name, queue);
      // After the promises that are resolving now, since calls that were seated together arrive together.
      process.nextTick(drain, name, key, queue);
    });
}

/** A queue for callers who all want the same thing. Those in a batch get one answer between them. */
export function createOneAnswerQueue<Key, Result>(work: (key: Key) => Promise<Result>): (key: Key) => Promise<Result> {
  const enqueue = createQueue(async (key: Key, callers: object[]) => {
    const result = await work(key);
    return new Map(callers.map((caller) => [caller, result]));
  });
  return (key) => enqueue(key, {});
}

interface Trip<Job, Result> {
  jobs: Job[];
  leave(): void;
  results: Promise<Map<Job, Result>>;
}

/** After two turns of the event loop, since under load one gathers too few calls to share a commit well. */
const soon = (leave: () => void) => setImmediate(() => setImmediate(leave));

/**
 * Lets batches from different queues share a trip to the database, since a statement costs much the same for twenty
 * channels as for one. If a shared trip fails, each batch is tried alone, so that only the one at fault fails.
 */
export function batchQueries<Job, Result>(work: Work<Job, Result>, report: Core['reportFault']): Work<Job, Result> {
  let next: Trip<Job, Result> | undefined;
  let underWay = 0;

  /** A trip leaves at once or, if another is under way, when that one is back. */
  function planTrip(): Trip<Job, Result> {
    const jobs: Job[] = [];
    let leave = () => {};
    const ready = new Promise<void>((resolve) => {
      leave = resolve;
    });
    if (underWay === 0) soon(leave);
    else setTimeout(leave, LONGEST_GATHERING_MS);
    return { jobs, leave, results: ready.then(() => runBatch(jobs)) };
  }

  async function runBatch(jobs: Job[]): Promise<Map<Job, Result>> {
    if (next?.jobs === jobs) next = undefined;
    underWay++;
    try {
      return await work(jobs);
    } finally {
      underWay--;
      if (next) soon(next.leave);
    }
  }

  return async (batch) => {
    if (!next || next.jobs.length >= LARGEST_BATCH) next = planTrip();
    const trip = next;
    trip.jobs.push(...batch);
    try {
      return await trip.results;
    } catch (error) {
      const wasAlone = trip.jobs.length === batch.length;
      if (wasAlone || error instanceof CommitInDoubt) throw error;
      // Once for the trip, and not for each of its batches.
      if (trip.jobs[0] === batch[0]) report('shared-trip', error);
      return work(batch);
    }
  };
}
