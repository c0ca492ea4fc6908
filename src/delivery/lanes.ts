import type { Job } from '../sessions/index.ts';

const REST_AFTER_FAULT_MS = 5000;

export type NextJob = () => Promise<Job | undefined>;

/** A pool of up to `most` workers, called lanes. A lane that finds a job starts another lane. An idle lane ends. */
export function createLanes(most: number, nextJob: NextJob, reportFault: (error: unknown) => void) {
  const running = new Set<Promise<void>>();
  let restUntil = 0;

  async function runLane(): Promise<void> {
    for (let job = await nextJob(); job; job = await nextJob()) {
      poll();
      await job();
    }
  }

  /** Starts one more lane looking for work, unless all are busy. */
  function poll(): void {
    if (running.size >= most) return;
    const lane: Promise<void> = runLane()
      .catch((error) => {
        restUntil = performance.now() + REST_AFTER_FAULT_MS;
        reportFault(error);
      })
      .finally(() => running.delete(lane));
    running.add(lane);
  }

  return {
    poll,
    /** Whether a lane has just failed, as it does when the database is down, so that it is too soon to poll again. */
    isResting: () => performance.now() < restUntil,
    /** Resolves once every lane has run out of work. */
    async idle() {
      while (running.size > 0) await Promise.all(running);
    },
  };
}
