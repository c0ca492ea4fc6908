// The page and its link, through reloads, outages and the changeover.
import type { Route } from 'playwright-core';
import { expect } from 'vitest';
import { DAY, SECOND } from '../../support/bot.ts';
import { axeViolations, newPage, openBoard, playerAt, test } from '../../support/browser.ts';
import { SEAT } from '../../support/seed.ts';
import { servedGame } from '../../support/served.ts';
import { linkFor } from '../../support/stages/stage.ts';

/** The page's timers run only when the test says so. */
async function setUp() {
  const game = await servedGame();
  const ada = game.rooms.Discord.person('Ada');
  const link = await linkFor(ada);
  const page = await newPage(game.env.PUBLIC_URL);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(DAY);
  await page.goto(link);
  const player = await playerAt(page);
  await player.press('Play');
  return { game, ada, page, player, tally: () => player.textOf('.tally') };
}

test('the link leaves the address bar and lasts for its tab; without a good one the page says what to do', async () => {
  const { rooms, env } = await servedGame();
  const link = await linkFor(rooms.Discord.person('Ada'));
  const { page, rows } = await openBoard(link);
  expect(page.url()).toBe(`${env.PUBLIC_URL}/play`);
  await page.reload();
  await expect.poll(rows).toEqual(SEAT.rows);
  expect(await page.getByRole('dialog').count()).toBe(0);

  const tab = await page.context().newPage();
  for (const [address, heading] of [
    [page.url(), 'This page needs your personal link'],
    [link.slice(0, -1), 'This link is wrong, or has expired'],
  ]) {
    await tab.goto(address);
    await tab.getByRole('heading', { name: heading }).waitFor();
    expect(await tab.locator('main').innerText()).toContain('/wordtrail board');
  }
  expect(await axeViolations(tab)).toEqual([]);
});

test('a find in chat shows within ten seconds, and a hidden tab asks for nothing', async () => {
  const { ada, page, tally } = await setUp();
  await ada.guess('seat');
  await page.clock.runFor(9 * SECOND);
  await expect.poll(tally).toBe('1 of 35 words 2 points');

  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const asked: string[] = [];
  await setHidden(true);
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.clock.runFor(60 * SECOND);
  await ada.guess('tale');
  await setHidden(false);
  await expect.poll(tally).toBe('2 of 35 words 4 points');
  expect(asked).toEqual(['/play/api/today']);
});

test('words wait while the bot restarts, and one whose answer was lost scores once', async () => {
  const { game, ada, page, player, tally } = await setUp();
  await page.route('**/guess', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await player.type('seat');
  await expect.poll(player.status).toBe('1 word waiting To be sent when Wordtrail is back: SEAT');
  expect((await ada.run('puzzle')).text).toContain('1 of 35 words · 2 points');

  await game.stop();
  for (const word of ['tale', 'zzz']) await player.type(word);
  await expect.poll(player.status).toBe('3 words waiting To be sent when Wordtrail is back: SEAT, TALE, ZZZ');
  expect(await player.textOf('header')).toContain('Offline · 3 waiting');

  await game.startAgain();
  await page.reload();
  await expect.poll(player.status).toBe('3 words sent Found: SEAT, TALE. Not scored: ZZZ.');
  expect(await tally()).toBe('2 of 35 words 4 points');
});

test('on a slow network each word gets its own verdict, and those that are left behind show', async () => {
  const { page, player } = await setUp();
  const guesses: Route[] = [];
  await page.route('**/guess', (route) => void guesses.push(route));
  for (const word of ['seat', 'neatest', 'tale']) await player.type(word);
  for (const [nth, verdict] of ['SEAT +2', 'NEATEST +10 the keystone'].entries()) {
    await expect.poll(() => guesses[nth]).toBeDefined();
    await guesses[nth].continue();
    await expect.poll(player.status).toContain(verdict);
  }
  await expect.poll(() => guesses[2]).toBeDefined();
  await guesses[2].abort();
  await expect.poll(player.status).toBe('1 word waiting To be sent when Wordtrail is back: TALE');
});

test('at the changeover the page shows the new board, and a word that waited past it is too late', async () => {
  const { game, ada, page, player } = await setUp();
  await page.context().setOffline(true);
  await player.type('seat');
  await expect.poll(player.status).toContain('1 word waiting');
  await game.stop();
  await game.startAgain(DAY);
  await page.context().setOffline(false);
  await expect.poll(player.status).toBe('Too late SEAT arrived after the puzzle closed, and did not score.');
  expect(await player.textOf('h1')).toBe('Wordtrail 2');
  expect((await ada.run('stats')).text).toContain('No stats yet');

  const yesterday = await player.rows();
  await page.keyboard.press('ArrowDown');
  await game.stop();
  await game.startAgain(DAY / 2);
  await page.clock.runFor(9 * SECOND);
  await expect.poll(player.status).toBe('New puzzle Wordtrail 2 has closed. Here is the new one.');
  expect(await player.rows()).not.toEqual(yesterday);
  expect(await page.locator('[role=gridcell]:focus').count()).toBe(1);
});
