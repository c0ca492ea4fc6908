import { setImmediate } from 'node:timers/promises';

/** Long work, written as a generator that yields wherever it may be interrupted. */
type Work<T> = Generator<void, T>;

/** Work that goes `later` stands still while any that goes `first` is under way. */
export type Priority = 'first' | 'later';

const SLICE_MS = 1;

/** The last slice booked. All work queues here, so a turn of the event loop runs one slice however much is waiting. */
let lastSlice: Promise<void> = Promise.resolve();
let goingFirst = 0;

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
export async function finishGently<T>(work: Work<T>, turn: Priority = 'first'): Promise<T> {
  if (turn === 'first') goingFirst++;
  try {
    for (;;) {
      await nextSlice();
      if (turn === 'later' && goingFirst > 0) continue;
      const deadline = performance.now() + SLICE_MS;
      do {
        const step = work.next();
        if (step.done) return step.value;
      } while (performance.now() < deadline);
    }
  } finally {
    if (turn === 'first') goingFirst--;
  }
}
