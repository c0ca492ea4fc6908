import pTimeout from 'p-timeout';

/** Rejects if `work` takes longer than `ms`. The work is not cancelled, so it must be harmless if it ends later. */
export const within = <T>(ms: number, work: Promise<T>): Promise<T> =>
  pTimeout(work, { milliseconds: ms, message: `No answer within ${ms} ms` });

/** Waits up to `ms`, and never rejects. It runs for every guess, so it avoids p-timeout's cost of building an Error. */
export function isSettledWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const settled = () => {
      clearTimeout(timer);
      resolve(true);
    };
    work.then(settled, settled);
  });
}
