// What makes the page a pleasure: the finish card, movement, tips, sheets, and signs of waiting and failure.
import type { Route } from 'playwright-core';
import { expect } from 'vitest';
import { BREAKFAST } from '../../support/boards.ts';
import { axeViolations, openBoard, SCREENS, test } from '../../support/browser.ts';
import { servedGame } from '../../support/served.ts';
import { linkFor } from '../../support/stages/stage.ts';

const PHONE = SCREENS['a small phone'];
const THEME = ['BAGEL', 'MELON', 'ROLL', 'TOAST'];
const OTHERS = BREAKFAST.targets.filter((word) => ![...THEME, 'MARMALADE'].includes(word));

/** Runs in the page, and records what a phone would share, vibrate and animate. */
function recordEffects() {
  const effects: string[] = [];
  const { animate } = Element.prototype;
  Object.assign(window, { effects });
  navigator.share = async ({ text } = {}) => void effects.push(`share ${text}`);
  navigator.vibrate = () => effects.push('vibrate') > 0;
  Element.prototype.animate = function (...args) {
    effects.push(`${this.classList[0]} ${this.textContent?.split(',')[0]}`);
    return animate.apply(this, args);
  };
}

async function onPhone(options = {}) {
  const game = await servedGame(BREAKFAST);
  const ada = game.rooms.Discord.person('Ada');
  const player = await openBoard(await linkFor(ada), { ...PHONE, ...options }, { prepare: recordEffects });
  const takeEffects = () => player.page.evaluate(() => window.effects.splice(0));
  return { ...player, game, ada, takeEffects };
}

test('solving the theme and finding every word each open a card, which shares and can be opened again', async () => {
  const { page, ada, touch, tap, shows, textOf, closeCard, takeEffects } = await onPhone();
  await ada.guess([...THEME, ...OTHERS.slice(1, 8)].join(' '));
  await touch('MARMALADE');
  await shows('dialog').toMatch(
    /^You solved the theme! “The most important meal” breakfast Ada · Wordtrail 1 .* 12 of 27 words Points \d+ Streak 1 Next puzzle 6:\d\d:\d\d Team goal 12 of 22 words · 1 playing Share Copy Keep playing · 15 left Close$/,
  );
  expect(await axeViolations(page)).toEqual([]);

  const shared = (await ada.run('share')).text;
  const shades = await page
    .locator('.shape i')
    .evaluateAll((tiles) => tiles.map(({ dataset }) => [...'⬜🟨🟧🟥'][Number(dataset.shade)]));
  expect(shades).toEqual(shared.match(/[⬜🟨🟧🟥]/gu));
  await page.getByRole('dialog').getByRole('button', { name: 'Share' }).tap();
  expect(await takeEffects()).toEqual([`share ${shared}`]);
  await tap(/^Keep playing/);
  expect(await page.locator('.theme-trails polyline').count()).toBe(5);
  await tap('Show your result');
  await closeCard();

  await ada.guess(OTHERS.slice(8).join(' '));
  await touch(OTHERS[0]);
  await shows('dialog').toMatch(/^You found every word! .*27 of 27 words/);
  expect(await axeViolations(page)).toEqual([]);
  await page.reload();
  await shows('.tools .primary').toBe('Share');
  expect(await page.getByRole('dialog').count()).toBe(0);
  await tap('Share');
  expect(await textOf('dialog h2')).toBe('You found every word!');
});

test('a refusal shakes its tiles, a find flies to the list, and the phone vibrates, unless motion is reduced', async () => {
  const { page, touch, status, takeEffects } = await onPhone({ reducedMotion: 'no-preference' });
  await touch('LAMR');
  await expect.poll(takeEffects).toEqual(['tile L', 'tile A', 'tile M', 'tile R', 'vibrate']);
  await touch('GALE');
  await expect.poll(takeEffects).toEqual(['flying GALE', 'vibrate']);
  await page.locator('.flying').waitFor({ state: 'detached' });

  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const word of ['LAMR', 'TOAST']) {
    await touch(word);
    await expect.poll(status).toContain(word);
  }
  expect([await takeEffects(), await page.evaluate(() => document.getAnimations())]).toEqual([[], []]);
});

test('dashed tiles and tile numbers are each explained once, when they first appear', async () => {
  const { page, ada, tap, shows, pollNow } = await onPhone();
  expect(await page.locator('.tip').count()).toBe(0);
  await ada.guess('bell roll');
  await pollNow();
  await shows('.tip p').toBe('A dashed tile is in none of the words you have left.');
  expect(await axeViolations(page)).toEqual([]);

  await ada.guess('marmalade toast');
  await pollNow();
  await shows('.tip p').toContain("A tile's number says");
  await tap('Got it');
  expect(await page.locator('.tip').count()).toBe(0);
  await page.reload();
  await page.locator('.starts').first().waitFor();
  expect(await page.locator('.tip').count()).toBe(0);
});

