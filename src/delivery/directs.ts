// Paces direct messages. Discord may block a bot that opens many direct channels at once, or ignores a rate limit.
import type { DeliveryDependencies } from './dependencies.ts';
import type { NextJob } from './lanes.ts';
import { createPause } from './pause.ts';
import type { Deliver } from './send.ts';

/** The minimum time between opening two direct channels. Discord publishes no limit. */
const OPENING_GAP_MS = 2000;

/** Returns the source of jobs for a single lane, so that direct messages are sent one at a time. */
export function pacedDirects(deps: DeliveryDependencies, deliver: Deliver): NextJob {
  const { outbox, platform, now } = deps;
  const [rateLimit, openingGap] = [createPause(now), createPause(now)];

  return async () => {
    const post = rateLimit.isOn() ? undefined : await outbox.claimDirect(!openingGap.isOn());
    if (!post) return undefined;
    return async () => {
      const outcome = await deliver(post);
      // Slack needs no pacing: it has no direct channel to open, and it rate-limits each workspace separately.
      if (!platform.openDirect) return;
      if (!post.directChannel && outcome?.kind !== 'dropped') openingGap.begin(OPENING_GAP_MS);
      if (outcome?.kind === 'retry' && outcome.afterMs) rateLimit.begin(outcome.afterMs);
    };
  };
}
