// PostgreSQL behind a delaying proxy, as any managed database is.

import { setTimeout as sleep } from 'node:timers/promises';
import { POSTGRES } from '../test/support/postgres.ts';
import { startProxy } from '../test/support/proxy.ts';
import { seedChannels, seedCrowd, withGame } from '../test/support/seed.ts';
import { atRate, createCrowd, crowdInOneChannel, flood, IN_FLIGHT, openChannels } from './crowd.ts';
import { seedTeams } from './past.ts';
import { CHANGEOVER, MID_MORNING, type Rig, withRig } from './rig.ts';
import { costRow, figure, median, percentile, type Row } from './row.ts';

export const ROUND_TRIP_MS = 3;
const ROUNDS = 5;
const RUSH = { perSecond: 300, seconds: 20 };
const PLAYERS = 5000;
const LEAD_MS = 5000;
const HANG_MS = 120_000;

type Relay = Awaited<ReturnType<typeof startProxy>>;

export async function* distanceRows(): AsyncGenerator<Row> {
  if (!POSTGRES) return;
  for (const measure of [roundTrips, oneChannel, neighbour, closing]) {
    yield await withRig('Discord', 'PostgreSQL', (rig) => withRelay(rig, (proxy) => measure(rig, proxy)));
  }
}

/** Lends `work` a delaying relay to the rig's PostgreSQL database. */
export async function withRelay<T>(rig: Rig, work: (proxy: Relay) => Promise<T>): Promise<T> {
  // With no TLS, so that the relay sees the round trips of the queries alone.
  const proxy = await startProxy(`${rig.url}?sslmode=disable`, ROUND_TRIP_MS);
  return work(proxy).finally(proxy.stop);
}

/** The median leaves out each player's first guess, and those that overlap the delivery loop's polling. */
async function roundTrips(rig: Rig, proxy: Relay): Promise<Row> {
  const channelKeys = await openChannels(rig, 1);
  for (const channelKey of channelKeys)
    await withGame(
      rig.url,
      () => MID_MORNING,
      (game) => seedTeams(game, channelKey),
    );
  const guess = createCrowd(rig, channelKeys);
  await rig.start(MID_MORNING, proxy.url);
  const counts = [];
  while (counts.length < 100) {
    const before = proxy.requests.length;
    await guess();
    counts.push(proxy.requests.length - before);
  }
  return costRow(
    "Round trips to PostgreSQL for a returning player's scoring guess, in a channel with teams",
    median(counts),
    5,
    1,
    figure,
  );
}

async function oneChannel(rig: Rig, proxy: Relay): Promise<Row> {
  const guess = await crowdInOneChannel(rig);
  await rig.start(MID_MORNING, proxy.url);
  await flood(guess, 2000);
  const [together, alone]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    together.push(await flood(guess, 1500));
    alone.push(await flood(guess, 100, 1));
  }
  const ratio = median(together) / median(alone);
  return {
    work: `Guesses a second in one channel, 3 ms away: ${IN_FLIGHT} in flight against one`,
    measured: figure(median(together)),
    baseline: figure(median(alone)),
    ratio: `${figure(ratio)}×`,
    goal: 'at least 10×',
    met: ratio >= 10,
  };
}

/** Any guess that is not answered with its score, in the first response, ends the run. */
async function neighbour(rig: Rig, proxy: Relay): Promise<Row> {
  const [busy, quiet] = [await crowdInOneChannel(rig), createCrowd(rig, await openChannels(rig, 1))];
  await rig.start(MID_MORNING, proxy.url);
  const [, latencies] = await Promise.all([
    atRate(busy, RUSH.perSecond, RUSH.seconds),
    atRate(quiet, 20, RUSH.seconds),
  ]);
  const work = `Another server's 99th percentile while one channel, 3 ms away, gets ${RUSH.perSecond} guesses a second`;
  return costRow(work, percentile(latencies, 99), 500, 1);
}

async function closing(rig: Rig, proxy: Relay): Promise<Row> {
  const channelKey = rig.addChannelKey();
  const yesterday = () => CHANGEOVER - 3_600_000;
  await seedChannels(rig.url, yesterday, [channelKey], true);
  await withGame(rig.url, yesterday, (game) =>
    seedCrowd(game, channelKey, PLAYERS, 20).then(() => seedTeams(game, channelKey)),
  );
  const close = performance.now() + LEAD_MS;
  await rig.start(CHANGEOVER - LEAD_MS, proxy.url);
  while (rig.countPosts(channelKey) === 0) {
    if (performance.now() > close + HANG_MS) throw new Error('There was no post');
    await sleep(20);
  }
  return costRow(
    'From the close of a 5,000-player puzzle in eight teams to its post, 3 ms away',
    performance.now() - close,
    15_000,
    1,
  );
}
