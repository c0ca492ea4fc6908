import type { Place } from '../src/rules/channel.ts';
import { SEAT } from '../test/support/seed.ts';
import { playerId } from './drivers.ts';
import { PLAYERS, seedHistory } from './past.ts';
import { DIALECTS, type Dialect, type Rig, withRig } from './rig.ts';
import { costRow, median, type Row } from './row.ts';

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

export async function* historyRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS) yield* await compare(dialect);
}

/** Every player runs each command once in both channels, one call at a time. */
const compare = (dialect: Dialect): Promise<Row[]> =>
  withRig('Slack', dialect, (old) =>
    withRig('Slack', dialect, async (young) => {
      const [inOld, inYoung] = [await timerFor(old, 1000), await timerFor(young, 100)];
      const rows = [];
      for (const command of COMMANDS) {
        const [measured, baseline]: [number[], number[]] = [[], []];
        for (let player = 0; player < PLAYERS; player++) {
          measured.push(await inOld(player, command));
          baseline.push(await inYoung(player, command));
        }
        const name = `${command[0]} ${command[1].period ?? ''}`.trim();
        rows.push(costRow(`\`${name}\` after 1,000 days: ${dialect}`, median(measured), median(baseline), 1.5));
      }
      return rows;
    }),
  );

async function timerFor(rig: Rig, days: number) {
  const place: Place = rig.addPlace();
  await seedHistory(rig.url, place, days);
  await rig.start();
  return async (player: number, [name, options, says]: (typeof COMMANDS)[number]): Promise<number> => {
    const { ms, text } = await rig.send(place, playerId(player), name, options);
    if (!text.includes(says)) throw new Error(`/${name} answered: ${text}`);
    return ms;
  };
}
