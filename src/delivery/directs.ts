// The pace of direct messages. Discord may block a bot that opens many at once, or keeps trying when told to wait.
import type { Job } from '../sessions/index.ts';
import type { DeliveryDependencies } from './dependencies.ts';
import type { Deliver } from './send.ts';

/** The least time between opening one person's direct messages and the next person's. Discord publishes no limit. */
const OPENING_GAP_MS = 2000;

/** Returns the source of work for one lane, so that direct messages go one at a time. */
export function pacedDirects(deps: DeliveryDependencies, deliver: Deliver): () => Promise<Job | undefined> {
  const { outbox, platform, now } = deps;
  const [rest, openingGap] = [createPause(now), createPause(now)];

  return async () => {
    const post = rest.isOn() ? undefined : await outbox.claimDirect(!openingGap.isOn());
    if (!post) return undefined;
    return async () => {
      const outcome = await deliver(post);
      // Slack opens nothing, and limits each workspace by itself.
      if (!platform.openDirect) return;
      if (!post.directChannel && outcome?.kind !== 'dropped') openingGap.begin(OPENING_GAP_MS);
      if (outcome?.kind === 'retry' && outcome.afterMs) rest.begin(outcome.afterMs);
    };
  };
}

/** A pause ends early if the clock goes back. */
function createPause(now: () => number) {
  let [from, until] = [0, 0];
  return {
    begin(ms: number) {
      from = now();
      until = from + ms;
    },
    isOn: () => from <= now() && now() < until,
  };
}
