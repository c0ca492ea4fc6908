import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, test as anyTest, expect, onTestFinished } from 'vitest';
import type { Cell } from '../../src/engine/search/grid.ts';
import { findPath } from '../../src/engine/search/search.ts';
import { CHROMIUM, QUIET } from './programs.ts';
import { fail } from './stages/stage.ts';

if (!CHROMIUM) process.stderr.write('Skipped the browser tests: put chromium on PATH, or set TEST_CHROMIUM.\n');

export const test = anyTest.skipIf(!CHROMIUM);

const phone = (width: number, height: number) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const SCREENS = {
  'a small phone': phone(320, 568),
  'a middling phone': phone(360, 640),
  'a large phone': phone(390, 844),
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

/** Runs in the page, and does what a browser's setting for large text does. */
export function doubleTextSize() {
  addEventListener('DOMContentLoaded', () => {
    document.documentElement.style.fontSize = '200%';
  });
}

interface Opening {
  pollsQuickly?: boolean;
  /** Runs in every tab, before the page's own script. */
  prepare?(): void;
}

/** Follows a link, and closes the rule that a first visit is shown. */
export async function openBoard(
  link: string,
  options?: BrowserContextOptions,
  { pollsQuickly, prepare }: Opening = {},
) {
  const page = await newPage(new URL(link).origin, options);
  if (pollsQuickly) await page.context().addInitScript(shortenLongTimers);
  if (prepare) await page.context().addInitScript(prepare);
  await page.goto(link);
  await page.getByRole('dialog').getByRole('button').click();
  return playerAt(page);
}

/** Opens an address in another tab of the same browser. */
export async function openTabAt({ page }: Pick<Player, 'page'>, address: string) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return playerAt(tab);
}

/** Cells or points that are written "row,column row,column". A tile's centre is at whole numbers. */
export const at = (places: string): Cell[] => places.split(' ').map((place) => place.split(',').map(Number) as Cell);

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

  /** The middle of each tile of a word, or each of some places on the board. */
  async function pointsOf(trail: string | Cell[]) {
    const tiles = await look();
    const cells = typeof trail === 'string' ? (findPath(lettersIn(tiles), trail) ?? fail(`no ${trail} here`)) : trail;
    const [first, size] = [tiles[0][0], tiles[0][1].x - tiles[0][0].x];
    return cells.map(([row, column]) => ({ x: first.x + column * size, y: first.y + row * size }));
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
    /** Moves a finger that is already down. */
    async onTo(places: Cell[]) {
      for (const point of await pointsOf(places)) {
        last = { ...point, id: 0 };
        await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [...thumb, last] });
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
    /** Presses a button with a finger. */
    tap: (name: string | RegExp) => page.getByRole('button', { name, exact: true }).tap(),
    openTab: (name: string) => page.getByRole('tab', { name }).click(),
    async closeSheet() {
      await page.goBack();
      await page.getByRole('tabpanel').waitFor({ state: 'detached' });
    },
    /** Waits for a card, and closes it. */
    async closeCard() {
      await page.getByRole('dialog').waitFor();
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    },
    /** Waits for an element's text: `await shows('h1').toBe('Wordtrail 1')`. */
    shows: (selector: string) => expect.poll(() => textOf(selector), { interval: 20 }),
    pollNow: () => page.evaluate(() => dispatchEvent(new Event('online'))),
    /** Headless Chromium never hides a tab, so this tells the page what a browser would. */
    setHidden: (isHidden: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, isHidden),
    async tapTiles(trail: string | Cell[]) {
      for (const { x, y } of await pointsOf(trail)) await page.touchscreen.tap(x, y);
    },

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

/** Whatever is cut off, overlaps its neighbour or is too small to press. */
export const faultsOfFit = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    await document.fonts.ready;
    scrollTo(0, 0);
    const named = (fault: string, selector: string, isFaulty: (element: Element, box: DOMRect) => boolean) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility() && isFaulty(element, element.getBoundingClientRect()))
        .map((element) => `${fault}: ${element.textContent?.slice(0, 40)}`);
    function overlapsNext(element: Element, box: DOMRect) {
      const next = element.nextElementSibling?.getBoundingClientRect();
      if (!next) return false;
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      return across > 1 && Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top) > 1;
    }
    const boxes = 'html, .progress, .theme, .message, .strip, .tools, .panel, [role=tabpanel], dialog, dd, button';
    const rows = ':is(.heading, .progress, .draft, .strip, .tools, .choices, [role=tablist], .standings) > *';
    return [
      ...named('too wide', boxes, (one) => one.scrollWidth > one.clientWidth),
      ...named('cut off', '.message', (one) => one.scrollHeight > one.clientHeight),
      ...named('overlapping', rows, overlapsNext),
      ...named('too small', 'button, select, [role=gridcell]', (_, box) => Math.min(box.width, box.height) < 43.9),
    ];
  });

/** The faults of fit, and whatever a player needs that is out of view when the page is scrolled to its top. */
export async function faultsOfLayout(page: Page): Promise<string[]> {
  const faults = await faultsOfFit(page);
  const outOfView = await page
    .locator('.theme, .message, [role=grid]')
    .evaluateAll((all) =>
      all
        .filter((one) => one.getBoundingClientRect().bottom > innerHeight)
        .map((one) => `out of view: ${one.className}`),
    );
  return [...faults, ...outOfView];
}
