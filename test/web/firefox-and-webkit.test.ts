// A whole game in Firefox and in WebKit, against the built binary.
import { describe, expect, test } from 'vitest';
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
  });
}
