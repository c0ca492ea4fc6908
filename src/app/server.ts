// An HTTP port. Anybody may call it, so no request can take much memory, time or log.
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
/** For the whole of a request to arrive. Slack gives up after three. */
const REQUEST_MS = 5000;
/**
 * How long an idle connection stays open. A load balancer answers 502 if we close a connection just as it reuses it,
 * so this must be longer than the balancer's own limit, which is commonly 60 or 90 seconds.
 */
const KEEP_ALIVE_MS = 95_000;
const MOST_UNFINISHED = 400;
const LAST_ANSWERS_MS = 1000;

export interface Serving {
  port: number;
  /** Gives answers under way a moment, and waits for no slow client. */
  stop(): Promise<void>;
}

interface ServeOptions {
  port: number;
  /** Every interface, unless one is given. */
  host?: string;
  requestMs?: number;
}

export async function serve(options: ServeOptions, all: Routes[], monitor: Monitor): Promise<Serving> {
  const { requestMs = REQUEST_MS, ...where } = options;
  const timeouts = {
    headersTimeout: requestMs,
    requestTimeout: requestMs,
    connectionsCheckingInterval: Math.ceil(requestMs / 5),
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  const server = createServer(timeouts, getRequestListener(guarded(all, monitor).fetch));
  limitUnfinished(server);
  await once(server.listen(where), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async stop() {
      await isSettledWithin(LAST_ANSWERS_MS, once(server.close(), 'close'));
      server.closeAllConnections();
    },
  };
}

/** Bodies wait in memory until they are whole. The oldest makes way, since an honest one takes a moment. */
function limitUnfinished(server: Server): void {
  const open = new Set<IncomingMessage>();
  server.on('request', (request) => {
    open.add(request.once('close', () => open.delete(request)));
    if (open.size <= MOST_UNFINISHED) return;
    // A request that has arrived whole and only waits for its answer must not push out one that is still arriving.
    for (const other of open) if (other.complete) open.delete(other);
    const [oldest] = open;
    if (!oldest || open.size <= MOST_UNFINISHED) return;
    open.delete(oldest);
    oldest.destroy();
  });
}

function guarded(all: Routes[], monitor: Monitor): Routes {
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
  for (const some of all) routes.route('/', some);
  return routes;
}
