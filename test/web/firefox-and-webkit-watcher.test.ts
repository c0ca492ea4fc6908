// The games in Firefox and WebKit rely on the watcher to notice a page's errors. Here it watches a page that has some.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BROWSERS, openBrowser } from '../support/webdriver/browsers.ts';
import { startWatcher } from '../support/webdriver/watcher.ts';

const HTML =
  '<!doctype html><head><script src="missing.js"></script><script src="faulty.js"></script><p style="top: 0">';
const SCRIPT = 'Promise.reject(new Error("Rejected on purpose")); throw new Error("Thrown on purpose");';

async function serveFaultyPage(port: string) {
  const server = createServer(({ url }, reply) => {
    reply.setHeader('content-security-policy', "default-src 'self'");
    if (url === '/') reply.writeHead(200, { 'content-type': 'text/html' }).end(HTML);
    else if (url === '/faulty.js') reply.writeHead(200, { 'content-type': 'text/javascript' }).end(SCRIPT);
    else reply.writeHead(404).end();
  });
  await once(server.listen(Number(port), '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
}

for (const browser of BROWSERS) {
  describe.skipIf(browser.driver === undefined)(browser.name, () => {
    test('the watcher hears of a missing script, an error, a rejection and a broken policy', async () => {
      const watcher = await startWatcher();
      await serveFaultyPage(watcher.env.PORT);
      const session = await openBrowser(browser, watcher);
      await session.goTo(watcher.env.PUBLIC_URL);

      const faults: string[] = [];
      function faultsSoFar() {
        faults.push(...watcher.takeFaults());
        return faults.toSorted();
      }
      await expect
        .poll(faultsSoFar)
        .toEqual([
          'Could not load <script src="missing.js"></script>',
          'Error: Thrown on purpose',
          'Unhandled rejection: Error: Rejected on purpose',
          'style-src-attr: inline',
        ]);
    });
  });
}
