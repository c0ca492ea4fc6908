// Whether a drag draws within a frame on a slow device. `frames.ts` says how the work is measured.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Page } from 'playwright-core';
import { design } from '../src/engine/designer/designer.ts';
import type { Board } from '../src/engine/designer/solver.ts';
import { findPath } from '../src/engine/search/search.ts';
import type { Game } from '../src/sessions/index.ts';
import { freePort } from '../test/support/child.ts';
import { CHROMIUM, QUIET } from '../test/support/programs.ts';
import { guessAs, seatOf, withGame } from '../test/support/seed.ts';
import { fail } from '../test/support/stages/stage.ts';
import { playerId } from './drivers.ts';
import { timeLitTiles } from './frames.ts';
import { MID_MORNING, type Rig, withRig } from './rig.ts';
import { costRow, median, percentile, type Row } from './row.ts';

const FRAME_MS = 16.7;
const SLOWDOWN = 4;
const WORDS_LEFT = 5;
const DRAGS = 30;
/** The pace of a quick player, at which one tile is still being animated when the next is lit. */
const TILE_MS = 100;

type Point = { x: number; y: number };

interface Device {
  name: string;
  screen: BrowserContextOptions;
  /** Sends input the way the system does, so the browser itself makes the page's pointer events. */
  send(devtools: CDPSession, step: 'press' | 'move' | 'lift', point: Point): Promise<unknown>;
}

const TOUCH_EVENTS = { press: 'touchStart', move: 'touchMove', lift: 'touchEnd' } as const;
const MOUSE_EVENTS = { press: 'mousePressed', move: 'mouseMoved', lift: 'mouseReleased' } as const;

const DEVICES: Device[] = [
  {
    name: 'touch on a 390×844 phone',
    screen: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    send: (devtools, step, point) =>
      devtools.send('Input.dispatchTouchEvent', { type: TOUCH_EVENTS[step], touchPoints: [point] }),
  },
  {
    name: 'a mouse on a 1280×720 laptop',
    screen: { viewport: { width: 1280, height: 720 } },
    send: (devtools, step, point) =>
      devtools.send('Input.dispatchMouseEvent', { type: MOUSE_EVENTS[step], button: 'left', clickCount: 1, ...point }),
  },
];

export async function* dragRows(): AsyncGenerator<Row> {
  if (!CHROMIUM) {
    console.error('Skipped "drag": put chromium on PATH, or set TEST_CHROMIUM.');
    return;
  }
  // This seed gives nearly the most targets that a board may have, and so the longest list of words to draw.
  const board = design({ size: 6, seed: 1 });
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: QUIET });
  try {
    for (const device of DEVICES) {
      const times = await withRig('Slack', 'SQLite', (rig) => timeDrags(rig, browser, device, board));
      const work = `Lighting a tile by ${device.name}, slowed ${SLOWDOWN}×, against a frame`;
      yield costRow(`${work}: median of ${times.length}`, median(times), FRAME_MS, 1);
      yield costRow(`${work}: 95th percentile`, percentile(times, 95), FRAME_MS, 1);
    }
  } finally {
    await browser.close();
  }
}

/** Drags words that are already found, so that the board stays as it is and no card opens over it. */
async function timeDrags(rig: Rig, browser: Browser, device: Device, board: Board): Promise<number[]> {
  const found = board.targets.slice(WORDS_LEFT);
  const page = await browser.newPage(device.screen);
  await page.goto(await serveBoard(rig, board, found));
  await page.locator('dialog[open] button.primary').click();
  await page.locator('.tally', { hasText: `${found.length} of ${board.targets.length} words` }).waitFor();

  const trails: Point[][] = [];
  for (const word of found.slice(0, DRAGS)) trails.push(await pointsOf(page, board, word));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const times = await timeLitTiles(browser, page, async () => {
    for (const trail of trails) {
      for (const [nth, point] of trail.entries()) {
        await device.send(devtools, nth === 0 ? 'press' : 'move', point);
        await sleep(TILE_MS);
      }
      await device.send(devtools, 'lift', trail.at(-1) as Point);
      await sleep(TILE_MS);
    }
  });
  await page.close();

  const moves = trails.flat().length - trails.length;
  if (times.length !== moves) fail(`${moves} moves lit ${times.length} tiles.`);
  return times;
}

/** Starts a bot whose one player has found these words, and returns the player's link. */
async function serveBoard(rig: Rig, board: Board, found: string[]): Promise<string> {
  const [channelKey, person] = [rig.addChannelKey(), { id: playerId(0), name: 'Ada' }];
  async function play(game: Game) {
    for (const word of found) await guessAs(game, channelKey, person, [word]);
    return game.sessions.links.create(await seatOf(game, channelKey, person));
  }
  const token = await withGame(rig.url, () => MID_MORNING, play, board);
  const port = await freePort();
  await rig.startWithPage(port);
  return `http://127.0.0.1:${port}/play#${token}`;
}

/** The middle of each tile of a word. */
async function pointsOf(page: Page, { rows }: Board, word: string): Promise<Point[]> {
  const points: Point[] = [];
  for (const [row, column] of findPath(rows, word) ?? fail(`${word} is not on the board.`)) {
    const tile = page.locator('[role=gridcell]').nth(row * rows.length + column);
    const { x, y, width, height } = (await tile.boundingBox()) ?? fail('The board is hidden.');
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  return points;
}
