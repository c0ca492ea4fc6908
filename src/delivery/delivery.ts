import type { Services } from '../chat/command.ts';
import { isSettledWithin } from '../chat/deadline.ts';
import {
  claimOpening,
  claimPost,
  claimReminder,
  claimSettling,
  claimSpaceCheck,
  type DeliveryParts,
} from './claims.ts';
import { pacedDirects } from './directs.ts';
import { createLanes, type Job } from './lanes.ts';
import { deliver } from './send.ts';
import { createWaits } from './waits.ts';

const POLL_MS = 500;
/** Enough to fill Discord's 50 requests a second when each takes half a second. */
const SENDING_LANES = 25;
const OPENING_LANES = 4;
const SETTLING_LANES = 2;
const REMINDING_LANES = 2;
const TIDY_EVERY_MS = 10 * 60_000;
/** How long `/remind` waits to learn whether its greeting was refused. After that, the player's next reply says so. */
const GREETING_MS = 1500;

export interface Delivery extends Pick<Services, 'awaitPost' | 'awaitRound' | 'awaitDirectMessages'> {
  /** Keeps doing whatever falls due. Resolves once the open puzzles follow the operator's defaults. */
  start(): Promise<void>;
  /** Does everything that is due now. */
  catchUp(): Promise<void>;
  /** Deletes the data that is due to go, and does nothing else. */
  deleteWhatIsDue(): Promise<void>;
  /** Takes no more work, and finishes what it has. */
  stop(): Promise<void>;
}

/** One platform's timed work. All of it is found in the database, so any process can take over from any other. */
export function createDelivery(parts: DeliveryParts): Delivery {
  const { now, timetable, platform, monitor } = parts;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;
  let hasFollowedDefaults = false;
  let tidiedAt = Number.NEGATIVE_INFINITY;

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
  const opening = lanes(OPENING_LANES, async () => {
    const channel = await claimOpening(parts);
    return channel && (() => timetable.openDaily(channel.id).catch(report));
  });
  const settling = lanes(SETTLING_LANES, async () => {
    const puzzle = await claimSettling(parts);
    return puzzle && (() => timetable.settle(puzzle.channelId).catch(report));
  });
  const reminding = lanes(REMINDING_LANES, async () => {
    const key = await claimReminder(parts);
    return key && (() => timetable.remind(key).catch(report));
  });
  const sending = lanes(SENDING_LANES, async () => {
    const post = await claimPost(parts);
    return post && (() => deliver(parts, post));
  });
  const sendingDirects = lanes(1, pacedDirects(parts));
  const checking = lanes(1, async () => {
    const space = platform.checkSpace && (await claimSpaceCheck(parts));
    return space && (async () => platform.checkSpace?.(space.externalId).catch(report));
  });
  const deleting = lanes(1, () => timetable.nextDeletion(platform.name));
  const all = [starting, tidying, opening, settling, reminding, sending, sendingDirects, checking, deleting];
  const idle = () => Promise.all(all.map((one) => one.idle()));

  return {
    async start() {
      timer = setInterval(() => {
        for (const one of all) if (!one.isResting()) one.poll();
      }, POLL_MS);
      starting.poll();
      await starting.idle();
    },

    async catchUp() {
      // Work that is under way holds locks, and a lane passes over whatever is locked.
      await idle();
      for (const one of all) {
        one.poll();
        await one.idle();
      }
    },

    async deleteWhatIsDue() {
      deleting.poll();
      await deleting.idle();
    },

    async awaitDirectMessages() {
      // A lane that is already looking for work may have looked before the greeting was queued.
      await isSettledWithin(GREETING_MS, sendingDirects.idle().then(sendingDirects.poll).then(sendingDirects.idle));
    },

    ...createWaits(parts, sending.poll),

    async stop() {
      isStopped = true;
      clearInterval(timer);
      await idle();
    },
  };
}
