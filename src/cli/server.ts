// The one HTTP port. Anybody may call it, so no request can take much memory, time or log.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Registry } from 'prom-client';
import { isSettledWithin, within } from '../chat/deadline.ts';
import type { Monitor } from '../chat/monitor.ts';
import type { Platform, Routes } from '../chat/platform.ts';
import { SetupError } from '../config.ts';
import { ping } from '../store/database.ts';
import type { Database } from '../store/schema.ts';

/** Slack's largest payload holds one of our own messages, or a line that somebody typed. */
const LARGEST_BODY = 128 * 1024;
/** For the whole of a request to arrive. Slack gives up after three. */
const REQUEST_MS = 5000;
const MOST_UNFINISHED = 400;
const HEALTH_MS = 2500;
const LAST_ANSWERS_MS = 1000;

interface Served {
  db: Database;
  platforms: Platform[];
  registry: Registry;
  monitor: Monitor;
}

/** Resolves with the function that stops it, which gives answers under way a moment and waits for no slow client. */
export async function serve(port: number, served: Served): Promise<() => Promise<void>> {
  const timeouts = { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 };
  const server = createServer(timeouts, getRequestListener(routesOf(served).fetch));
  limitUnfinished(server);
  await listen(server, port);
  return async () => {
    await isSettledWithin(LAST_ANSWERS_MS, once(server.close(), 'close'));
    server.closeAllConnections();
  };
}

/** Bodies wait in memory until they are whole. The oldest makes way, since an honest one takes a moment. */
function limitUnfinished(server: Server): void {
  const open = new Set<IncomingMessage>();
  server.on('request', (request) => {
    open.add(request.once('close', () => open.delete(request)));
    const [oldest] = open;
    if (!oldest || open.size <= MOST_UNFINISHED) return;
    open.delete(oldest);
    if (!oldest.complete) oldest.destroy();
  });
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port), 'listening').catch(({ code }) => {
    const fix = code === 'EACCES' ? 'Set PORT to 1024 or above.' : 'Set PORT to one that is free.';
    throw new SetupError(`Cannot listen on port ${port} (${code}). ${fix}`);
  });
}

function routesOf({ db, platforms, registry, monitor }: Served): Routes {
  const routes: Routes = new Hono();
  routes.onError((error, context) => {
    monitor.failed('http', 'request', error);
    return context.body(null, 500);
  });
  routes.use(
    bodyLimit({
      maxSize: LARGEST_BODY,
      onError(context) {
        monitor.failed('http', 'request', `Refused a body of over ${LARGEST_BODY} bytes`);
        return context.body(null, 413, { connection: 'close' });
      },
    }),
  );

  const isWritable = databaseCheck(db, monitor);
  routes.get('/healthz', async (context) => {
    const connections = Object.fromEntries(platforms.map(({ name, isUp }) => [name, isUp()]));
    const parts = { database: await isWritable(), ...connections };
    const ok = Object.values(parts).every(Boolean);
    return context.json({ ok, ...parts }, ok ? 200 : 503);
  });
  routes.get('/metrics', async (context) =>
    context.body(await registry.metrics(), 200, { 'content-type': registry.contentType }),
  );
  for (const platform of platforms) if (platform.routes) routes.route('/', platform.routes);
  return routes;
}

/** Callers share the write that is under way, so a flood of them takes one connection. */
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
