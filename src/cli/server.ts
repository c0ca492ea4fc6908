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
const MOST_UNFINISHED = 400;
const LAST_ANSWERS_MS = 1000;

export interface Serving {
  port: number;
  /** Gives answers under way a moment, and waits for no slow client. */
  stop(): Promise<void>;
}

/** On every interface, unless it is given a host. */
export async function serve(where: { port: number; host?: string }, all: Routes[], monitor: Monitor): Promise<Serving> {
  const timeouts = { headersTimeout: REQUEST_MS, requestTimeout: REQUEST_MS, connectionsCheckingInterval: 1000 };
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
    const [oldest] = open;
    if (!oldest || open.size <= MOST_UNFINISHED) return;
    open.delete(oldest);
    if (!oldest.complete) oldest.destroy();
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
