// The board does what the finger meant.
import { expect } from 'vitest';
import { SIREN } from '../../support/boards.ts';
import {
  at,
  axeViolations,
  doubleTextSize,
  newPage,
  openBoard,
  playerAt,
  SCREENS,
  test,
} from '../../support/browser.ts';
import { servedGame } from '../../support/served.ts';
import { linkFor } from '../../support/stages/stage.ts';

// E F I I D
// E F D N E
// R E T I S
// N N E R E
// E C A T C

const NO_DIAGONALS = 'No diagonals Go up, down, left or right.';

async function onPhone(screen: keyof typeof SCREENS = 'a small phone', prepare?: () => void) {
  const ada = (await servedGame(SIREN)).rooms.Discord.person('Ada');
  const player = await openBoard(await linkFor(ada), SCREENS[screen], { prepare });
  const sent: string[] = [];
  player.page.on('request', (request) => request.url().endsWith('/guess') && sent.push(request.postDataJSON().words));
  return { ...player, ada, sent };
}

test('a diagonal drag is refused on the board and sends nothing, but a corner that was crossed is forgiven', async () => {
  const { page, finger, touch, status, selected, sent } = await onPhone();
  await finger.through(at('2,0 2,1 3,1 2.6,1.45 2,2'));
  await expect.poll(status).toBe(NO_DIAGONALS);
  await finger.lift();
  await expect.poll(selected).toBe('');
  expect([await status(), await page.locator('.stage .no-entry').isVisible()]).toEqual([NO_DIAGONALS, true]);
  expect(await axeViolations(page)).toEqual([]);

  await touch(at('2,4 3,4 4,3'));
  await expect.poll(() => page.locator('.stage .diagonal').getAttribute('points')).toBe('4,3 3,4');
  await touch(at('2,4 3,4 3.72,3.72 4,3'));
  await expect.poll(status).toContain('SECT +2');
  // Only the two ends of this drag are reported.
  await touch(at('4,1 4,3'));
  await expect.poll(status).toContain('CAT +1');
  expect(sent).toEqual(['SECT', 'CAT']);
});

test('a diagonal tap keeps the word, a tapped word has Enter and Clear, and what is lit is what is sent', async () => {
  const { page, tapTiles, touch, tap, shows, status, sent } = await onPhone();
  await tapTiles(at('2,0 2,1 3,1 2,2'));
  await shows('.message').toBe(`Clear REN Enter ${NO_DIAGONALS}`);
  expect([await page.locator('.stage .no-entry').isVisible(), await axeViolations(page)]).toEqual([true, []]);
  await tap('Clear');
  await shows('.message').toBe('Drag through the letters to make a word');

  await tapTiles(at('4,1 4,2 4,3 4,3'));
  await shows('.message').toBe('Clear CA Enter');
  await tapTiles(at('4,3'));
  await tap('Enter');
  await expect.poll(status).toContain('CAT +1');

  await tapTiles(at('2,4'));
  await touch(at('2,3 3,3 3,2 3,1'));
  await expect.poll(status).toContain('SIREN +6');
  expect(sent).toEqual(['CAT', 'SIREN']);
});

test("Escape cancels a drag, and a drag along a row's edge follows", async () => {
  const { page, finger, touch, selected, status, sent } = await onPhone();
  await finger.through('SIT');
  await expect.poll(selected).toBe('TIS');
  await page.keyboard.press('Escape');
  await finger.onTo(at('2,1'));
  await finger.lift();
  expect(await selected()).toBe('');

  await touch(at('2.46,4 2.52,3 2.46,2 2.5,1'));
  await expect.poll(status).toContain('SITE +2');
  expect(sent).toEqual(['SITE']);
});

