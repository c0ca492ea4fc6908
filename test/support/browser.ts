// Chromium, and a player at the page who has only what a person has: eyes, a finger, a mouse and keys.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, test as anyTest, expect, onTestFinished } from 'vitest';
import type { Cell } from '../../src/engine/search/grid.ts';
import { findPath } from '../../src/engine/search/search.ts';
import { fail } from './stages/stage.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const CHROMIUM = process.env.TEST_CHROMIUM ?? onPath.find(existsSync);
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

if (!CHROMIUM) process.stderr.write('Skipped the browser tests: put chromium on PATH, or set TEST_CHROMIUM.\n');

export const test = anyTest.skipIf(!CHROMIUM);

const phone = (width: number, height: number) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const SCREENS = {
  'a small phone': phone(320, 568),
  'a large phone': phone(414, 896),
  'a phone on its side': phone(568, 320),
  'a laptop': { viewport: { width: 1280, height: 720 } },
} satisfies Record<string, BrowserContextOptions>;

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/**
 * A new browser profile. The test fails if its page throws, breaks its own policy or asks another origin, or if it gets
 * a cookie that a script could read or another site could send.
 */
export async function newPage(origin: string, options: BrowserContextOptions = SCREENS['a laptop']): Promise<Page> {
  browser ??= chromium.launch({ executablePath: CHROMIUM, args: QUIET });
  const context = await (await browser).newContext({ reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
  page.on('request', (request) => new URL(request.url()).origin !== origin && faults.push(request.url()));
  onTestFinished(async () => {
    const cookies = await context.cookies();
    await context.close();
    const openCookies = cookies.filter(({ httpOnly, sameSite }) => !httpOnly || sameSite !== 'Strict');
    expect([...faults, ...openCookies]).toEqual([]);
  });
  return page;
}

/** Runs in the page. Its only timers of three seconds or more are those between polls. */
function shortenLongTimers() {
  const wait = window.setTimeout;
  window.setTimeout = (work, ms = 0) => wait(work, ms >= 3000 ? ms / 8 : ms);
}

/** Follows a link, and closes the rule that a first visit is shown. */
export async function openBoard(link: string, options?: BrowserContextOptions, { pollsQuickly = false } = {}) {
  const page = await newPage(new URL(link).origin, options);
  if (pollsQuickly) await page.addInitScript(shortenLongTimers);
  await page.goto(link);
  await page.getByRole('dialog').getByRole('button').click();
  return playerAt(page);
}

export type Player = Awaited<ReturnType<typeof playerAt>>;

export async function playerAt(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const textOf = async (selector: string) => (await page.locator(selector).innerText()).replace(/\s+/g, ' ').trim();

  /** The letters as they stand on the screen, and where each is. */
  const look = () =>
    page.getByRole('row').evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((tile) => {
          const { x, y, width, height } = tile.getBoundingClientRect();
          return { letter: tile.textContent?.charAt(0), x: x + width / 2, y: y + height / 2 };
        }),
      ),
    );
  const lettersIn = (tiles: Awaited<ReturnType<typeof look>>) =>
    tiles.map((row) => row.map(({ letter }) => letter).join(''));

  /** The middle of each tile of a word, or of each cell. */
  async function pointsOf(trail: string | Cell[]) {
    const tiles = await look();
    const cells = typeof trail === 'string' ? (findPath(lettersIn(tiles), trail) ?? fail(`no ${trail} here`)) : trail;
    return cells.map(([row, column]) => tiles[row]?.[column] ?? fail('no such tile')).map(({ x, y }) => ({ x, y }));
  }

  let thumb: { x: number; y: number; id: number }[] = [];
  let last = { x: 0, y: 0, id: 0 };
  const finger = {
    /** A second finger, which stays down until a touch is cancelled. */
    async restAt(point: { x: number; y: number }) {
      thumb = [{ ...point, id: 1 }];
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: thumb });
    },
    /** Lands on the first tile, and stays down on the last. */
    async through(trail: string | Cell[]) {
      for (const [index, point] of (await pointsOf(trail)).entries()) {
        last = { ...point, id: 0 };
        const type = index === 0 ? 'touchStart' : 'touchMove';
        await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [...thumb, last] });
      }
    },
    lift: () => devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [last] }),
    async cancel() {
      thumb = [];
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    },
  };

  return {
    page,
    finger,
    pointsOf,
    textOf,
    rows: async () => lettersIn(await look()),
    status: () => textOf('[role=status]'),
    /** The letters of the tiles that are selected, in reading order. */
    selected: async () =>
      (await page.getByRole('gridcell', { selected: true }).allTextContents()).map((text) => text[0]).join(''),
    press: (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click(),
    openTab: (name: string) => page.getByRole('tab', { name }).click(),

    async touch(word: string | Cell[]) {
      await finger.through(word);
      await finger.lift();
    },
    async drag(word: string) {
      for (const [index, { x, y }] of (await pointsOf(word)).entries()) {
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    type: (word: string) => page.keyboard.type(`${word.toLowerCase()}\n`),
  };
}

export async function axeViolations(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Whatever is cut off, out of view or too small to press, once the page is scrolled to its top. */
export const faultsOfLayout = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    await document.fonts.ready;
    scrollTo(0, 0);
    const named = (fault: string, selector: string, isFaulty: (element: Element, box: DOMRect) => boolean) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => isFaulty(element, element.getBoundingClientRect()))
        .map((element) => `${fault}: ${element.textContent?.slice(0, 40)}`);
    const boxes =
      'html, h1, .heading, .progress, .theme, .answer, .theme-tally:has(span), .message, .tools, .panel, .periods, button';
    return [
      ...named(
        'out of view',
        '.theme, .answer, .message, [role=grid]',
        (_, box) => box.top < 0 || box.bottom > innerHeight,
      ),
      ...named('too wide', boxes, (one) => one.scrollWidth > one.clientWidth),
      ...named('cut off', '.message', (one) => one.scrollHeight > one.clientHeight),
      ...named('too small', 'button, [role=gridcell]', (_, box) => Math.min(box.width, box.height) < 43.9),
    ];
  });
