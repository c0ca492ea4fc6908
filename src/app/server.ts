// The HTTP server. Anybody can reach it, so it limits the memory, time and log space that a request can use.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { isSettledWithin } from '../chat/deadline.ts';
import type { Monitor } from '../chat/monitor.ts';
import type { Routes } from '../chat/platform.ts';
import { limitBody } from '../web/body-limit.ts';

/** Slack's largest payload holds one of our own messages, or a line that somebody typed. */
const LARGEST_BODY = 128 * 1024;
/** The time allowed for a whole request to arrive. Slack itself gives up after three seconds. */
const REQUEST_MS = 5000;
/**
 * How long an idle connection stays open. A load balancer answers 502 if we close a connection just as it reuses it,
 * so this must be longer than the balancer's own limit, which is commonly 60 or 90 seconds.
 */
const KEEP_ALIVE_MS = 95_000;
const MOST_UNFINISHED = 400;
const SHUTDOWN_GRACE_MS = 1000;

export interface RunningServer {
  port: number;
  /** Gives responses in flight a moment to finish, then closes every connection. */
  stop(): Promise<void>;
}

interface ServeOptions {
  port: number;
  /** The address to listen on. The default is every interface. */
  host?: string;
  requestMs?: number;
}

export async function serve(options: ServeOptions, routeGroups: Routes[], monitor: Monitor): Promise<RunningServer> {
  const { requestMs = REQUEST_MS, ...where } = options;
  const timeouts = {
    headersTimeout: requestMs,
    requestTimeout: requestMs,
    connectionsCheckingInterval: Math.ceil(requestMs / 5),
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  const server = createServer(timeouts, getRequestListener(combineWithGuards(routeGroups, monitor).fetch));
  limitUnfinished(server);
  await once(server.listen(where), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async stop() {
      await isSettledWithin(SHUTDOWN_GRACE_MS, once(server.close(), 'close'));
      server.closeAllConnections();
    },
  };
}

/** Limits the partly received requests held in memory. The oldest is dropped, since a genuine request is quick. */
function limitUnfinished(server: Server): void {
  const open = new Set<IncomingMessage>();
  server.on('request', (request) => {
    open.add(request.once('close', () => open.delete(request)));
    if (open.size <= MOST_UNFINISHED) return;
    // A request that has fully arrived and only awaits its response does not count towards the limit.
    for (const other of open) if (other.complete) open.delete(other);
    const [oldest] = open;
    if (!oldest || open.size <= MOST_UNFINISHED) return;
    open.delete(oldest);
    oldest.destroy();
  });
}

function combineWithGuards(routeGroups: Routes[], monitor: Monitor): Routes {
  const routes: Routes = new Hono();
  routes.onError((error, context) => {
    monitor.failed('http', 'request', error);
    return context.body(null, 500);
  });
  routes.use(
    limitBody(LARGEST_BODY, (context) => {
      monitor.failed('http', 'request', `Refused a body of over ${LARGEST_BODY} bytes`);
      return context.body(null, 413, { connection: 'close' });
    }),
  );
  for (const group of routeGroups) routes.route('/', group);
  return routes;
}
