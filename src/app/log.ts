import { type DestinationStream, destination, type Logger, pino } from 'pino';
import type { Monitor } from '../chat/monitor.ts';
import { type Env, redact } from '../config.ts';
import { setting } from './settings.ts';

/** Stages whose faults a stranger can cause at will, or that recur twice a second during an outage. */
const FLOODING = ['request', 'health', 'http', 'gateway', 'page', 'checkpoint'];
const SUMMARY_MS = 60_000;

/** JSON lines on standard error, since standard output is for results. */
export const createLog = (env: Env): Logger => pino({ level: setting(env, 'LOG_LEVEL') }, standardError());

/** A line that cannot be written, as on a full disk, is dropped with its stream. Unheard, its error would end the process. */
function standardError(): DestinationStream {
  const open = () => destination({ dest: process.stderr.fd, sync: true }).on('error', () => (stream = open()));
  let stream: DestinationStream = open();
  return { write: (line) => stream.write(line) };
}

/** Never the error itself: an SDK's holds the whole request, and a driver's the query's values. */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const code = 'code' in error ? ` (${error.code})` : '';
  return `${error.name}: ${error.message}${code}${error.cause instanceof Error ? `, from ${describe(error.cause)}` : ''}`;
}

/** `summarise` logs the counts that it is holding. */
export function logMonitor(env: Env, log: Logger): Monitor & { summarise(): void } {
  const { isRepeat, summarise } = repeats(log);
  return {
    summarise,
    acknowledged: (platform, command, ms) => log.debug({ platform, command, ms: Math.round(ms) }, 'answered'),
    judged: () => {},
    posted: (platform, lagMs) => log.debug({ platform, lagMs }, 'posted'),
    removed: (platform, space) =>
      log.warn({ platform, space }, 'The bot was removed. Unless it returns, the data there is deleted in seven days'),
    failed(platform, stage, error) {
      if (FLOODING.includes(stage) && isRepeat(platform, stage)) return;
      const at = error instanceof Error ? error.stack?.match(/(?<=^ +at ).*/gm)?.slice(0, 3) : undefined;
      log.error({ platform, stage, at }, redact(env, describe(error)));
    },
  };
}

/** Of a stage's faults in one minute, the first is logged, and the rest are counted for one line at the end. */
function repeats(log: Logger) {
  const counts = new Map<string, { platform: string; stage: string; more: number }>();

  function summarise(): void {
    for (const count of counts.values()) {
      if (count.more > 0) log.error(count, `${count.more} more faults or refused requests like the last at this stage`);
    }
    counts.clear();
  }
  setInterval(summarise, SUMMARY_MS).unref();

  function isRepeat(platform: string, stage: string): boolean {
    const count = counts.get(`${platform} ${stage}`);
    counts.set(`${platform} ${stage}`, { platform, stage, more: count ? count.more + 1 : 0 });
    return count !== undefined;
  }
  return { isRepeat, summarise };
}
