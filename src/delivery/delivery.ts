import { isSettledWithin } from '../chat/deadline.ts';
import type { DeliveryDependencies } from './dependencies.ts';
import { pacedDirects } from './directs.ts';
import { createLanes, type NextJob } from './lanes.ts';
import { pacedLeavingChecks } from './leaving.ts';
import { createSender } from './send.ts';
import { createWaits } from './waits.ts';

const POLL_MS = 500;
/** This many lanes can use all of Discord's 50 requests a second, when each request takes half a second. */
const SENDING_LANES = 25;
const TIDY_EVERY_MS = 10 * 60_000;
/** How long a command waits to learn whether the direct message that it has just queued was refused. */
const DIRECT_MESSAGE_WAIT_MS = 1500;

export type Delivery = ReturnType<typeof createDelivery>;

/** Runs one platform's scheduled work. All of it is stored, so any process can take over from any other. */
export function createDelivery(deps: DeliveryDependencies) {
  const { now, timetable, outbox, platform, monitor } = deps;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;
  let hasFollowedDefaults = false;
  let tidiedAt = Number.NEGATIVE_INFINITY;

  const deliver = createSender(deps);
  const reportFault = (error: unknown) => monitor.failed(platform.name, 'delivery', error);
  const createPool = (most: number, nextJob: NextJob) =>
    createLanes(most, async () => (isStopped ? undefined : nextJob()), reportFault);

  const starting = createPool(1, async () => {
    if (hasFollowedDefaults) return undefined;
    return async () => {
      await timetable.followDefaults(platform.name);
      hasFollowedDefaults = true;
    };
  });
  const tidying = createPool(1, async () => {
    const time = now();
    const clockWentBack = time < tidiedAt;
    if (!clockWentBack && time - tidiedAt < TIDY_EVERY_MS) return undefined;
    return async () => {
      await timetable.tidy(platform.name);
      tidiedAt = time;
    };
  });
  // A failed job is only logged, and falls due again later, so one channel's fault delays no other channel.
  const working = timetable.dueWork.map((work) =>
    createPool(work.lanes, async () => {
      const job = await work.claim(platform.name);
      return job && (() => job().catch(reportFault));
    }),
  );
  const sending = createPool(SENDING_LANES, async () => {
    const post = await outbox.claimPost();
    return post && (() => deliver(post).finally(() => wake(post.puzzleId)));
  });
  const sendingDirects = createPool(1, pacedDirects(deps, deliver));
  const checking = createPool(1, async () => {
    const space = platform.checkSpace && (await timetable.claimSpaceCheck(platform.name));
    return space && (async () => platform.checkSpace?.(space.externalId).catch(reportFault));
  });
  const checkingPlayers = createPool(1, pacedLeavingChecks(deps));
  const deleting = createPool(1, () => timetable.nextDeletion(platform.name));
  const pools = [starting, tidying, ...working, sending, sendingDirects, checking, checkingPlayers, deleting];
  const idle = () => Promise.all(pools.map((pool) => pool.idle()));
  const { wake, awaitPost, awaitRound } = createWaits(deps, sending.poll);

  return {
    /** Starts polling for due work. Resolves once the operator's defaults have been applied to the open puzzles. */
    async start() {
      timer = setInterval(() => {
        for (const pool of pools) if (!pool.isResting()) pool.poll();
        // Check on the waiting commands: another process may have sent their post, and cannot signal this process.
        wake();
      }, POLL_MS);
      starting.poll();
      await starting.idle();
    },

    /** Does everything that is due now. */
    async catchUp() {
      // Jobs in flight hold locks, and a lane skips locked rows, so let those jobs finish first.
      await idle();
      for (const pool of pools) {
        pool.poll();
        await pool.idle();
      }
      wake();
    },

    /** Deletes the data that is due for deletion, and does no other work. */
    async deleteWhatIsDue() {
      deleting.poll();
      await deleting.idle();
    },

    async awaitDirectMessages() {
      // A running lane may have looked before the message was queued, so let it finish and then poll again.
      const { idle, poll } = sendingDirects;
      await isSettledWithin(DIRECT_MESSAGE_WAIT_MS, idle().then(poll).then(idle));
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
