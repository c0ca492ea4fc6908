// How long the heavy work of one very large channel holds up another server. SQLite's queries run on the bot's one thread.
import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ChannelKey } from '../src/rules/channel.ts';
import { until } from '../test/support/loopback.ts';
import { createCrowd, openChannels } from './crowd.ts';
import { LARGE_CHANNEL, seedLargeChannel, VETERANS } from './large-channel.ts';
import { type Rig, withRig } from './rig.ts';
import { costRow, duration, figure, type Row } from './row.ts';

const GOAL_MS = 250;
const GUESS_GAP_MS = 20;
/** Guessing goes on for this long after the work, to meet whatever the bot has put off. */
const AFTERMATH_MS = 3000;
const LONGEST_BACKUP_MS = 600_000;

const { players, days } = LARGE_CHANNEL;
const PERIODS = ['today', 'yesterday', 'week', 'last week', 'month', 'last month', 'season', 'all'];

export async function* stallRows(): AsyncGenerator<Row> {
  yield* await withRig('Discord', 'SQLite', async (rig) => {
    const { run } = rig;
    if (!run) throw new Error('This driver cannot wait for a late answer');
    const channelKey = rig.addChannelKey();
    await seedLargeChannel(rig.url, channelKey);
    const guess = createCrowd(
      { send: (where, player, command, options) => run(where, command, options, player) },
      await openChannels(rig, 1),
    );
    await rig.start();

    const rows = [];
    for (const [name, work] of Object.entries(heavyWork(rig, channelKey))) {
      const { workMs, slowestMs } = await guessDuring(guess, work);
      const during = `${name} (${duration(workMs)})`;
      const title = `Another server's slowest guess beside ${figure(players)} players and three years: ${during}`;
      rows.push(costRow(title, slowestMs, GOAL_MS, 1));
    }
    return rows;
  });
}

/** In the order that it is done. Each command must give an answer that only its success gives. */
function heavyWork(rig: Rig, channelKey: ChannelKey): Record<string, () => Promise<unknown>> {
  const { champion, rival, regular } = VETERANS;
  const everyone = `${players} players`;

  async function expectAnswer(
    command: string,
    options: Record<string, string>,
    says: string,
    by = champion,
    at = channelKey,
  ) {
    const answer = await rig.run?.(at, command, options, by);
    if (!answer?.text.includes(says)) throw new Error(`/${command} answered: ${answer?.text}`);
  }
  const exclude = (player: string) => expectAnswer('exclude', { player }, 'is out of');
  const forget = (player: string) => expectAnswer('forget', { confirm: 'yes' }, 'Your data is deleted', player);

  return {
    'the daily backup': () => awaitBackup(`${rig.url}.backups`),
    'every `leaderboard`': async () => {
      for (const period of PERIODS) await expectAnswer('leaderboard', { period }, everyone);
      await expectAnswer('leaderboard', { of: 'streaks' }, everyone);
      await expectAnswer('leaderboard', { of: 'teams', period: 'all' }, '1st Office');
    },
    '`report`': () => expectAnswer('report', {}, everyone),
    '`recap`': () => expectAnswer('recap', {}, `of ${players}`),
    '`stats`': () => expectAnswer('stats', {}, `${days + 1} puzzles played`),
    '`season`': () => expectAnswer('season', { confirm: 'yes' }, 'names the top three'),
    'a bare `exclude`': () => expectAnswer('exclude', {}, 'Nobody is excluded'),
    '`exclude` of a frequent winner': () => exclude(champion),
    'restoring that winner': () => expectAnswer('exclude', { restore: champion }, 'is back in'),
    '`forget` of an ordinary veteran': () => forget(regular),
    '`exclude` of a second frequent winner': () => exclude(rival),
    '`forget` of that excluded veteran': () => forget(rival),
    '`forget` of the winner of every contest': () => forget(champion),
    '`move`': async () => {
      const newChannel = rig.addChannelKey(channelKey);
      await expectAnswer('move', { from: channelKey.channel }, 'is now here', champion, newChannel);
      // The three who were forgotten are gone from the game that has arrived.
      await expectAnswer('leaderboard', { period: 'all' }, `${players - 3} players`, champion, newChannel);
    },
  };
}

/** The bot takes a copy as it starts, since the day has none yet. A copy gets its name once it has been checked. */
async function awaitBackup(folder: string): Promise<void> {
  const hasCopy = () => existsSync(folder) && readdirSync(folder).some((name) => /^daily-[\d-]+\.db$/.test(name));
  if (hasCopy()) throw new Error('The backup was over before the first guess');
  await until(hasCopy, LONGEST_BACKUP_MS);
}

/** Guesses at a steady rate, whether or not the earlier guesses have been answered. */
async function guessDuring(guess: () => Promise<number>, work: () => Promise<unknown>) {
  const answers: Promise<number>[] = [];
  const guessing = setInterval(() => answers.push(guess()), GUESS_GAP_MS);
  const start = performance.now();
  await work();
  const workMs = performance.now() - start;
  await sleep(AFTERMATH_MS);
  clearInterval(guessing);
  return { workMs, slowestMs: Math.max(...(await Promise.all(answers))) };
}
