import type { Messages } from '../messages/index.ts';
import { CommitInDoubt, Refusal } from '../sessions/index.ts';

/** What to tell someone whose call to the session manager was rejected. */
export function whyNotDone({ refusals }: Messages, error: unknown): string {
  if (!(error instanceof Refusal)) return error instanceof CommitInDoubt ? refusals.inDoubt : refusals.tryAgain;
  const { reason } = error;
  switch (reason.kind) {
    case 'closed':
      return refusals.closed(reason.number);
    case 'over-limit':
      return refusals.overLimit(reason.limit, reason.waitMs);
    case 'no-such-puzzle':
      return refusals.noSuchPuzzle;
    case 'dead-link':
      return refusals.deadLink;
    case 'busy':
      return refusals.busy;
    case 'duplicate':
      return refusals.duplicate;
  }
}