test('a tab opens as a sheet, a tapped word moves nothing, and Back closes the sheet', async () => {
  const { page, ada, shows, openTab, pollNow, rows } = await onPhone();
  await ada.guess(OTHERS.slice(0, 20).join(' '));
  await pollNow();
  await shows('.tally').toContain('20 of 27');
  for (const name of ['Scores', 'Words']) await openTab(name);
  expect((await page.getByRole('tabpanel').boundingBox())?.height).toBeGreaterThan(400);

  for (const name of ['BELONGED', 'AGED']) {
    const word = page.getByRole('button', { name, exact: true });
    await word.scrollIntoViewIfNeeded();
    const before = (await word.boundingBox()) ?? expect.fail();
    await word.tap();
    await shows('.word-card p').toMatch(new RegExp(`^${name} \\w`));
    const card = (await page.locator('.word-card').boundingBox()) ?? expect.fail();
    expect(await word.boundingBox()).toEqual(before);
    expect(card.y >= before.y + before.height - 8 || card.y + card.height <= before.y + 8).toBe(true);
    expect(await page.locator('.word-card .lit').count()).toBe(name.length);
  }

  await page.goBack();
  await page.getByRole('tabpanel').waitFor({ state: 'detached' });
  expect(await rows()).toEqual(BREAKFAST.rows);
  await openTab('Help');
  await page.keyboard.press('Escape');
  await page.getByRole('tabpanel').waitFor({ state: 'detached' });
});

test('Scores has a podium, marks your own row, and keeps long and right-to-left names in their places', async () => {
  const game = await servedGame(BREAKFAST);
  const room = game.rooms.Discord;
  const names = ['Bo', 'محمد', 'Cy', 'שרה 42', 'W'.repeat(32)];
  for (const [nth, name] of names.entries()) await room.person(name).guess(OTHERS.slice(0, 5 - nth).join(' '));
  const { page, shows, openTab } = await openBoard(await linkFor(room.person(names[4])), PHONE);
  await openTab('Scores');
  await shows('.standings .you').toMatch(/^5 W+ \(you\) 2 points$/);

  const boxOf = async (selector: string) => (await page.locator(selector).boundingBox()) ?? expect.fail();
  const [first, second, third] = await Promise.all([1, 2, 3].map((place) => boxOf(`.step[data-place="${place}"]`)));
  expect([second.x < first.x, first.x < third.x, first.y < second.y, second.y < third.y]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  const [place, name, points] = await Promise.all(
    ['.place', 'bdi', '.figure'].map((part) => boxOf(`[data-place="4"] ${part}`)),
  );
  expect([place.x + place.width <= name.x, name.x + name.width <= points.x]).toEqual([true, true]);
  const [you, yourName] = [await boxOf('.you .name b'), await boxOf('.you .name')];
  expect(you.x + you.width).toBeLessThanOrEqual(yourName.x + yourName.width);
  expect([await page.getByRole('combobox').count(), await axeViolations(page)]).toEqual([1, []]);
});

test('whatever is slow shows that it is working, and whatever fails says so and can be tried again', async () => {
  const { page, touch, tap, shows, status, openTab, closeSheet } = await onPhone();
  async function hold(call: string, act: () => Promise<unknown>, spinning: string): Promise<Route> {
    const held = new Promise<Route>((resolve) => page.route(`**/api/${call}*`, resolve, { times: 1 }));
    await act();
    const ring = () =>
      page.locator(spinning).evaluate((one) => {
        const { width, opacity } = getComputedStyle(one, '::after');
        return `${width} ${opacity}`;
      });
    await expect.poll(ring).toBe('20px 1');
    expect(await axeViolations(page)).toEqual([]);
    return held;
  }
  const failure = 'Wordtrail cannot be reached just now. Please try again in a moment. Try again';

  await (await hold('guess', () => touch('GALE'), '.message [role=progressbar]')).continue();
  await expect.poll(status).toContain('GALE +2');

  await (await hold('hint', () => tap('Hint · 3'), '.tools [aria-busy=true]')).abort();
  await expect.poll(status).toBe(failure);
  await tap('Try again');
  await shows('.tools .primary').toBe('Hint · 2');

  for (const [tab, call, loaded] of [
    ['Stats', 'stats', 'Longest word: GALE'],
    ['Past', 'side-boards', '4×4'],
  ]) {
    await (await hold(call, () => openTab(tab), '.panel [role=progressbar]')).abort();
    await shows('.failure').toBe(failure);
    await tap('Try again');
    await page.locator('.failure, .panel [role=progressbar]').waitFor({ state: 'detached' });
    await shows('[role=tabpanel]').toContain(loaded);
    await closeSheet();
  }

  await openTab('Past');
  await (await hold('practice', () => tap('4×4'), '.panel [aria-busy=true]')).abort();
  await tap('Try again');
  await shows('h1').toBe('Practice');
});
