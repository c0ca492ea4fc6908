// The largest board and the longest lines, on every screen.
import { expect } from 'vitest';
import { solve } from '../../../src/engine/designer/solver.ts';
import { page as es } from '../../../src/messages/es/page.ts';
import { BREAKFAST } from '../../support/boards.ts';
import { DAY } from '../../support/bot.ts';
import {
  axeViolations,
  doubleTextSize,
  faultsOfFit,
  faultsOfLayout,
  newPage,
  openBoard,
  playerAt,
  SCREENS,
  test,
} from '../../support/browser.ts';
import { servedGame } from '../../support/served.ts';
import { ifSlow } from '../../support/slow.ts';
import { linkFor } from '../../support/stages/stage.ts';

/** INTERDICT has a definition of the greatest length. */
const BOARD = solve(['INTERS', 'STCIDE', 'PLHCSA', 'SOOTET', 'ITOPRE', 'ERSANS']);

test.each([
  ['a small phone', 'light'],
  ...ifSlow(['a phone on its side', 'dark'], ['a large phone', 'dark'], ['a laptop', 'light'], ['a laptop', 'dark']),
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

  const place = () => page.locator('[role=grid]').boundingBox();
  const first = await place();
  async function expectToFit(selector: string, text: string | RegExp) {
    await player.shows(selector).toMatch(text);
    expect([await faultsOfLayout(page), await place()]).toEqual([[], first]);
  }

  await page.keyboard.type('w'.repeat(30));
  await expectToFit('.message', 'WWW');
  await page.keyboard.press('Enter');
  await expectToFit('.message', 'there is no W');
  const most = BOARD.targets.filter((word) => word !== BOARD.keystone).slice(0, -8);
  for (let from = 0; from < most.length; from += 20) await ada.guess(most.slice(from, from + 20).join(' '));
  await player.type('interdict');
  await expectToFit('.message', 'INTERDICT +');
  await page.getByRole('button', { name: /^Hint/ }).click();
  await expectToFit('.hint', 'starts at');
  expect(await axeViolations(page)).toEqual([]);

  await player.openTab('Words');
  await player.press('INTERDICT');
  for (const [tab, text] of [
    ['Words', /INTERDICT .{150}/],
    ['Scores', 'WWW'],
    ['Stats', 'Ranks reached'],
    ['Past', 'Past puzzles'],
    ['Help', 'The team goal'],
  ] as const) {
    await player.openTab(tab);
    await expectToFit('[role=tabpanel]', text);
    expect(await axeViolations(page)).toEqual([]);
  }
});

test('with text at 200% in Spanish, tiles keep their size, and nothing overlaps or runs off', async () => {
  const game = await servedGame(BREAKFAST);
  const room = game.rooms.Slack;
  const ada = room.person('Ada');
  await ada.guess('toast gale ads');
  await room.host().run('setup', { language: 'es', teams: 'Madrid, Ciudad de México' });
  await game.stop();
  await game.startAgain(DAY);
  await ada.run('practice', { puzzle: '1' });
  const link = await linkFor(ada);
  const phone = SCREENS['a middling phone'];
  const [usual, player] = [await openBoard(link, phone), await openBoard(link, phone, { prepare: doubleTextSize })];
  const { page } = player;
  const tileSizes = [usual, player].map(
    async (one) => (await one.page.getByRole('gridcell').first().boundingBox())?.width,
  );
  expect(await tileSizes[1]).toBe(await tileSizes[0]);

  async function expectToFit(selector: string) {
    await page.locator(selector).first().waitFor();
    expect([selector, await faultsOfFit(page), await page.evaluate(() => innerWidth)]).toEqual([selector, [], 360]);
  }
  await player.tap(es.tools.hint('unlimited'));
  await expectToFit('.hint');
  await page.keyboard.type('marmalade');
  await expectToFit('.draft');
  await page.keyboard.press('Enter');
  await expectToFit('.notice.triumph');
  await player.type('lamr');
  await expectToFit('.notice .button');
  await room.person('Bo').run('round');
  await player.pollNow();
  await expectToFit('.offer');
  await player.tap('Revelar');
  await expectToFit('dialog');
  await player.closeCard();
  await player.tap(es.signIn.account);
  await expectToFit('dialog');
  await player.closeCard();
  await player.tap('Reto actual');
  await player.tap(es.tools.share);
  await expectToFit('dialog');
  await player.closeCard();

  for (const [tab, loaded] of [
    [es.tabs.words, '.group'],
    [es.tabs.scores, '.teams'],
    [es.tabs.stats, '.ranks'],
    [es.tabs.help, '.help'],
    [es.tabs.past, '.daily'],
  ]) {
    await player.openTab(tab);
    await expectToFit(loaded);
  }
  await player.tap(es.past.answers);
  await player.tap('BELONGED');
  await expectToFit('.word-card');
});
