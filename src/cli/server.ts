import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Registry } from 'prom-client';
import { within } from '../chat/deadline.ts';
import type { Monitor } from '../chat/monitor.ts';
import type { Platform, Routes } from '../chat/platform.ts';
import { SetupError } from '../config.ts';
import { ping } from '../store/database.ts';
import type { Database } from '../store/schema.ts';

const HEALTH_MS = 2500;

interface Served {
  db: Database;
  platforms: Platform[];
  registry: Registry;
  monitor: Monitor;
}

/** `/healthz`, `/metrics`, and whatever the platforms need. */
export async function serve(port: number, { db, platforms, registry, monitor }: Served): Promise<Server> {
  const routes: Routes = Object.assign({}, ...platforms.map((platform) => platform.routes));
  routes['GET /metrics'] = async (_, response) => {
    response.setHeader('content-type', registry.contentType).end(await registry.metrics());
  };
  routes['GET /healthz'] = async (_, response) => {
    const database = await within(HEALTH_MS, ping(db)).then(
      () => true,
      (error) => {
        monitor.failed('http', 'health', error);
        return false;
      },
    );
    const parts = { database, ...Object.fromEntries(platforms.map(({ name, isUp }) => [name, isUp()])) };
    const ok = Object.values(parts).every(Boolean);
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json' }).end(JSON.stringify({ ok, ...parts }));
  };

  const server = createServer(async (request, response) => {
    const route = routes[`${request.method?.replace('HEAD', 'GET')} ${request.url?.split('?')[0]}`];
    try {
      await (route ? route(request, response) : response.writeHead(404).end());
    } catch (error) {
      monitor.failed('http', 'request', error);
      response.statusCode = 500;
      response.end();
    }
  });
  await once(server.listen(port), 'listening').catch((error) => {
    throw new SetupError(`Cannot listen on port ${port} (${error.code}). Set PORT to one that is free.`);
  });
  return server;
}
