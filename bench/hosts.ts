import { setTimeout as sleep } from 'node:timers/promises';
import type { ChannelKey } from '../src/rules/channel.ts';
import { atRate, createCrowd, openChannels } from './crowd.ts';
import { playerId } from './drivers.ts';
import { PLAYERS, seedHistory, seedSideBoards } from './past.ts';
import { DIALECTS, type Dialect, type Rig, withRig } from './rig.ts';
import { costRow, median, type Row } from './row.ts';

const REPORTS = 21;
const CHEATS = 10;
const GUESSES_A_SECOND = 50;

export async function* hostRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS) {
    yield* await withRig('Discord', dialect, (full) =>
      withRig('Discord', dialect, async (plain) => {
        const [old, young] = [full.addChannelKey(), plain.addChannelKey()];
        await seedHistory(full.url, old, 1000);
        await seedSideBoards(full.url, old);
        await seedHistory(plain.url, young, 100);
        await seedSideBoards(plain.url, young);
        const guess = createCrowd(full, await openChannels(full, 1));
        await Promise.all([full.start(), plain.start()]);

        const [measured, baseline]: [number[], number[]] = [[], []];
        for (let nth = 0; nth < REPORTS; nth++) {
          measured.push(await timed(full, old, 'report', {}, `${PLAYERS} players`));
          baseline.push(await timed(plain, young, 'report', {}, `${PLAYERS} players`));
        }
        const report = costRow(`\`report\` after 1,000 days: ${dialect}`, median(measured), median(baseline), 1.5);
        return [report, ...(await exclusionRows(full, old, guess, dialect))];
      }),
    );
  }
}

/** Excludes some players one after another and then restores them, while another server plays. */
async function exclusionRows(
  rig: Rig,
  channelKey: ChannelKey,
  guess: () => Promise<number>,
  dialect: Dialect,
): Promise<Row[]> {
  const cheats = Array.from({ length: CHEATS }, (_, nth) => playerId(nth));
  const changes = [
    ...cheats.map((player) => () => timed(rig, channelKey, 'exclude', { player }, 'is out of')),
    ...cheats.map((restore) => () => timed(rig, channelKey, 'exclude', { restore }, 'is back in')),
  ];
  const [times, latencies]: [number[], number[]] = [[], []];
  for (const change of changes) {
    const [ms, guesses] = await Promise.all([sleep(100).then(change), atRate(guess, GUESSES_A_SECOND, 2)]);
    times.push(ms);
    latencies.push(...guesses);
  }
  return [
    costRow(`The slowest \`exclude\` or restore after 1,000 days: ${dialect}`, Math.max(...times), 2000, 1),
    costRow(`Another server's slowest guess meanwhile: ${dialect}`, Math.max(...latencies), 3000, 1),
  ];
}

async function timed(rig: Rig, channelKey: ChannelKey, command: string, options: Record<string, string>, says: string) {
  const answer = await rig.run?.(channelKey, command, options);
  if (!answer?.text.includes(says)) throw new Error(`/${command} answered: ${answer?.text}`);
  return answer.ms;
}
