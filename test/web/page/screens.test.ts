// The largest board and the longest lines, on every screen.
import { expect } from 'vitest';
import { solve } from '../../../src/engine/designer/solver.ts';
import { axeViolations, faultsOfLayout, newPage, playerAt, SCREENS, test } from '../../support/browser.ts';
import { servedGame } from '../../support/served.ts';
import { ifSlow } from '../../support/slow.ts';
import { linkFor } from '../../support/stages/stage.ts';

/** INTERDICT has a definition of the greatest length. */
const BOARD = solve(['INTERS', 'STCIDE', 'PLHCSA', 'SOOTET', 'ITOPRE', 'ERSANS']);

test.each([
  ['a small phone', 'light'],
  ['a phone on its side', 'dark'],
  ...ifSlow(['a large phone', 'dark'], ['a laptop', 'light']),
] as const)('on %s, in the %s, all fits, the board never moves, and axe finds nothing', async (screen, colorScheme) => {
  const { rooms, env } = await servedGame(BOARD);
  const ada = rooms.Discord.person('Ada');
  await rooms.Discord.person('W'.repeat(32)).guess(BOARD.keystone ?? '');
  const page = await newPage(env.PUBLIC_URL, { ...SCREENS[screen], colorScheme });
  await page.goto(await linkFor(ada));
  await page.getByRole('dialog').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  const player = await playerAt(page);
  await player.press('Play');
  await page.evaluate(() => document.fonts.ready);

  const place = () => page.getByRole('grid').boundingBox();
  const first = await place();
  async function expectToFit(status: string | RegExp) {
    await expect.poll(player.status).toMatch(status);
    expect([await faultsOfLayout(page), await place()]).toEqual([[], first]);
  }

  await page.keyboard.type('w'.repeat(30));
  await expectToFit(/^$/);
  await page.keyboard.press('Enter');
  await expectToFit('there is no W');
  const most = BOARD.targets.filter((word) => word !== BOARD.keystone).slice(0, -8);
  for (let from = 0; from < most.length; from += 20) await ada.guess(most.slice(from, from + 20).join(' '));
  await player.type('interdict');
  await expectToFit('INTERDICT +');
  await page.getByRole('button', { name: /^Hint/ }).click();
  await expectToFit('starts at');
  await player.press('INTERDICT');
  await expectToFit(/.{160}/);
  expect(await axeViolations(page)).toEqual([]);

  for (const [tab, text] of [
    ['Scores', 'WWW'],
    ['Help', 'You are playing as Ada'],
  ]) {
    await player.openTab(tab);
    await expect.poll(() => player.textOf('[role=tabpanel]')).toContain(text);
    const inView = await page.getByRole('tabpanel').evaluate((one) => innerHeight - one.getBoundingClientRect().top);
    expect(inView).toBeGreaterThan(150);
    await expectToFit('INTERDICT');
    if (screen.endsWith('phone')) expect(await axeViolations(page)).toEqual([]);
  }
  if (screen !== 'a phone on its side') return;
  await page.evaluate(() => scrollTo(0, 300));
  expect([await page.evaluate(() => scrollY), await place()]).toEqual([300, first]);
});
