import { setTimeout as sleep } from 'node:timers/promises';
import { TARGET_MEMORY } from '../src/engine/designer/rules.ts';
import type { ChannelKey } from '../src/rules/channel.ts';
import { GRACE_MS } from '../src/rules/puzzle.ts';
import { createCrowd, openChannels } from './crowd.ts';
import { designHistory, seedDesignedPast } from './designed-past.ts';
import { DISCORD_REQUESTS_A_SECOND, PLATFORMS } from './drivers.ts';
import { CHANGEOVER, type Rig, withRig } from './rig.ts';
import { costRow, figure, percentile, type Row } from './row.ts';

const MANY_CHANNELS = 5000;
const HISTORIES = 40;
const DAY = 86_400_000;
const GUESS_GOAL_MS = 250;
const GUESS_GAP_MS = 20;
/** Time to connect and hear of every server before the changeover. */
const LEAD_MS = 8000;
/** Time to design every channel's board too, as a bot that is already running does before its changeover. */
const DESIGNING_LEAD_MS = 75_000;
/** How long to watch for a doubled post after the last channel has its post. */
const WATCH_MS = 5000;
const HANG_MS = 600_000;

export async function* changeoverRows(): AsyncGenerator<Row> {
  for (const platform of PLATFORMS) {
    const { lastPostMs } = await withRig(platform, 'SQLite', (rig) => changeOver(rig, 300));
    yield costRow(`From the changeover to the last of 300 posts: ${platform}`, lastPostMs, 15_000, 1);
  }
  const { lastPostMs, latencies } = await withRig('Discord', 'SQLite', (rig) =>
    changeOver(rig, MANY_CHANNELS, { seed: seedDesignedMonth, leadMs: DESIGNING_LEAD_MS }),
  );
  const dictated = (1000 * MANY_CHANNELS) / DISCORD_REQUESTS_A_SECOND;
  const work = `Posting to ${figure(MANY_CHANNELS)} channels with a month of dailies, once results are final`;
  yield costRow(work, lastPostMs - GRACE_MS, dictated, 1.25);
  yield costRow('Guess latency meanwhile, 99th percentile', percentile(latencies, 99), GUESS_GOAL_MS, 1);
}

/** Seeds through the rig, so that an earlier build can be measured too. */
const seedFirstDay = (rig: Rig, due: ChannelKey[]) =>
  rig.seedChannels(rig.url, () => CHANGEOVER - 3_600_000, due, true);

/** With a full memory of recent targets to avoid, the designer does its everyday work. */
async function seedDesignedMonth(rig: Rig, due: ChannelKey[]): Promise<void> {
  for (let history = 0; history < HISTORIES; history++) {
    const channelKeys = due.filter((_, index) => index % HISTORIES === history);
    await seedDesignedPast(rig.url, channelKeys, designHistory(TARGET_MEMORY, 'en', history), CHANGEOVER - DAY);
  }
}

/** Every channel designs a board and draws two pictures. Meanwhile other channels guess at a steady rate. */
export async function changeOver(
  rig: Rig,
  count: number,
  { leadMs = LEAD_MS, watchMs = WATCH_MS, seed = seedFirstDay } = {},
) {
  const due = Array.from({ length: count }, rig.addChannelKey);
  await seed(rig, due);
  const guess = createCrowd(rig, await openChannels(rig, 100));
  const changeover = performance.now() + leadMs;
  await rig.start(CHANGEOVER - leadMs);
  if (performance.now() > changeover) throw new Error('The bot was not ready before the changeover');
  await sleep(changeover - performance.now());

  const answers: Promise<number>[] = [];
  for (const waiting = [...due]; waiting.length > 0; await sleep(GUESS_GAP_MS)) {
    if (performance.now() > changeover + HANG_MS) throw new Error(`${waiting.length} channels got no post`);
    answers.push(guess());
    while (waiting[0] && rig.countPosts(waiting[0]) > 0) waiting.shift();
  }
  const lastPostMs = performance.now() - changeover;
  const latencies = await Promise.all(answers);
  await sleep(watchMs);
  if (due.some((channelKey) => rig.countPosts(channelKey) !== 1)) throw new Error('A channel got more than one post');
  return { lastPostMs, latencies };
}
