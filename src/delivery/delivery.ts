import { isSettledWithin } from '../chat/deadline.ts';
import type { Job } from '../sessions/index.ts';
import type { DeliveryDependencies } from './dependencies.ts';
import { pacedDirects } from './directs.ts';
import { createLanes } from './lanes.ts';
import { createSender } from './send.ts';
import { createWaits } from './waits.ts';

const POLL_MS = 500;
/** Enough to fill Discord's 50 requests a second when each takes half a second. */
const SENDING_LANES = 25;
const TIDY_EVERY_MS = 10 * 60_000;
/** How long `/remind` waits to learn whether its greeting was refused. After that, the player's next reply says so. */
const GREETING_MS = 1500;

export type Delivery = ReturnType<typeof createDelivery>;

/** One platform's timed work. All of it is found in the database, so any process can take over from any other. */
export function createDelivery(deps: DeliveryDependencies) {
  const { now, timetable, outbox, platform, monitor } = deps;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;
  let hasFollowedDefaults = false;
  let tidiedAt = Number.NEGATIVE_INFINITY;

  const deliver = createSender(deps);
  const report = (error: unknown) => monitor.failed(platform.name, 'delivery', error);
  const lanes = (most: number, next: () => Promise<Job | undefined>) =>
    createLanes(most, async () => (isStopped ? undefined : next()), report);

  const starting = lanes(1, async () => {
    if (hasFollowedDefaults) return undefined;
    return async () => {
      await timetable.followDefaults(platform.name);
      hasFollowedDefaults = true;
    };
  });
  const tidying = lanes(1, async () => {
    const time = now();
    const clockWentBack = time < tidiedAt;
    if (!clockWentBack && time - tidiedAt < TIDY_EVERY_MS) return undefined;
    return async () => {
      await timetable.tidy(platform.name);
      tidiedAt = time;
    };
  });
  // Claimed work that fails is left to fall due again, so one channel's fault holds up no other.
  const working = timetable.dueWork.map((work) =>
    lanes(work.lanes, async () => {
      const job = await work.claim(platform.name);
      return job && (() => job().catch(report));
    }),
  );
  const sending = lanes(SENDING_LANES, async () => {
    const post = await outbox.claimPost();
    return post && (() => deliver(post).finally(() => wake(post.puzzleId)));
  });
  const sendingDirects = lanes(1, pacedDirects(deps, deliver));
  const checking = lanes(1, async () => {
    const space = platform.checkSpace && (await timetable.claimSpaceCheck(platform.name));
    return space && (async () => platform.checkSpace?.(space.externalId).catch(report));
  });
  const deleting = lanes(1, () => timetable.nextDeletion(platform.name));
  const all = [starting, tidying, ...working, sending, sendingDirects, checking, deleting];
  const idle = () => Promise.all(all.map((one) => one.idle()));
  const { wake, awaitPost, awaitRound } = createWaits(deps, sending.poll);

  return {
    /** Starts polling for due work. Resolves once the operator's defaults have been applied to the open puzzles. */
    async start() {
      timer = setInterval(() => {
        for (const one of all) if (!one.isResting()) one.poll();
        // Another process may have sent a post that a command here is waiting for, and cannot tell this one.
        wake();
      }, POLL_MS);
      starting.poll();
      await starting.idle();
    },

    /** Does everything that is due now. */
    async catchUp() {
      // Work that is under way holds locks, and a lane passes over whatever is locked.
      await idle();
      for (const one of all) {
        one.poll();
        await one.idle();
      }
      wake();
    },

    /** Deletes the data that is due for deletion, and does no other work. */
    async deleteWhatIsDue() {
      deleting.poll();
      await deleting.idle();
    },

    async awaitDirectMessages() {
      // A lane that is already looking for work may have looked before the greeting was queued.
      await isSettledWithin(GREETING_MS, sendingDirects.idle().then(sendingDirects.poll).then(sendingDirects.idle));
    },

    awaitPost,
    awaitRound,

    /** Claims no more work, and finishes the jobs in flight. */
    async stop() {
      isStopped = true;
      clearInterval(timer);
      await idle();
    },
  };
}
