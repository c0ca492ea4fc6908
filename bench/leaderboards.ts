import { seedCrowd, withGame } from '../test/support/seed.ts';
import { atRate, createCrowd, openChannels } from './crowd.ts';
import { playerId } from './drivers.ts';
import { MID_MORNING, withRig } from './rig.ts';
import { costRow, percentile, type Row } from './row.ts';

const PLAYERS = 5000;
const DAYS = 27;
const SECONDS = 20;

/** SQLite's queries run on the one thread, so a slow one holds up every server. */
export async function* leaderboardRows(): AsyncGenerator<Row> {
  yield withRig('Discord', 'SQLite', async (rig) => {
    const channelKey = rig.addChannelKey();
    for (let daysAgo = DAYS - 1; daysAgo >= 0; daysAgo--) {
      await withGame(
        rig.url,
        () => MID_MORNING - daysAgo * 86_400_000,
        (game) => seedCrowd(game, channelKey, PLAYERS, 3).then(() => game.timetable.settle(1)),
      );
    }
    const guess = createCrowd(rig, await openChannels(rig, 1));
    await rig.start();

    let asked = 0;
    async function leaderboard(): Promise<number> {
      const { ms, text } = await rig.send(channelKey, playerId(asked++), 'leaderboard', { period: 'month' });
      if (!text.includes(`${PLAYERS} players`)) throw new Error(`/leaderboard answered: ${text}`);
      return ms;
    }
    const [, latencies] = await Promise.all([atRate(leaderboard, 5, SECONDS), atRate(guess, 23, SECONDS)]);
    const work = "Another server's 99th percentile during five month leaderboards a second of 5,000 players, SQLite";
    return costRow(work, percentile(latencies, 99), 500, 1);
  });
}
