import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import type { PostOutcome } from './platform.ts';

export interface Retries {
  backoff: { retries: number; minTimeout: number; factor: number; maxTimeout: number };
  outcomeOf(error: unknown): PostOutcome;
  /** A public message must not appear twice, so it is sent again only if it certainly did not arrive. */
  isPublic?: boolean;
  reportFault(error: unknown): void;
}

/** Retries a request that sends a reply. Replies are not stored, so after a few quick attempts it throws. */
export const withRetries = <T>({ backoff, outcomeOf, isPublic, reportFault }: Retries, request: () => Promise<T>) =>
  pRetry(request, {
    ...backoff,
    async shouldRetry({ error, retriesConsumed }) {
      const outcome = outcomeOf(error);
      const askedMs = (outcome.kind === 'retry' && outcome.afterMs) || 0;
      const mayRepeat = outcome.kind === 'retry' || (outcome.kind === 'unknown' && !isPublic);
      if (!mayRepeat || askedMs > backoff.maxTimeout) return false;
      reportFault(error);
      // p-retry waits out its own backoff next, so wait here only for the rest of the time that the platform asked for.
      await sleep(Math.max(0, askedMs - backoff.minTimeout * backoff.factor ** retriesConsumed));
      return true;
    },
  });
