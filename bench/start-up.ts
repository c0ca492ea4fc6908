import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from '../test/support/child.ts';
import { openChannels } from './crowd.ts';
import { PLATFORMS } from './drivers.ts';
import { residentMemory, withRig } from './rig.ts';
import { costRow, median, megabytes, type Row } from './row.ts';

const ROUNDS = 7;
const IDLE_MS = 2000;
const GOALS = { ms: 1.5, bytes: 1.75 };

export async function* startUpRows(): AsyncGenerator<Row> {
  for (const platform of PLATFORMS) {
    const rounds = await withRig(platform, 'SQLite', async (rig) => {
      await openChannels(rig, 10);
      const all = [];
      while (all.length < ROUNDS) all.push({ real: await measure(rig.start), idle: await measure(rig.startDoNothing) });
      return all;
    });
    const medians = (cost: 'ms' | 'bytes') =>
      [median(rounds.map(({ real }) => real[cost])), median(rounds.map(({ idle }) => idle[cost]))] as const;
    yield costRow(`Start-up: ${platform}`, ...medians('ms'), GOALS.ms);
    yield costRow(`Memory when idle: ${platform}`, ...medians('bytes'), GOALS.bytes, megabytes);
  }
}

async function measure(start: () => Promise<Child>) {
  const before = performance.now();
  const child = await start();
  const ms = performance.now() - before;
  await sleep(IDLE_MS);
  const bytes = residentMemory(child);
  await child.kill();
  return { ms, bytes };
}
