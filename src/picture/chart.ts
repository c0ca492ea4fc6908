// Draws the chart of `/report`: a bar for each day's players.
import type { ReportDay } from '../sessions/features/report/rules.ts';
import { CAPTION, COLOURS, drawPicture, fillBox, MARGIN, type Pen, setText } from './canvas.ts';

const BAR = 26;
const STEP = 32;
const WEEK = 7 * STEP + 14;
const TALLEST = 260;
/** The y of the bars' baseline. It leaves room for a number above the tallest bar. */
const BASE = CAPTION + MARGIN + 24 + TALLEST;
const DOT = 14;

interface Chart {
  caption: string;
  legend: Record<'returning' | 'newcomers' | 'goal', string>;
  weeks: { label: string; days: ReportDay[] }[];
}

export function drawChart({ caption, legend, weeks }: Chart): Promise<Buffer> {
  const most = Math.max(1, ...weeks.flatMap(({ days }) => days.map(({ players }) => players)));
  const width = 2 * MARGIN + (weeks.length - 1) * WEEK + 6 * STEP + BAR;
  return drawPicture(width, BASE + 130, caption, (pen) => {
    for (const [week, { days }] of weeks.entries()) {
      for (const [nth, day] of days.entries()) drawDay(pen, day, MARGIN + week * WEEK + nth * STEP, TALLEST / most);
    }
    pen.textAlign = 'left';
    setText(pen, 22, COLOURS.tile);
    for (const [week, { label }] of weeks.entries()) pen.fillText(label, MARGIN + week * WEEK, BASE + 56, 7 * STEP);
    drawLegend(pen, legend, BASE + 130 - MARGIN);
  });
}

function drawDay(pen: Pen, day: ReportDay, x: number, pixelsEach: number): void {
  const { hadPuzzle, players, newcomers, reachedGoal } = day;
  if (!hadPuzzle) {
    fillBox(pen, COLOURS.faint, x, BASE - 3, BAR, 3, 1);
    return;
  }
  const top = BASE - Math.max(3, players * pixelsEach);
  fillBox(pen, COLOURS.tile, x, top, BAR, BASE - top, [6, 6, 0, 0]);
  if (newcomers > 0) fillBox(pen, COLOURS.trail, x, top, BAR, Math.max(3, newcomers * pixelsEach), [6, 6, 0, 0]);
  if (reachedGoal) fillBox(pen, COLOURS.lit, x + (BAR - DOT) / 2, BASE + 10, DOT, DOT, DOT / 2);
  setText(pen, players < 100 ? 20 : 16, COLOURS.tile);
  pen.fillText(String(players), x + BAR / 2, top - 7, STEP - 2);
}

function drawLegend(pen: Pen, { returning, newcomers, goal }: Chart['legend'], y: number): void {
  const keys = [
    { label: returning, colour: COLOURS.tile, size: 20, radius: 4 },
    { label: newcomers, colour: COLOURS.trail, size: 20, radius: 4 },
    { label: goal, colour: COLOURS.lit, size: DOT, radius: DOT / 2 },
  ];
  let x = MARGIN;
  for (const { label, colour, size, radius } of keys) {
    fillBox(pen, colour, x, y - 7 - size / 2, size, size, radius);
    setText(pen, 22, COLOURS.tile);
    pen.fillText(label, x + size + 8, y);
    x += size + 8 + pen.measureText(label).width + 32;
  }
}
