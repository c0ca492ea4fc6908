import { setTimeout as sleep } from 'node:timers/promises';
import type { PostOutcome } from './platform.ts';

export interface Retries {
  waitsMs: number[];
  outcomeOf(error: unknown): PostOutcome;
  /** It would show twice if it did arrive, so it is repeated only when it certainly did not. */
  isPublic?: boolean;
  report(error: unknown): void;
}

/** Sends part of a reply. Nothing stores a reply, so the tries are few and soon, and then the last error is thrown. */
export async function withRetries<T>(retries: Retries, request: () => Promise<T>): Promise<T> {
  const { waitsMs, outcomeOf, isPublic, report } = retries;
  for (const waitMs of waitsMs) {
    try {
      return await request();
    } catch (error) {
      const outcome = outcomeOf(error);
      const askedMs = (outcome.kind === 'retry' && outcome.afterMs) || 0;
      const mayRepeat = outcome.kind === 'retry' || (outcome.kind === 'unknown' && !isPublic);
      if (!mayRepeat || askedMs > Math.max(...waitsMs)) throw error;
      report(error);
      await sleep(Math.max(waitMs, askedMs));
    }
  }
  return request();
}