test('a button that is tapped straight after a quick swipe is pressed', async () => {
  const { page, pointsOf, rows } = await onPhone('a large phone');
  const devtools = await page.context().newCDPSession(page);
  const [from, to] = await pointsOf(at('4,0 0,0'));
  const { x, y } = (await page.getByRole('button', { name: 'Rotate' }).boundingBox()) ?? expect.fail();
  // The events carry their own times, so the swipe is as quick on a busy machine.
  let timestamp = Date.now() / 1000;
  function send(type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) {
    timestamp += 0.01;
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
  await send('touchStart', from);
  for (const part of [0.2, 0.4, 0.6, 0.8, 1])
    await send('touchMove', { x: from.x, y: from.y + part * (to.y - from.y) });
  await send('touchEnd');
  await send('touchStart', { x: x + 20, y: y + 20 });
  await send('touchEnd');
  await expect.poll(rows).toEqual(['ENREE', 'CNEFF', 'AETDI', 'TRINI', 'CESED']);
});

test('the verdict is in view whenever the board is, however far the page is scrolled', async () => {
  const { page, touch, tap, status } = await onPhone('a small phone', doubleTextSize);
  // A hint makes the page longer still.
  await tap('Hint · 3');
  await page.locator('.hint').waitFor();
  for (const [scroll, word] of [
    [145, 'SITE'],
    [200, 'CAT'],
  ] as const) {
    await page.evaluate((y) => scrollTo(0, y), scroll);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThanOrEqual(145);
    await touch(word);
    await expect.poll(status).toContain(`${word} +`);
    expect((await page.locator('.message').boundingBox())?.y).toBeGreaterThanOrEqual(0);
  }
});

test('a hint stays in view through a guess, a rotation and a reload, until its word is found', async () => {
  const { page, ada, touch, tap, textOf, shows, status, rows, openTab, pollNow } = await onPhone();
  await tap('Hint · 3');
  await tap('Hint · 2');
  await shows('.hint').toContain('Clue: ');
  const clue = (await textOf('.hint')).replace(/.*Clue/, 'Clue');
  const pattern = (await textOf('.hint strong')).replaceAll('•', '.');
  async function expectInView() {
    await shows('.hint').toContain(clue);
    const { y, height } = (await page.locator('.hint').boundingBox()) ?? expect.fail();
    expect(y + height).toBeLessThanOrEqual(568);
  }

  await touch('CAT');
  await expect.poll(status).toContain('CAT +1');
  await expectInView();
  await tap('Rotate');
  await expectInView();
  const rotated = await rows();
  await openTab('Stats');
  await page.reload();
  await shows('[role=tab][aria-selected=true]').toBe('Stats');
  await tap('Close');
  await expectInView();
  expect([await rows(), await textOf('.tools .primary')]).toEqual([rotated, 'Hint · 1']);

  await ada.guess(SIREN.targets.filter((target) => new RegExp(`^${pattern}$`).test(target)).join(' '));
  await pollNow();
  await page.locator('.hint').waitFor({ state: 'detached' });
});

test('a browser that translates the page is told to leave every tile and word alone', async () => {
  const { page, touch, tap, tapTiles, status, openTab, shows } = await onPhone('a large phone');
  const translatable = () =>
    page.evaluate(() => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const found: string[] = [];
      while (texts.nextNode())
        if (texts.currentNode.parentElement?.translate) found.push(texts.currentNode.textContent ?? '');
      return found.filter((text) => /^[A-Z]$|[A-Z]{2}/.test(text));
    });
  await touch('SIREN');
  await expect.poll(status).toContain('SIREN +');
  await tap('Hint · 3');
  await page.locator('.hint').waitFor();
  await touch('FDN');
  await expect.poll(status).toContain('FDN');
  expect(await translatable()).toEqual([]);
  await tapTiles('CA');
  await openTab('Words');
  await tap('SIREN , the keystone');
  await shows('.word-card p').toMatch(/^SIREN \w/);
  expect(await translatable()).toEqual([]);
});

test('the welcome and Help offer typing on a laptop, and not on a phone', async () => {
  const { rooms, env } = await servedGame(SIREN);
  const link = await linkFor(rooms.Slack.person('Ada'));
  for (const [screen, offersTyping] of [
    ['a small phone', false],
    ['a laptop', true],
  ] as const) {
    const player = await playerAt(await newPage(env.PUBLIC_URL, SCREENS[screen]));
    await player.page.goto(link);
    const welcome = await player.textOf('dialog');
    await player.press('Play');
    await player.openTab('Help');
    const help = await player.textOf('.help');
    expect([/\btype\b/i.test(welcome), /\btype\b/i.test(help)]).toEqual([offersTyping, offersTyping]);
    for (const heading of ['Ranks', 'Hints', 'The theme', 'The team goal', 'Practice and rounds'])
      expect(help).toContain(heading);
  }
});

test('a double tap on Enter makes no suggestion, and one on Hint spends one hint', async () => {
  const { page, tapTiles, shows } = await onPhone();
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url().replace(/.*\//, '')));
  // The second tap comes as soon as the first has had its effect, and the paused clock keeps it within a double tap.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  async function tapTwice(name: string, selector: string, effect: string) {
    await page.getByRole('button', { name }).tap();
    await shows(selector).toContain(effect);
    await page.getByRole('button', { name: effect }).tap({ force: true });
  }
  await tapTiles('FDNE');
  await tapTwice('Enter', '.message', 'Suggest it');
  await tapTwice('Hint', '.tools', 'Hint · 2');
  await tapTiles('CAT');
  await page.keyboard.press('Enter');
  await shows('.message').toContain('CAT +1');
  expect(posts).toEqual(['guess', 'hint', 'guess']);
});
