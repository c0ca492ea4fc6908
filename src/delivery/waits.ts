// A command that has queued a post waits here, so that its reply can say whether the post was sent.
import { POST_WAIT_MS, type PostOutcome } from '../rules/posts.ts';
import type { RoundStart } from '../rules/rounds.ts';
import type { DeliveryDependencies } from './dependencies.ts';

export function createWaits({ timetable, platform, monitor }: DeliveryDependencies, sendDuePosts: () => void) {
  /** Maps the `check` function of each waiting command to the id of the puzzle whose post it is waiting for. */
  const waiting = new Map<() => void, number>();

  /** Calls `read` now, at each `wake`, and when the time is up, until it returns an outcome. */
  function waitFor<T>(puzzleId: number, read: (isOutOfTime: boolean) => Promise<T | undefined>): Promise<T> {
    let stopWaiting = () => {};
    return new Promise<T>((resolve, reject) => {
      const check = (isOutOfTime = false) => read(isOutOfTime).then((outcome) => outcome && resolve(outcome), reject);
      const timer = setTimeout(check, POST_WAIT_MS, true);
      waiting.set(check, puzzleId);
      stopWaiting = () => {
        clearTimeout(timer);
        waiting.delete(check);
      };
      sendDuePosts();
      void check();
    }).finally(() => stopWaiting());
  }

  async function waitForDaily(channelId: number): Promise<PostOutcome> {
    const { id } = await timetable.openDaily(channelId);
    return waitFor<PostOutcome>(id, async (isOutOfTime) => {
      const outcome = await timetable.dailyOutcome(channelId, id);
      return outcome ?? (isOutOfTime ? { kind: 'retry' } : undefined);
    });
  }

  const waitForRound = (id: number) => waitFor(id, (isOutOfTime) => timetable.roundStart(id, isOutOfTime));

  /** The command's own change is already committed, so a fault here must not make its reply say that it failed. */
  function reportAndReturn<T>(error: unknown, outcome: T): T {
    monitor.failed(platform.name, 'delivery', error);
    return outcome;
  }

  return {
    awaitPost: (channelId: number) =>
      waitForDaily(channelId).catch((error) => reportAndReturn<PostOutcome>(error, { kind: 'retry' })),

    awaitRound: (id: number) => waitForRound(id).catch((error) => reportAndReturn<RoundStart>(error, 'unconfirmed')),

    /** Wakes the commands that are waiting for one puzzle's post, or all of them. */
    wake(puzzleId?: number): void {
      for (const [check, id] of waiting) if (id === (puzzleId ?? id)) check();
    },
  };
}
