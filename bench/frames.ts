// Measures, from Chromium's own trace, how much work the page's main thread does to light a tile.
//
// A script in the page puts a mark in the trace whenever one more tile becomes selected. Each mark's work starts with
// the task that handled the pointer's last move before the mark. The work ends with the task that commits the next
// painted frame to the compositor. The durations of those tasks and of all between them are added up, which counts
// script, style, layout, paint and garbage collection. It leaves out idle time, and rasterising on other threads.
import type { Browser, Page } from 'playwright-core';
import { fail } from '../test/support/stages/stage.ts';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
const MARK = 'tile lit';

/** Runs in the page. A drag's first tile is lit by a press and not by a move, so that tile gets no mark. */
const MARK_LIT_TILES = `{
  let litBefore = 0;
  new MutationObserver(() => {
    const lit = document.querySelectorAll('[role=gridcell][aria-selected=true]').length;
    if (lit > litBefore && lit > 1) console.timeStamp('${MARK}');
    litBefore = lit;
  }).observe(document.body, { subtree: true, attributeFilter: ['aria-selected'] });
}`;

/** `ts` is the start and `dur` the duration, in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args?: { data?: { type?: string; message?: string } };
}

/** Returns the milliseconds of work for each tile that a move lights during `play`. */
export async function timeLitTiles(browser: Browser, page: Page, play: () => Promise<void>): Promise<number[]> {
  await page.evaluate(MARK_LIT_TILES);
  await browser.startTracing(page, { categories: CATEGORIES });
  await play();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const marks = events.filter(({ name, args }) => name === 'TimeStamp' && args?.data?.message === MARK);
  const mainThread = events.filter(({ pid, tid }) => pid === marks[0]?.pid && tid === marks[0].tid);
  mainThread.sort((a, b) => a.ts - b.ts);
  return marks.map((mark) => workAround(mark, mainThread));
}

function workAround(mark: TraceEvent, events: TraceEvent[]): number {
  const isMove = ({ name, args }: TraceEvent) => name === 'EventDispatch' && args?.data?.type === 'pointermove';
  const move = events.findLast((event) => isMove(event) && event.ts <= mark.ts) ?? fail('The trace has no move.');
  const firstAfter = (earlier: TraceEvent, wanted: string) =>
    events.find(({ name, ts }) => name === wanted && ts >= earlier.ts) ?? fail(`The trace has no ${wanted}.`);
  const commit = firstAfter(firstAfter(mark, 'Paint'), 'Commit');
  const tasks = events.filter(({ name, ts, dur = 0 }) => name === 'RunTask' && ts + dur >= move.ts && ts <= commit.ts);
  if (tasks.length === 0) fail('The trace has no tasks.');
  return tasks.reduce((sum, { dur = 0 }) => sum + dur, 0) / 1000;
}
