// Whole games and every way to trace a word, in Chromium, against the built binary.
import type { Route } from 'playwright-core';
import { expect } from 'vitest';
import { findPath } from '../../../src/engine/search/search.ts';
import { axeViolations, newPage, openBoard, type Player, playerAt, SCREENS, test } from '../../support/browser.ts';
import { SEAT } from '../../support/seed.ts';
import { servedGame } from '../../support/served.ts';
import { ifSlow, SLOW } from '../../support/slow.ts';
import { lastPost, linkFor } from '../../support/stages/stage.ts';

// S E A T
// R N L E
// D I O S
// G M P T

const PHONE = SCREENS['a small phone'];
const OFTEN = { interval: 10 };

async function findEveryWord(player: Player, trace: (word: string, nth: number) => Promise<void>) {
  for (const [nth, word] of SEAT.targets.entries()) {
    await trace(word, nth);
    await expect.poll(player.status, OFTEN).toMatch(`${word} +`);
  }
  expect(await player.status()).toContain('You found every word! Top rank: Cartographer.');
  expect(await player.textOf('.tally')).toBe('35 of 35 words 76 points');
  await player.page.emulateMedia({ reducedMotion: 'reduce' });
  await player.shows('dialog h2').toBe('You found every word!');
  expect(await axeViolations(player.page)).toEqual([]);
}

test.each([
  ['touch', 'Discord', { ...PHONE, reducedMotion: 'no-preference' }],
  ...ifSlow(['drag', 'Slack', SCREENS['a laptop']]),
] as const)('a whole game by %s, two presses from the daily post on %s', async (hand, platform, screen) => {
  const room = (await servedGame()).rooms[platform];
  await room.host().run('setup');
  const ada = room.person('Ada');
  const { link = '' } = await ada.press(lastPost(room), 'Open board');
  const player = await openBoard(link, screen);
  await findEveryWord(player, player[hand]);
  expect((await ada.run('puzzle')).text).toContain('35 of 35 words · 76 points');
  expect(await player.page.evaluate(() => [scrollY, String(getSelection())])).toEqual([0, '']);
});

test.runIf(SLOW)('a whole game by keyboard, typing some words and steering to the rest', async () => {
  const { rooms } = await servedGame();
  const link = await linkFor(rooms.Slack.person('Ada'));
  const page = await newPage(new URL(link).origin);
  await page.goto(link);
  await page.getByRole('dialog', { name: 'How to play' }).waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowDown');
  const player = await playerAt(page);

  let at = [0, 0];
  async function steerThrough(word: string) {
    for (const [row, column] of findPath(SEAT.rows, word) ?? []) {
      const [down, across] = [row - at[0], column - at[1]];
      const keys = [
        ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
        ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
      ];
      for (const key of [...keys, 'Space']) await page.keyboard.press(key);
      at = [row, column];
    }
    await page.keyboard.press('Enter');
  }
  await findEveryWord(player, (word, nth) => (nth % 5 === 0 ? steerThrough(word) : player.type(word)));
});

test('a word can be tapped, slid back, abandoned, corrected and traced on a turned board', async () => {
  const { rooms } = await servedGame();
  const player = await openBoard(await linkFor(rooms.Discord.person('Ada')), PHONE);
  const { page, finger, status, selected } = player;
  const cells = (text: string) => text.split(' ').map((cell) => [...cell].map(Number));

  for (const cell of cells('00 01 02 12')) await player.touch([cell]);
  await player.tap('Enter');
  await expect.poll(status).toBe('SEAL +2');

  await finger.through(cells('00 01 02 12 02 03'));
  await expect.poll(() => player.textOf('.message')).toBe('SEAT');
  await finger.cancel();
  await expect.poll(selected).toBe('');

  await page.keyboard.type('lost');
  expect(await selected()).toBe('LOST');
  await page.keyboard.press('Backspace');
  expect(await selected()).toBe('LOS');
  await page.keyboard.press('Escape');
  expect(await selected()).toBe('');
  await player.type('lane');
  await expect.poll(status).toBe('LANE needs a diagonal, from the A in row 1 to the N in row 2.');

  await player.press('Rotate');
  expect(await player.rows()).toEqual(['GDRS', 'MINE', 'POLA', 'TSET']);
  // Only the two ends of the drag are reported.
  await player.touch(cells('10 13'));
  await expect.poll(status).toBe('MINE +2');
  await player.type('lane');
  await expect.poll(status).toBe('LANE needs a diagonal, from the A in row 3 to the N in row 2.');
  expect(await player.textOf('.tally')).toBe('2 of 35 words 4 points');
});

