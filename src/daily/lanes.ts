export type Job = () => Promise<void>;

export interface Lanes {
  /** Looks for work, if a lane is free. */
  poll(): void;
  /** Resolves once every lane has found nothing more to do. */
  idle(): Promise<void>;
}

/** Runs jobs up to `most` at a time, widening while `next` has work and narrowing when it has none. */
export function createLanes(most: number, next: () => Promise<Job | undefined>, fail: (error: unknown) => void): Lanes {
  const running = new Set<Promise<void>>();

  async function work(): Promise<void> {
    for (let job = await next(); job; job = await next()) {
      poll();
      await job();
    }
  }

  function poll(): void {
    if (running.size >= most) return;
    const lane: Promise<void> = work()
      .catch(fail)
      .finally(() => running.delete(lane));
    running.add(lane);
  }

  return {
    poll,
    async idle() {
      while (running.size > 0) await Promise.all(running);
    },
  };
}
