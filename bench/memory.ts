import { createCrowd, flood, openChannels } from './crowd.ts';
import { PLATFORMS, type PlatformName } from './drivers.ts';
import { residentMemory, withRig } from './rig.ts';
import { costRow, megabytes, type Row } from './row.ts';

const GUESSES_A_CHANNEL = 50;

export async function* memoryRows(): AsyncGenerator<Row> {
  for (const platform of PLATFORMS) {
    const [small, large] = [await memoryAfter(platform, 1000), await memoryAfter(platform, 10_000)];
    yield costRow(`Memory after 500,000 guesses over 10,000 channels: ${platform}`, large, small, 1.25, megabytes);
  }
}

const memoryAfter = (platform: PlatformName, channels: number): Promise<number> =>
  withRig(platform, 'SQLite', async (rig) => {
    const guess = createCrowd(rig, await openChannels(rig, channels));
    const bot = await rig.start();
    await flood(guess, channels * GUESSES_A_CHANNEL);
    return residentMemory(bot);
  });
