import { destination, type Logger, pino } from 'pino';
import type { Monitor } from '../chat/monitor.ts';
import { type Env, logLevel, redact } from '../config.ts';

/** JSON lines on standard error, since standard output is for results. */
export const createLog = (env: Env): Logger =>
  pino({ level: logLevel(env) }, destination({ dest: process.stderr.fd, sync: true }));

/** Never the error itself: an SDK's holds the whole request, and a driver's the query's values. */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const code = 'code' in error ? ` (${error.code})` : '';
  return `${error.name}: ${error.message}${code}${error.cause instanceof Error ? `, from ${describe(error.cause)}` : ''}`;
}

export const logMonitor = (env: Env, log: Logger): Monitor => ({
  acknowledged: (platform, command, ms) => log.debug({ platform, command, ms: Math.round(ms) }, 'answered'),
  judged: () => {},
  posted: (platform, lagMs) => log.debug({ platform, lagMs }, 'posted'),
  removed: (platform, space) =>
    log.warn({ platform, space }, 'The bot was removed. Unless it returns, the data there is deleted in seven days'),
  failed(platform, stage, error) {
    const at = error instanceof Error ? error.stack?.match(/(?<=^ +at ).*/gm)?.slice(0, 3) : undefined;
    log.error({ platform, stage, at }, redact(env, describe(error)));
  },
});
