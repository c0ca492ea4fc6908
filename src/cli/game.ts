import type { Monitor } from '../chat/monitor.ts';
import { databaseUrl, defaultChangeover, type Env, SetupError } from '../config.ts';
import type { Reading } from '../input/problems.ts';
import { readTime } from '../input/times.ts';
import { readZone } from '../input/zones.ts';
import { en } from '../messages/index.ts';
import { designGently } from '../puzzle/designer.ts';
import { createGame, type Game, type Parts } from '../sessions/index.ts';
import { openDatabase } from '../store/database.ts';

/** The value that an operator typed, or the end of the program. */
function settingOf<T>(setting: string, reading: Reading<T>): T {
  if ('problem' in reading) throw new SetupError(`${setting}: ${en.problem(reading.problem)}`);
  return reading.value;
}

export function readDefaults(env: Env): Parts['defaults'] {
  const { time, zone } = defaultChangeover(env);
  return { time: settingOf('DEFAULT_TIME', readTime(time)), zone: settingOf('DEFAULT_ZONE', readZone(zone)) };
}

/** The game with the real clock and real randomness. */
export async function openGame(env: Env, monitor: Monitor, design: Parts['design'] = designGently): Promise<Game> {
  const defaults = readDefaults(env);
  const report = (stage: string, error: unknown) => monitor.failed('process', stage, error);
  return createGame({ db: await openDatabase(databaseUrl(env)), now: Date.now, design, defaults, report });
}
