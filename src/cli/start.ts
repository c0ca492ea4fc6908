import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { within } from '../chat/deadline.ts';
import type { Monitor } from '../chat/monitor.ts';
import { discordConfig, type Env, httpPort, NO_PLATFORM, SetupError, slackConfig } from '../config.ts';
import { openGame } from './game.ts';
import { createLog, logMonitor } from './log.ts';
import { discordService, slackService } from './platforms.ts';
import { serve } from './server.ts';
import type { Service } from './service.ts';

/** Within the 30 seconds that most supervisors allow. */
const SHUTDOWN_MS = 25_000;
const LONGEST_BACKOFF_MS = 120_000;

/** Runs until a signal, or until a platform refuses its settings. */
export async function start(env: Env): Promise<void> {
  const [discord, slack, port, log] = [discordConfig(env), slackConfig(env), httpPort(env), createLog(env)];
  if (!discord && !slack) throw new SetupError(NO_PLATFORM);
  const signalled = Promise.race(['SIGTERM', 'SIGINT'].map((signal) => once(process, signal)));
  const metrics = port ? (await import('./metrics.ts')).withMetrics(logMonitor(env, log)) : undefined;
  const monitor = metrics?.monitor ?? logMonitor(env, log);
  // Both SDKs reject promises that they give nobody the chance to catch.
  process.on('unhandledRejection', (error) => monitor.failed('process', 'unhandled', error));

  const game = await openGame(env, monitor);
  const services = [
    ...(discord ? [await discordService(game, monitor, discord)] : []),
    ...(slack ? [await slackService(game, monitor, slack)] : []),
  ];
  const platforms = services.map(({ platform }) => platform);
  const server = port && metrics ? await serve(port, { db: game.db, platforms, ...metrics }) : undefined;

  const connected = services.map(async (service) => {
    await connect(service, monitor);
    log.info({ platform: service.platform.name }, 'ready');
  });
  try {
    await Promise.race([signalled, Promise.all(connected).then(() => signalled)]);
    log.info('stopping');
  } finally {
    const closed = server && once(server.close(), 'close');
    const stopped = Promise.all(services.map((service) => service.stop())).then(() => server?.closeIdleConnections());
    await within(SHUTDOWN_MS, Promise.all([stopped, closed]).then(game.db.close)).catch((error) =>
      monitor.failed('process', 'shutdown', error),
    );
  }
}

/** Waits out a platform that is down, so that it keeps no other from being served. */
async function connect({ platform, delivery }: Service, monitor: Monitor): Promise<void> {
  for (let waitMs = 1000; ; waitMs = Math.min(2 * waitMs, LONGEST_BACKOFF_MS)) {
    try {
      await platform.start();
      return delivery.start();
    } catch (error) {
      if (error instanceof SetupError) throw error;
      monitor.failed(platform.name, 'connect', error);
    }
    await sleep(waitMs);
  }
}
