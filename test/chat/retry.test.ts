import { expect, test } from 'vitest';
import type { PostOutcome } from '../../src/chat/platform.ts';
import { withRetries } from '../../src/chat/retry.ts';

const backoff = { retries: 2, minTimeout: 1, factor: 2, maxTimeout: 5 };

test.each<[string, PostOutcome, boolean, number]>([
  ['a public reply that certainly did not arrive', { kind: 'retry' }, true, 3],
  ['a private reply that may have arrived', { kind: 'unknown' }, false, 3],
  ['a public reply that may have arrived', { kind: 'unknown' }, true, 1],
  ['a reply that will never be taken', { kind: 'gone' }, false, 1],
  ['a reply that is asked to wait briefly', { kind: 'retry', afterMs: 5 }, false, 3],
  ['a reply that is asked to wait too long', { kind: 'retry', afterMs: 6 }, false, 1],
])('the tries of %s', async (_, outcome, isPublic, tries) => {
  const errors = Array.from({ length: 4 }, () => new TypeError('fetch failed'));
  const reported: unknown[] = [];
  let sent = 0;
  const retries = {
    backoff,
    isPublic,
    outcomeOf: () => outcome,
    reportFault: (error: unknown) => reported.push(error),
  };
  await expect(withRetries(retries, () => Promise.reject(errors[sent++]))).rejects.toBe(errors[tries - 1]);
  // The caller reports the last error.
  expect([sent, reported.length]).toEqual([tries, tries - 1]);
});