test('a resting thumb, a spare key and a slow hint cost no word and no hint', async () => {
  const { rooms } = await servedGame();
  const player = await openBoard(await linkFor(rooms.Discord.person('Ada')), PHONE);
  const { page, finger, status } = player;

  await finger.restAt({ x: 160, y: 20 });
  for (const column of [0, 1]) await player.touch([[0, column]]);
  await player.touch('AT');
  await expect.poll(status).toBe('SEAT +2');
  await finger.cancel();

  const hints: Route[] = [];
  await page.route('**/hint', (route) => void hints.push(route));
  await page.getByRole('button', { name: 'Hint' }).dblclick();
  await finger.through('MINE');
  await expect.poll(() => hints.length).toBe(1);
  await hints[0].continue();
  await player.shows('.hint').toContain('starts at');
  await finger.lift();
  await expect.poll(status).toBe('MINE +2');

  await page.locator('.tools .primary[aria-busy=false]').focus();
  await player.type('dim\n');
  await expect.poll(status).toBe('DIM +1');
  await page.keyboard.press('ArrowDown');
  await player.type('\nlet');
  await expect.poll(status).toBe('LET +1');
  expect(hints).toHaveLength(1);
});

test('tiles, hints, words, scores and Share show what chat does, and names stay text', async () => {
  const { rooms } = await servedGame();
  const [ada, name] = [rooms.Slack.person('Ada'), '<img src=x> & <b>Bo'];
  await rooms.Slack.person(name).guess('neatest');
  await ada.guess('dim din dine imp impose mine mines inlet loin aloin');
  const player = await openBoard(await linkFor(ada), { permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = player;
  const tile = (index: number) => page.getByRole('gridcell').nth(index).textContent();

  expect([await tile(8), await tile(14)]).toEqual([
    'D, in none of the words you have left',
    'P, 4 missing words can start here',
  ]);
  expect((await ada.run('puzzle')).text).toContain(
    'They start with: A (3), E (1), L (6), N (2), O (2), P (4), S (5), T (3)',
  );

  await page.getByRole('button', { name: /^Hint/ }).click();
  await player.shows('.hint p').toMatch(/^[A-Z]+•+ has \d letters and starts at row \d, column \d\.$/);
  const [where = '', row, column] = /row (\d), column (\d)/.exec(await player.textOf('.hint')) ?? [];
  expect(await tile(4 * (Number(row) - 1) + Number(column) - 1)).toContain('your hint starts here');
  expect((await ada.run('puzzle')).text).toContain(where);

  await player.press('INLET');
  const meaning = (await ada.run('define', { word: 'inlet' })).text.split('\n')[0].replace(':', '');
  await player.shows('.word-card p').toBe(meaning);
  expect((await page.locator('.stage .lit .letter').allTextContents()).sort().join('')).toBe('EILNT');
  await expect.poll(() => player.textOf('[role=tabpanel]')).toContain(`the keystone 1 left found by ${name}`);

  await player.openTab('Scores');
  await page.getByLabel('Period').selectOption('All time');
  await expect.poll(() => player.textOf('[role=tabpanel]')).toContain(`1 Ada (you) 20 points 2 ${name} 10 points`);

  await player.press('Share');
  await player.press('Copy to share');
  await player.shows('dialog').toContain('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe((await ada.run('share')).text);
});
