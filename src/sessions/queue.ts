// Calls wait for each other here, in the process, so that none holds a database connection while it waits.
// `createQueue` batches one busy channel's calls, in order. `batchQueries` combines the queries of many channels.
import { CommitInDoubt } from '../store/db/db.ts';
import type { Core } from './dependencies.ts';
import { Refusal } from './seats/calls.ts';

export const LONGEST_QUEUE = 2000;
/** A batch is kept small enough that processing it holds up no other channel. */
const LARGEST_BATCH = 200;
/** The longest that a combined batch collects jobs while it waits for the running batch to finish. */
const LONGEST_COLLECTING_MS = 25;

/** Processes several jobs together, and returns each job's result. */
type Work<Job, Result> = (jobs: Job[]) => Promise<Map<Job, Result>>;

interface QueuedJob<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Returns a function that queues a job. Jobs with the same key run one batch at a time, and the jobs that arrive
 * meanwhile form the next batch. So a crowd uses one connection, and the larger it is, the less each job costs.
 */
export function createQueue<Key, Job extends object, Result>(
  work: (key: Key, jobs: Job[]) => Promise<Map<Job, Result>>,
  { longest = LONGEST_QUEUE, largestBatch = LARGEST_BATCH } = {},
) {
  const queues = new Map<string, QueuedJob<Job, Result>[]>();

  async function drain(name: string, key: Key, queue: QueuedJob<Job, Result>[]): Promise<void> {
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
      // Start after the promises that are now resolving, so that calls that were seated together share a batch.
      process.nextTick(drain, name, key, queue);
    });
}

/** Creates a queue in which `work` runs once for each batch, and all the callers in that batch get its result. */
export function createSharedResultQueue<Key, Result>(work: (key: Key) => Promise<Result>) {
  const enqueue = createQueue(async (key: Key, callers: object[]) => {
    const result = await work(key);
    return new Map(callers.map((caller) => [caller, result]));
  });
  return (key: Key) => enqueue(key, {});
}

interface CombinedBatch<Job, Result> {
  jobs: Job[];
  start(): void;
  results: Promise<Map<Job, Result>>;
}

/** Waits for two passes of the event loop, since under load one pass collects too few calls to share a commit. */
const runSoon = (start: () => void) => setImmediate(() => setImmediate(start));

/**
 * Wraps `work` so that requests that arrive together from different channels go in one SQL statement, which costs much
 * the same for twenty channels as for one. If the combined batch fails, each request is retried alone, so that only the
 * request at fault fails.
 */
export function batchQueries<Job, Result>(work: Work<Job, Result>, reportFault: Core['reportFault']) {
  let next: CombinedBatch<Job, Result> | undefined;
  let running = 0;

  /** Creates an empty batch. It starts soon or, if a batch is running, when that ends or the collecting time is up. */
  function createBatch(): CombinedBatch<Job, Result> {
    const jobs: Job[] = [];
    let start = () => {};
    const ready = new Promise<void>((resolve) => {
      start = resolve;
    });
    if (running === 0) runSoon(start);
    else setTimeout(start, LONGEST_COLLECTING_MS);
    return { jobs, start, results: ready.then(() => runBatch(jobs)) };
  }

  async function runBatch(jobs: Job[]): Promise<Map<Job, Result>> {
    if (next?.jobs === jobs) next = undefined;
    running++;
    try {
      return await work(jobs);
    } finally {
      running--;
      if (next) runSoon(next.start);
    }
  }

  return async (request: Job[]): Promise<Map<Job, Result>> => {
    if (!next || next.jobs.length >= LARGEST_BATCH) next = createBatch();
    const combined = next;
    combined.jobs.push(...request);
    try {
      return await combined.results;
    } catch (error) {
      const wasAlone = combined.jobs.length === request.length;
      if (wasAlone || error instanceof CommitInDoubt) throw error;
      // Only the batch's first request calls `reportFault`, so that the fault is logged once.
      if (combined.jobs[0] === request[0]) reportFault('shared-trip', error);
      return work(request);
    }
  };
}
