import type { Job } from '../sessions/index.ts';

const REST_AFTER_FAULT_MS = 5000;

/** Runs jobs up to `most` at a time, widening while `next` has work and narrowing when it has none. */
export function createLanes(most: number, next: () => Promise<Job | undefined>, fail: (error: unknown) => void) {
  const running = new Set<Promise<void>>();
  let restUntil = 0;

  async function work(): Promise<void> {
    for (let job = await next(); job; job = await next()) {
      poll();
      await job();
    }
  }

  /** Starts one more lane looking for work, unless all are busy. */
  function poll(): void {
    if (running.size >= most) return;
    const lane: Promise<void> = work()
      .catch((error) => {
        restUntil = performance.now() + REST_AFTER_FAULT_MS;
        fail(error);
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
