// The page in Spanish and French.

import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { solve } from '../../../src/engine/designer/solver.ts';
import { define } from '../../../src/engine/words/definitions.ts';
import { spell } from '../../../src/engine/words/spelling.ts';
import { page as esPage } from '../../../src/messages/es/page.ts';
import { play as esPlay } from '../../../src/messages/es/play.ts';
import { page as frPage } from '../../../src/messages/fr/page.ts';
import { play as frPlay } from '../../../src/messages/fr/play.ts';
import { DAY } from '../../support/bot.ts';
import { axeViolations, faultsOfLayout, newPage, openBoard, playerAt, SCREENS, test } from '../../support/browser.ts';
import { freePort } from '../../support/child.ts';
import { SEAT } from '../../support/seed.ts';
import { servedGame } from '../../support/served.ts';
import { SLOW } from '../../support/slow.ts';
import { linkFor } from '../../support/stages/stage.ts';

const PHONE = SCREENS['a small phone'];
const GRIDS = { es: 'RIÑAN/OAAPT/TCOME/SEOAN/ASORI', fr: 'EHSNA/RCEIS/NARDA/OMTER/EUVRE' };
const [es, fr] = [
  { ...esPlay, page: esPage },
  { ...frPlay, page: frPage },
];

/** Ada at the second puzzle of a channel whose first was in English. */
async function gameIn(language: keyof typeof GRIDS) {
  const game = await servedGame();
  const room = game.rooms.Discord;
  const [host, ada] = [room.host(), room.person('Ada')];
  await ada.guess('seat');
  await host.run('setup', { language });
  await host.run('custom', { grid: GRIDS[language] });
  await game.stop();
  await game.startAgain(DAY);
  return { host, ada, player: await openBoard(await linkFor(ada), PHONE) };
}

/** Playwright's keyboard is an American one. */
const pressKeys = (page: Page, ...keys: (string | KeyboardEventInit)[]) =>
  page.evaluate((keys) => {
    for (const key of keys) {
      const chord = typeof key === 'string' ? { key } : key;
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...chord, bubbles: true }));
    }
  }, keys);

const pollNow = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));
const languageOf = (page: Page, selector = 'html') => page.locator(selector).first().getAttribute('lang');

test('in Spanish, Ñ is a tile that is traced and typed, and a word shows its clue or links to Wiktionary', async () => {
  const { player } = await gameIn('es');
  const { page, status } = player;
  await player.touch('RIÑA');
  await expect.poll(status).toContain('RIÑA +');
  await pressKeys(page, ...'compañía', 'Enter');
  await expect.poll(status).toContain('COMPAÑÍA +');
  await pressKeys(page, ...'acompa', { key: 'Dead', altKey: true }, ...'nante', 'Enter');
  await expect.poll(status).toContain('ACOMPAÑANTE +');
  await player.type('rina');
  await expect.poll(status).toContain('RINA se puede trazar, pero');

  await player.type('comeran');
  await expect.poll(status).toContain('COMERÁN');
  await player.touch('RIÑAN');
  await expect.poll(status).toContain('RIÑAN +');
  await player.openTab(es.page.tabs.words);
  await player.press('COMPAÑÍA');
  await player.shows('.word-card p').toBe(`COMPAÑÍA ${define('COMPAÑIA', 'es')?.meaning}.`);
  await player.press(es.page.words.closeCard);
  await player.press('RIÑAN');
  await player.shows('.word-card p').toBe(`RIÑAN ${es.page.words.noMeaning} ${es.page.words.lookUp}`);
  const link = await page.getByRole('link').evaluate(({ href, target, rel }: HTMLAnchorElement) => [href, target, rel]);
  expect(link).toEqual([
    expect.stringMatching(/^https:\/\/es\.wiktionary\.org\/.*ri%C3%B1an$/),
    '_blank',
    'noreferrer',
  ]);
  expect([await languageOf(page), await axeViolations(page)]).toEqual(['es', []]);

  await player.openTab(es.page.tabs.past);
  await player.press(es.page.past.answers);
  await player.press(`NEATEST , ${es.page.words.keystone}`);
  await expect.poll(() => player.textOf('.word-card')).toContain('tidy');
  expect(await player.textOf('.recap')).toContain(es.puzzle.inLanguage('en'));
});

test('in French, accents fold and Œ is two tiles', async () => {
  const { player } = await gameIn('fr');
  const { page, status } = player;
  await pressKeys(page, 'É', ...'cart', 'Dead', 'e', 'Enter');
  await expect.poll(status).toContain('ÉCARTÉ +');
  await pressKeys(page, 'm', 'a', 'ñ', { key: 'œ', altKey: true });
  expect(await player.textOf('.draft .word')).toBe('MANOE');
  await player.type('uvre');
  await expect.poll(status).toContain('MANŒUVRE +');
});

