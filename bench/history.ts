import type { ChannelKey } from '../src/rules/channel.ts';
import { SEAT } from '../test/support/seed.ts';
import { playerId } from './drivers.ts';
import { PLAYERS, seedHistory, seedSideBoards } from './past.ts';
import { DIALECTS, type Dialect, type Rig, withRig } from './rig.ts';
import { costRow, figure, median, type Row } from './row.ts';

/** Each with something that only its real answer says. */
const COMMANDS: [name: string, options: Record<string, string>, says: string][] = [
  ['guess', { words: SEAT.keystone ?? '' }, '+10'],
  ['puzzle', {}, 'Found:'],
  ['stats', {}, 'puzzles played'],
  ...['today', 'week', 'month', 'all'].map((period): (typeof COMMANDS)[number] => [
    'leaderboard',
    { period },
    `${PLAYERS} players`,
  ]),
];

type Seed = (url: string, channelKey: ChannelKey) => Promise<unknown>;

const ofDays =
  (days: number): Seed =>
  (url, channelKey) =>
    seedHistory(url, channelKey, days);

export async function* historyRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS) yield* await compare(dialect, 'after 1,000 days', ofDays(1000), ofDays(100));
}

export async function* sideBoardRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS) {
    let kept = 0;
    const seed: Seed = async (url, channelKey) => {
      await seedHistory(url, channelKey, 100);
      kept = await seedSideBoards(url, channelKey);
    };
    yield* await compare(dialect, 'beside old rounds and practice', seed, ofDays(100));
    yield costRow(
      `Practice boards stored after ${PLAYERS} players have each had five: ${dialect}`,
      kept,
      PLAYERS,
      1,
      figure,
    );
  }
}

/** Every player runs each command once in both channels, one call at a time. */
const compare = (dialect: Dialect, when: string, seedFull: Seed, seedPlain: Seed): Promise<Row[]> =>
  withRig('Slack', dialect, (full) =>
    withRig('Slack', dialect, async (plain) => {
      const [inFull, inPlain] = [await timerFor(full, seedFull), await timerFor(plain, seedPlain)];
      const rows = [];
      for (const command of COMMANDS) {
        const [measured, baseline]: [number[], number[]] = [[], []];
        for (let player = 0; player < PLAYERS; player++) {
          measured.push(await inFull(player, command));
          baseline.push(await inPlain(player, command));
        }
        const name = `${command[0]} ${command[1].period ?? ''}`.trim();
        rows.push(costRow(`\`${name}\` ${when}: ${dialect}`, median(measured), median(baseline), 1.5));
      }
      return rows;
    }),
  );

async function timerFor(rig: Rig, seed: Seed) {
  const channelKey: ChannelKey = rig.addChannelKey();
  await seed(rig.url, channelKey);
  await rig.start();
  return async (player: number, [name, options, says]: (typeof COMMANDS)[number]): Promise<number> => {
    const { ms, text } = await rig.send(channelKey, playerId(player), name, options);
    if (!text.includes(says)) throw new Error(`/${name} answered: ${text}`);
    return ms;
  };
}
