// What a running bot serves, and on which port.
import { Hono } from 'hono';
import type { Registry } from 'prom-client';
import { within } from '../chat/deadline.ts';
import type { Monitor } from '../chat/monitor.ts';
import type { Platform, Routes } from '../chat/platform.ts';
import { SetupError } from '../config.ts';
import type { Game } from '../sessions/index.ts';
import { ping } from '../store/db/database.ts';
import type { Database } from '../store/db/db.ts';
import { type RunningServer, serve } from './server.ts';
import type { HttpSettings } from './settings.ts';

const HEALTH_MS = 2500;

interface PortDependencies {
  game: Game;
  platforms: Platform[];
  registry: Registry;
  monitor: Monitor;
}

export async function openPorts(settings: HttpSettings, deps: PortDependencies): Promise<RunningServer[]> {
  const { port, metricsPort, publicUrl } = settings;
  const { game, platforms, registry, monitor } = deps;
  const [health, metrics] = [healthRoute(deps), metricsRoute(registry)];
  const others = platforms.flatMap(({ routes }) => routes ?? []);
  const servesThePublic = publicUrl !== undefined || others.length > 0;
  if (!metricsPort && !servesThePublic) others.push(metrics);
  if (publicUrl) {
    const { webRoutes } = await import('../web/index.ts');
    others.push(webRoutes({ sessions: game.sessions, now: game.now, monitor }, publicUrl));
  }

  const open = (name: string, port: number, routes: Routes[]) =>
    serve({ port }, routes, monitor).catch(({ code }) => {
      const fix = code === 'EACCES' ? `Set ${name} to 1024 or above.` : `Set ${name} to one that is free.`;
      throw new SetupError(`Cannot listen on port ${port} (${code}). ${fix}`);
    });
  return [
    ...(port ? [await open('PORT', port, [health, ...others])] : []),
    ...(metricsPort ? [await open('METRICS_PORT', metricsPort, [health, metrics])] : []),
  ];
}

function metricsRoute(registry: Registry): Routes {
  const routes: Routes = new Hono();
  return routes.get('/metrics', async (context) =>
    context.body(await registry.metrics(), 200, { 'content-type': registry.contentType }),
  );
}

function healthRoute({ game, platforms, monitor }: PortDependencies): Routes {
  const routes: Routes = new Hono();
  const isWritable = databaseCheck(game.db, monitor);
  return routes.get('/healthz', async (context) => {
    const connections = Object.fromEntries(platforms.map(({ name, isUp }) => [name, isUp()]));
    const checks = { database: await isWritable(), ...connections };
    const ok = Object.values(checks).every(Boolean);
    return context.json({ ok, ...checks }, ok ? 200 : 503);
  });
}

/** Checks that the database can be written. Concurrent checks share one write, so a flood uses one connection. */
function databaseCheck(db: Database, monitor: Monitor): () => Promise<boolean> {
  let write: Promise<void> | undefined;
  return async () => {
    write ??= ping(db).finally(() => {
      write = undefined;
    });
    try {
      await within(HEALTH_MS, write);
      return true;
    } catch (error) {
      monitor.failed('http', 'health', error);
      return false;
    }
  };
}
