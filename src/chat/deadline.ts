import pTimeout from 'p-timeout';

/** Rejects if `work` takes longer than `ms`. The work is not cancelled, so use this only where its end does not matter. */
export const within = <T>(ms: number, work: Promise<T>): Promise<T> =>
  pTimeout(work, { milliseconds: ms, message: `No answer within ${ms} ms` });

/** Waits up to `ms`, and never rejects. Every guess comes here, so it avoids p-timeout, which builds an Error at each call. */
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
