// How long a player waits for a board that has to be designed first.
import { LANGUAGES } from '../src/engine/words/languages.ts';
import type { ChannelKey } from '../src/rules/channel.ts';
import { BOARD_SIZES } from '../test/support/reference-rules.ts';
import { designHistory, type History, seedDesignedPast } from './designed-past.ts';
import { PLATFORMS, playerId } from './drivers.ts';
import { CHANGEOVER, type Rig, withRig } from './rig.ts';
import { costRow, type Row } from './row.ts';

const DAYS = 365;
/** For each language and size. A channel has one round at a time, so every round needs a channel of its own. */
const CHANNELS = 10;
const DEADLINE_MS = 3000;

export async function* newBoardRows(): AsyncGenerator<Row> {
  const histories = LANGUAGES.map((language) => designHistory(DAYS, language, 1));
  for (const platform of PLATFORMS) {
    yield* await withRig(platform, 'SQLite', async (rig) => {
      const groups = [];
      for (const size of BOARD_SIZES) groups.push({ size, channelKeys: await seedChannels(rig, histories) });
      await rig.start();

      const rows = [];
      for (const { size, channelKeys } of groups) {
        for (const command of ['round', 'practice']) {
          const work = `Slowest of ${channelKeys.length} \`${command}\` boards at ${size}×${size}, after a year of dailies`;
          const slowestMs = await slowestAnswer(rig, channelKeys, command, size);
          rows.push(costRow(`${work}: ${platform}`, slowestMs, DEADLINE_MS, 1));
        }
      }
      return rows;
    });
  }
}

async function seedChannels(rig: Rig, histories: History[]): Promise<ChannelKey[]> {
  const all = [];
  for (const history of histories) {
    const channelKeys = Array.from({ length: CHANNELS }, () => rig.addChannelKey());
    await seedDesignedPast(rig.url, channelKeys, history, CHANGEOVER);
    all.push(...channelKeys);
  }
  return all;
}

/** The first response must hold the board. A bare acknowledgement, which the bot sends after two seconds, is a miss. */
async function slowestAnswer(rig: Rig, channelKeys: ChannelKey[], command: string, size: number): Promise<number> {
  const boardRow = new RegExp(`^([A-ZÑ] ){${size - 1}}[A-ZÑ]$`, 'm');
  let slowestMs = 0;
  for (const [index, channelKey] of channelKeys.entries()) {
    const { ms, text } = await rig.send(channelKey, playerId(index), command, { size: String(size) });
    if (text !== '' && !boardRow.test(text)) throw new Error(`/${command} answered: ${text}`);
    slowestMs = Math.max(slowestMs, text === '' ? Number.POSITIVE_INFINITY : ms);
  }
  return slowestMs;
}
