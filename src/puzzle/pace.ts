import { setImmediate } from 'node:timers/promises';

/** Long work, written as a generator that yields wherever it may be interrupted. */
type Work<T> = Generator<void, T>;

const SLICE_MS = 1;

/** The last slice booked. All work queues here, so a turn of the event loop runs one slice however much is waiting. */
let lastSlice: Promise<void> = Promise.resolve();

export function finish<T>(work: Work<T>): T {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Resolves on a turn of the event loop that no other slice of long work has. */
export function nextSlice(): Promise<void> {
  lastSlice = lastSlice.then(() => setImmediate());
  return lastSlice;
}

/** Finishes the work in short slices, between which the event loop turns. */
export async function finishGently<T>(work: Work<T>): Promise<T> {
  for (;;) {
    await nextSlice();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}