test('an open page follows a change of language, even if its file fails at first, and the device remembers', async () => {
  // Under a path, where a language's file must still be found.
  const PORT = await freePort();
  const origin = `http://127.0.0.1:${PORT}`;
  const { rooms, env } = await servedGame(SEAT, { PORT, PUBLIC_URL: `${origin}/games` });
  const [host, ada] = [rooms.Discord.host(), rooms.Discord.person('Ada')];
  const page = await newPage(origin, { locale: 'en-GB' });
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(...(/(?<=assets\/)\w+(?=-\w+\.js)/.exec(request.url()) ?? [])));
  await page.goto(await linkFor(ada));
  const player = await playerAt(page);
  await player.press('Play');
  await page.keyboard.type('sea');
  expect(scripts).toEqual(['main']);

  await page.route('**/assets/fr-*', (route) => route.abort(), { times: 1 });
  await host.run('setup', { language: 'fr' });
  await Promise.all([page.waitForEvent('requestfailed'), pollNow(page)]);
  await expect.poll(() => pollNow(page).then(() => languageOf(page))).toBe('fr');
  expect(await player.textOf('[role=tabpanel]')).toContain(fr.puzzle.inLanguage('en'));
  expect(await languageOf(page, '.letter')).toBe('en');
  const [guess] = await Promise.all([page.waitForRequest('**/guess'), player.type('t')]);
  expect(guess.headers()['accept-language']).toBe('fr');
  await expect.poll(() => player.textOf('.tally')).toMatch(/^1 mot sur \d+ 2 points$/);

  await page.context().clearCookies();
  const tab = await page.context().newPage();
  await tab.goto(`${env.PUBLIC_URL}/play`);
  await tab.getByRole('heading', { name: fr.page.signIn.headings.ended }).waitFor();

  for (const [locale, heading] of [
    ['es-MX', es.page.signIn.headings.deadLink],
    ['de-DE', 'This link is wrong, or has expired'],
  ]) {
    const stranger = await newPage(origin, { locale });
    await stranger.goto(`${env.PUBLIC_URL}/play#wrong`);
    await stranger.getByRole('heading', { name: heading }).waitFor();
  }
});

// The quick run checks French on this phone with a theme, in themes.test.ts.
test.runIf(SLOW).each([
  ['fr', fr],
  ['es', es],
] as const)('in %s, everything fits the smallest phone, and the board never moves', async (language, say) => {
  const { host, ada, player } = await gameIn(language);
  const { page } = player;
  const place = async () => (await page.locator('[role=grid]').boundingBox())?.y;
  await faultsOfLayout(page);
  let first = await place();
  async function expectToFit(selector: string, text: string) {
    await expect.poll(() => player.textOf(selector), { interval: 10 }).toContain(text.replace(/\s/g, ' '));
    expect([await faultsOfLayout(page), await place()]).toEqual([[], first]);
  }

  await player.type('w'.repeat(20));
  await expectToFit('.message', 'WWW');
  await player.press(new RegExp(`^${say.page.tools.hint('unlimited')}`));
  await expectToFit('.hint', '•');
  // Word by word, through every rank, to the keystone.
  const { targets } = solve(await player.rows(), { language });
  for (const word of targets.toSorted((a, b) => a.length - b.length)) {
    await pressKeys(page, ...word, 'Enter');
    await expectToFit('.message', `${spell(word, language)} +`);
  }
  await expectToFit('dialog', say.page.finish.foundAll);
  await player.closeCard();
  for (const [tab, text] of [
    [say.page.tabs.scores, 'Ada'],
    [say.page.tabs.stats, say.page.stats.ranks],
    [say.page.tabs.help, say.page.help.ranks.rule],
    [say.page.tabs.past, say.practice.ofPast],
  ]) {
    await player.openTab(tab);
    await expectToFit('[role=tabpanel]', text);
  }

  await player.press(say.practice.ofPast);
  await expectToFit('.message', say.puzzle.inLanguage('en'));
  await player.press(say.practice.reveal);
  await player.press(say.page.questions.reveal.yes);
  await expectToFit('header', say.page.past.practising(1, true));
  await page.getByRole('tabpanel').waitFor();
  await player.closeSheet();
  await page.context().setOffline(true);
  await player.press(say.practice.another);
  await expectToFit('header', say.page.offline.badge(true, 0));
  await page.context().setOffline(false);
  await host.run('round', { minutes: '10' });
  await pollNow(page);
  await expectToFit('.message', say.page.round.begun(1));
  await page.locator('.offer button').click();
  // The round is the first board here that has a theme, and the theme's title goes above it.
  await page.locator('.riddle').waitFor();
  first = await place();
  await expectToFit('header', say.round.title(1));
  await ada.guess(solve(await player.rows(), { language }).targets[0]);
  await pollNow(page);
  await expectToFit('.progress', say.round.place(1));

  for (const [width, height] of [
    [375, 667],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await faultsOfLayout(page)).toEqual([]);
  }
});
