// Runs long computations in short slices, so that they do not block the event loop.
import { setImmediate } from 'node:timers/promises';

/** Long work, written as a generator that yields wherever it may be interrupted. */
type Work<T> = Generator<void, T>;

/** Work with priority `later` pauses while any work with priority `first` is running. */
export type Priority = 'first' | 'later';

const SLICE_MS = 1;

/** The end of the queue of slices. All work shares the queue, so each pass of the event loop runs only one slice. */
let lastSlice: Promise<void> = Promise.resolve();
let firstPriorityJobs = 0;

export function finish<T>(work: Work<T>): T {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Resolves in a pass of the event loop in which no other slice runs. */
export function nextSlice(): Promise<void> {
  lastSlice = lastSlice.then(() => setImmediate());
  return lastSlice;
}

export async function finishGently<T>(work: Work<T>, priority: Priority = 'first'): Promise<T> {
  if (priority === 'first') firstPriorityJobs++;
  try {
    for (;;) {
      await nextSlice();
      if (priority === 'later' && firstPriorityJobs > 0) continue;
      const deadline = performance.now() + SLICE_MS;
      do {
        const step = work.next();
        if (step.done) return step.value;
      } while (performance.now() < deadline);
    }
  } finally {
    if (priority === 'first') firstPriorityJobs--;
  }
}
