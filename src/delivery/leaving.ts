// Paces the questions to a platform about whether players have left, so that they use little of its rate limits.
import type { DeliveryDependencies } from './dependencies.ts';
import type { NextJob } from './lanes.ts';
import { createPause } from './pause.ts';

/** Slack allows about 100 such questions a minute in each workspace, and commands need some of those. */
const GAP_MS = 1000;

/** Returns the source of jobs for a single lane, so that the questions are asked one at a time. */
export function pacedLeavingChecks({ timetable, platform, monitor, now }: DeliveryDependencies): NextJob {
  const { name, presenceOf } = platform;
  const gap = createPause(now);

  return async () => {
    if (!presenceOf || gap.isOn()) return undefined;
    const check = await timetable.claimLeavingCheck(name, presenceOf);
    if (!check) return undefined;
    gap.begin(GAP_MS);
    return () => check().catch((error) => monitor.failed(name, 'leaving', error));
  };
}
