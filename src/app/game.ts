import type { Monitor } from '../chat/monitor.ts';
import type { Env } from '../config.ts';
import { designGently } from '../engine/designer/designer.ts';
import { createGame, type Dependencies, type Game } from '../sessions/index.ts';
import { openDatabase } from '../store/db/database.ts';
import { checkNotLost, configuredDatabase } from './database.ts';
import { defaultsOf, policyOf } from './settings.ts';

/** Opens the database, and creates the game with the real clock and real randomness. */
export async function openGame(
  env: Env,
  monitor: Monitor,
  design: Dependencies['design'] = designGently,
): Promise<Game> {
  const [defaults, policy] = [defaultsOf(env), policyOf(env)];
  const reportFault = (stage: string, error: unknown) => monitor.failed('process', stage, error);
  const configured = configuredDatabase(env);
  await checkNotLost(configured);
  const db = await openDatabase(configured.url, { ...configured.options, reportFault, hasHeartbeat: true });
  return createGame({ db, now: Date.now, design, defaults, policy, reportFault });
}
