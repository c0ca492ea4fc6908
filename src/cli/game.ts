import { databaseUrl, defaultChangeover, type Env, SetupError } from '../config.ts';
import { createGame, type Game, type GameParts } from '../game/game.ts';
import type { Reading } from '../game/reading.ts';
import { readTime } from '../game/times.ts';
import { readZone } from '../game/zones.ts';
import { designGently } from '../puzzle/designer.ts';
import { openDatabase } from '../store/database.ts';

/** The value that an operator typed, or the end of the program. */
function settingOf<T>(setting: string, reading: Reading<T>): T {
  if ('problem' in reading) throw new SetupError(`${setting}: ${reading.problem}`);
  return reading.value;
}

export function readDefaults(env: Env): GameParts['defaults'] {
  const { time, zone } = defaultChangeover(env);
  return { time: settingOf('DEFAULT_TIME', readTime(time)), zone: settingOf('DEFAULT_ZONE', readZone(zone)) };
}

/** The game with the real clock and real randomness. */
export async function openGame(env: Env, design: GameParts['design'] = designGently): Promise<Game> {
  const defaults = readDefaults(env);
  return createGame({ db: await openDatabase(databaseUrl(env)), now: Date.now, design, defaults });
}
