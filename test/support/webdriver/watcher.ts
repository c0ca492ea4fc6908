// Collects a page's errors, for which W3C WebDriver has no command. The watcher is a reverse proxy in front of the bot,
// and adds a script to the page that reports each error, from the first line of the page's own script on.
// The watcher is also the browser's proxy for every address outside loopback, and refuses those requests.
import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../child.ts';

const SCRIPT_PATH = '/watcher.js';
const REPORT_PATH = '/watcher-report';

/** Runs in the page. */
function reportErrorsTo(path: string) {
  function report(fault: string) {
    // The request is synchronous, so that the report arrives even if the page is closed next.
    const call = new XMLHttpRequest();
    call.open('POST', path, false);
    call.send(fault);
  }
  // A script or stylesheet that fails to load fires an `error` that does not bubble, so this listener captures.
  addEventListener('error', ({ message, target }) => report(message ?? `Could not load ${target.outerHTML}`), true);
  addEventListener('unhandledrejection', ({ reason }) => report(`Unhandled rejection: ${reason}`));
  addEventListener('securitypolicyviolation', (event) => report(`${event.violatedDirective}: ${event.blockedURI}`));
}

export type Watcher = Awaited<ReturnType<typeof startWatcher>>;

/** The test fails if its page throws or breaks its own policy, or if the browser asks for an outside address. */
export async function startWatcher() {
  const botPort = await freePort();
  const faults: string[] = [];
  let hasServedScript = false;

  async function serve(asked: IncomingMessage, reply: ServerResponse) {
    if (asked.url === SCRIPT_PATH) {
      hasServedScript = true;
      reply.writeHead(200, { 'content-type': 'text/javascript' }).end(`(${reportErrorsTo})('${REPORT_PATH}');`);
    } else if (asked.url === REPORT_PATH) {
      faults.push(await text(asked));
      reply.writeHead(204).end();
    } else if (asked.url?.startsWith('/')) {
      await forward(asked, reply, botPort);
    } else {
      faults.push(`The browser asked for ${asked.url}`);
      reply.writeHead(403).end();
    }
  }

  // If the bot is stopped, the browser loses its connection, as it would without a proxy.
  const server = createServer({ keepAliveTimeout: 0 }, (asked, reply) =>
    serve(asked, reply).catch(() => reply.destroy()),
  );
  server.on('connect', ({ url }, socket) => {
    faults.push(`The browser asked for ${url}`);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(faults).toEqual([]);
    expect(hasServedScript, 'The page must load the script that reports its errors').toBe(true);
  });

  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    /** The settings that put a bot behind the watcher, so that its links lead here. */
    env: { PORT: botPort, PUBLIC_URL: `http://${host}` },
    /** Returns the faults so far. Faults that a test has taken do not fail it. */
    takeFaults: () => faults.splice(0),
  };
}

/** Passes a request to the bot, and its answer back unchanged, except that HTML gains the reporting script. */
async function forward(asked: IncomingMessage, reply: ServerResponse, port: string) {
  const { method, url: path, headers } = asked;
  const call = asked.pipe(request({ host: '127.0.0.1', port, method, path, headers, agent: false }));
  call.on('error', () => reply.destroy());
  const [answer] = await once(call, 'response');
  if (!answer.headers['content-type']?.startsWith('text/html')) {
    answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
    return;
  }
  const html = (await text(answer)).replace('<head>', `<head><script src="${SCRIPT_PATH}"></script>`);
  delete answer.headers['content-length'];
  reply.writeHead(answer.statusCode, answer.headers).end(html);
}
