// A whole game in Firefox and in WebKit, against the built binary.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BREAKFAST } from '../support/boards.ts';
import { servedGame } from '../support/served.ts';
import { linkFor } from '../support/stages/stage.ts';
import { BROWSERS, openBrowser } from '../support/webdriver/browsers.ts';
import { playerIn } from '../support/webdriver/player.ts';
import { startWatcher } from '../support/webdriver/watcher.ts';

const OFTEN = { interval: 10 };
const THEME_WORDS = BREAKFAST.theme?.words ?? [];
/** The theme comes last, because a card opens a moment after the theme is solved, and could catch the next word. */
const WORDS = [...BREAKFAST.targets.filter((word) => !THEME_WORDS.includes(word)), ...THEME_WORDS];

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
    test('a whole game, dragging most words and typing the rest', async () => {
      const watcher = await startWatcher();
      const ada = (await servedGame(BREAKFAST, watcher.env)).rooms.Discord.person('Ada');
      const session = await openBrowser(browser, watcher);
      const player = playerIn(session);

      await session.goTo(await linkFor(ada));
      await player.closeWelcome();
      for (const [nth, word] of WORDS.entries()) {
        await player.closeDialogs();
        await (nth % 7 === 3 ? player.type(word) : player.drag(word));
        await expect.poll(player.status, OFTEN).toContain(`${word} +`);
      }
      await expect.poll(() => player.textOf('dialog[open] h2')).toBe('You found every word!');
      await player.closeDialogs();

      await expect.poll(() => player.textOf('.tally')).toContain('27 of 27 words');
      expect((await ada.run('puzzle')).text).toContain('27 of 27 words');
      expect(await session.run(() => String(getSelection()))).toBe('');

      // The browser is signed in, so the bare address opens the same game.
      await session.goTo(watcher.env.PUBLIC_URL);
      await expect.poll(() => player.textOf('.tally')).toContain('27 of 27 words');
      await session.click('#tab-scores');
      await expect.poll(() => player.textOf('.standings')).toContain('Ada (you)');
    });

    // The game relies on the watcher to notice the page's errors. Here it watches a page that has some.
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
