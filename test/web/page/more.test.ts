import { expect } from 'vitest';
import { solve } from '../../../src/engine/designer/solver.ts';
import { themes } from '../../../src/engine/words/themes.ts';
import { DAY, MINUTE } from '../../support/bot.ts';
import { axeViolations, openBoard, SCREENS, test } from '../../support/browser.ts';
import { servedGame } from '../../support/served.ts';
import { fail, lastPost, linkFor } from '../../support/stages/stage.ts';

test('a round is offered, played by touch beside chat, and survives a kill to show its result', async () => {
  const game = await servedGame();
  const room = game.rooms.Discord;
  const [ada, bo] = [room.person('Ada'), room.person('Bo')];
  const player = await openBoard(await linkFor(ada), SCREENS['a small phone'], { pollsQuickly: true });
  const { page } = player;
  const boardAt = () => page.getByRole('grid').boundingBox();
  const before = await boardAt();

  await bo.run('round', { minutes: '10' });
  await expect.poll(player.status).toContain('Round 1 has begun');
  expect([await boardAt(), await axeViolations(page)]).toEqual([before, []]);
  await player.press(/^Join round · \d+:\d\d$/);
  await expect.poll(() => player.textOf('header')).toMatch(/^Round 1 \d+:\d\d left$/);

  // The board is a random one. Its theme's words score double, so the test plays two words that are off the theme.
  const shownTitle = await player.textOf('.theme h2');
  const { words, keystones } = themes('en').find(({ title }) => `“${title}”` === shownTitle) ?? fail('no such theme');
  const { targets } = solve(await player.rows());
  const [first = '', second = ''] = targets.filter((word) => ![...words, ...keystones].includes(word));
  const [worth, secondWorth] = [first.length - 2, second.length - 2];
  await player.touch(first);
  await expect.poll(player.status).toBe(`${first} +${worth}`);
  await player.touch(second);
  await bo.guess(first);
  await expect
    .poll(() => player.textOf('.standings'))
    .toContain(`1 Ada (you) ${worth + secondWorth} points 2 Bo ${worth} point`);
  expect(await axeViolations(page)).toEqual([]);

  const total = worth + 2 * secondWorth;
  await game.stop();
  await game.startAgain(11 * MINUTE);
  await expect.poll(player.status).toBe(`1st of 2 Round 1 is over. You scored ${total} points.`);
  await expect.poll(() => lastPost(room).text).toContain(`1st Ada · ${total} points`);
  await player.press('Current puzzle');
  await expect.poll(() => player.textOf('h1')).toBe('Wordtrail 1');
});

test('Past shows every trail of a closed puzzle, and practice carries on from it until it is revealed', async () => {
  const game = await servedGame();
  const ada = game.rooms.Slack.person('Ada');
  await ada.guess('seat');
  await game.stop();
  await game.startAgain(DAY);
  const player = await openBoard(await linkFor(ada), SCREENS['a laptop'], { pollsQuickly: true });
  const { page } = player;

  await player.openTab('Past');
  await player.press('IMPOSE');
  expect((await page.locator('.trails .lit').allInnerTexts()).sort().join('')).toBe('EIMOPS');
  expect(await axeViolations(page)).toEqual([]);

  await player.press('Practise it');
  await expect.poll(() => player.textOf('.tally')).toBe('1 of 35 words 2 points');
  await player.drag('TEST');
  await expect.poll(player.status).toBe('TEST +2');
  expect((await ada.guess('tale')).text).toMatch(/^Practice of Wordtrail 1.*3 of 35 words/s);
  await page.reload();
  await player.press('Reveal');
  await player.press('NEATEST , the keystone , missed');
  await expect.poll(player.status).toBe('NEATEST from NEAT: tidy.');
  expect(await axeViolations(page)).toEqual([]);

  await player.press('Another board');
  await expect.poll(() => player.textOf('header')).toBe('Practice Counts toward nothing');
  await ada.run('practice', { size: '5' });
  await expect.poll(player.status).toContain('That practice has been replaced');
  expect(await player.textOf('h1')).toBe('Wordtrail 2');
});
