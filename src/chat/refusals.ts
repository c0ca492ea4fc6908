import type { Messages } from '../messages/index.ts';
import { CommitInDoubt, Refusal } from '../sessions/index.ts';
import type { Monitor } from './monitor.ts';

/** Tells the monitor of a failed call, unless it was an ordinary refusal that the operator need not fix. */
export function reportFailedCall(monitor: Monitor, platform: string, stage: string, error: unknown): void {
  if (!(error instanceof Refusal)) monitor.failed(platform, stage, error);
  else if (error.reason.kind === 'busy') monitor.failed(platform, 'busy', 'A queue is full, so a call was refused');
}

/** Returns the sentence for a caller whose call to the session manager was rejected. */
export function refusalFor({ refusals, game }: Messages, error: unknown): string {
  if (!(error instanceof Refusal)) return error instanceof CommitInDoubt ? refusals.inDoubt : refusals.tryAgain;
  const { reason } = error;
  switch (reason.kind) {
    case 'closed':
      return refusals.closed(reason.puzzle, reason.number);
    case 'not-past':
      return refusals.notPast(reason.asked, reason.today);
    case 'over-limit':
      return refusals.overLimit(reason.limit, reason.waitMs);
    case 'no-such-puzzle':
      return refusals.noSuchPuzzle;
    case 'dead-link':
      return refusals.deadLink;
    case 'game-off':
      return game.isOff;
    case 'busy':
      return refusals.busy;
    case 'duplicate':
      return refusals.duplicate;
  }
}
