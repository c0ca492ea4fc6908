import type { ChannelKey } from '../src/rules/channel.ts';
import { SEAT } from '../test/support/seed.ts';
import { playerId } from './drivers.ts';
import { PLAYERS, seedHistory, seedSideBoards } from './past.ts';
import { DIALECTS, type Dialect, MID_MORNING, type Rig, withRig } from './rig.ts';
import { costRow, figure, median, type Row } from './row.ts';

/** A command, with something that only its real answer says. */
type Timed = [name: string, options: Record<string, string>, says: string];

const COMMANDS: Timed[] = [
  ['guess', { words: SEAT.keystone ?? '' }, '+10'],
  ['puzzle', {}, 'Found:'],
  ['stats', {}, 'puzzles played'],
  ...['today', 'week', 'month', 'all'].map((period): Timed => ['leaderboard', { period }, `${PLAYERS} players`]),
];

const TEAM_PERIODS = ['today', 'week', 'season', 'all'];

/** The tables of teams, streaks and themes, and the other replies that contests added. */
const CONTEST_COMMANDS: Timed[] = [
  ...TEAM_PERIODS.map((period): Timed => ['leaderboard', { of: 'teams', period }, '1st Office']),
  ...['season', 'all'].map((period): Timed => ['leaderboard', { of: 'themes', period }, `${PLAYERS} players`]),
  ['leaderboard', { of: 'streaks' }, `${PLAYERS} players`],
  ['leaderboard', { period: 'season', page: '2' }, 'page 2 of'],
  ['leaderboard', { period: new Date(MID_MORNING - 62 * 86_400_000).toISOString().slice(0, 7) }, `${PLAYERS} players`],
  ['team', {}, '1st Office'],
];

type Seed = (url: string, channelKey: ChannelKey) => Promise<unknown>;

const ofDays =
  (days: number): Seed =>
  (url, channelKey) =>
    seedHistory(url, channelKey, days);

export async function* historyRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS)
    yield* await compare(dialect, 'after 1,000 days', ofDays(1000), ofDays(100), CONTEST_COMMANDS);
}

export async function* sideBoardRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS) {
    let kept = 0;
    const seed: Seed = async (url, channelKey) => {
      await seedHistory(url, channelKey, 100);
      kept = await seedSideBoards(url, channelKey);
    };
    yield* await compare(dialect, 'beside old rounds and practice', seed, ofDays(100), []);
    yield costRow(
      `Practice boards stored after ${PLAYERS} players have each had five: ${dialect}`,
      kept,
      PLAYERS,
      1,
      figure,
    );
  }
}

/** Every player runs each command once in both channels, one call at a time. `strict` commands have a tighter goal. */
const compare = (dialect: Dialect, when: string, seedFull: Seed, seedPlain: Seed, strict: Timed[]): Promise<Row[]> =>
  withRig('Slack', dialect, (full) =>
    withRig('Slack', dialect, async (plain) => {
      const [inFull, inPlain] = [await timerFor(full, seedFull), await timerFor(plain, seedPlain)];
      const rows = [];
      for (const command of [...COMMANDS, ...strict]) {
        const [measured, baseline]: [number[], number[]] = [[], []];
        for (let player = 0; player < PLAYERS; player++) {
          measured.push(await inFull(player, command));
          baseline.push(await inPlain(player, command));
        }
        const name = [
          command[0],
          ...Object.entries(command[1]).flatMap(([name, value]) => (name === 'words' ? [] : `${name}:${value}`)),
        ].join(' ');
        rows.push(
          costRow(
            `\`${name}\` ${when}: ${dialect}`,
            median(measured),
            median(baseline),
            strict.includes(command) ? 1.2 : 1.5,
          ),
        );
      }
      return rows;
    }),
  );

async function timerFor(rig: Rig, seed: Seed) {
  const channelKey: ChannelKey = rig.addChannelKey();
  await seed(rig.url, channelKey);
  await rig.start();
  return async (player: number, [name, options, says]: Timed): Promise<number> => {
    const { ms, text } = await rig.send(channelKey, playerId(player), name, options);
    if (!text.includes(says)) throw new Error(`/${name} answered: ${text}`);
    return ms;
  };
}
