import { Refusal } from './calls.ts';

export const LONGEST_QUEUE = 2000;
/** Small enough that working through one holds up no other channel. */
const LARGEST_BATCH = 200;

interface Waiting<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Jobs with the same key run one batch at a time, and whatever arrives meanwhile is the next batch. So a crowd gets
 * cheaper by the head, and uses one connection however large it is. `work` returns each job's result.
 */
export function createQueue<Key, Job extends object, Result>(
  work: (key: Key, jobs: Job[]) => Promise<Map<Job, Result>>,
) {
  const queues = new Map<string, Waiting<Job, Result>[]>();

  async function drain(name: string, key: Key, queue: Waiting<Job, Result>[]): Promise<void> {
    while (queue.length > 0) {
      const batch = queue.splice(0, LARGEST_BATCH);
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
      if (queue.length >= LONGEST_QUEUE) throw new Refusal({ kind: 'busy' });
      queue.push({ job, resolve, reject });
      if (queues.has(name)) return;
      queues.set(name, queue);
      void drain(name, key, queue);
    });
}

/** A queue for callers who all want the same thing. Those in a batch share one answer. */
export function createSharedQueue<Key, Result>(work: (key: Key) => Promise<Result>): (key: Key) => Promise<Result> {
  const enqueue = createQueue(async (key: Key, callers: object[]) => {
    const result = await work(key);
    return new Map(callers.map((caller) => [caller, result]));
  });
  return (key) => enqueue(key, {});
}
