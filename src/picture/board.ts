import type { Cell } from '../engine/search/grid.ts';
import { CAPTION, COLOURS, drawPicture, fillBox, MARGIN, type Pen, setText } from './canvas.ts';

const TILE = 96;
const GAP = 14;
const TITLE = { height: 42, pixels: 32 };
/** The characters that the font has. A host's title with another character, such as a Greek letter, is not drawn. */
const DRAWABLE = /^[ -ÿŒœ–—‘’“”…]+$/;
/** A part of an emoji, with any space before it. */
const EMOJI = /\s*(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}|\u200d|\ufe0f)/gu;

/** The font has no emoji, so a host's title is drawn without its emoji. */
export const titleToDraw = (title: string): string => title.replace(EMOJI, '').trim();

export interface Drawing {
  rows: string[];
  /** Names the board. Discord shows pictures side by side under the text, so each picture needs its own label. */
  caption: string;
  /** The theme's title, which goes under the caption. */
  title?: string;
  trail?: Cell[];
}

const span = (tiles: number) => 2 * MARGIN + tiles * TILE + (tiles - 1) * GAP;
const centre = ([row, column]: Cell) =>
  [MARGIN + column * (TILE + GAP) + TILE / 2, CAPTION + MARGIN + row * (TILE + GAP) + TILE / 2] as const;

export function drawBoard({ rows, caption, title = '', trail = [] }: Drawing): Promise<Buffer> {
  const width = span(rows[0]?.length ?? 0);
  const titleHeight = DRAWABLE.test(title) ? TITLE.height : 0;
  const tiles = rows.flatMap((letters, row) => [...letters].map((letter, column) => ({ letter, row, column })));
  return drawPicture(width, span(rows.length) + CAPTION + titleHeight, caption, (pen) => {
    if (titleHeight > 0) drawTitle(pen, title, width);
    pen.translate(0, titleHeight);
    for (const { row, column } of tiles) {
      const [x, y] = centre([row, column]);
      const isLit = trail.some((cell) => cell[0] === row && cell[1] === column);
      fillBox(pen, isLit ? COLOURS.lit : COLOURS.tile, x - TILE / 2, y - TILE / 2, TILE, TILE, 16);
    }
    drawTrail(pen, trail);
    setText(pen, 56, COLOURS.board);
    for (const { letter, row, column } of tiles) {
      const [x, y] = centre([row, column]);
      pen.fillText(letter, x, y + 19);
    }
  });
}

/** Shrinks a long title until it fits on one line. */
function drawTitle(pen: Pen, title: string, width: number): void {
  setText(pen, TITLE.pixels, COLOURS.lit);
  const scale = Math.min(1, (width - 2 * MARGIN) / pen.measureText(title).width);
  setText(pen, Math.floor(TITLE.pixels * scale), COLOURS.lit);
  pen.fillText(title, width / 2, CAPTION + TITLE.height + 4);
}

/** Draws a line through the trail's tiles, with a disc on the first tile. */
function drawTrail(pen: Pen, trail: Cell[]): void {
  const [start] = trail;
  if (!start) return;
  pen.strokeStyle = pen.fillStyle = COLOURS.trail;
  pen.lineWidth = 34;
  pen.lineCap = pen.lineJoin = 'round';
  pen.beginPath();
  for (const cell of trail) pen.lineTo(...centre(cell));
  pen.stroke();
  pen.beginPath();
  pen.arc(...centre(start), 38, 0, 2 * Math.PI);
  pen.fill();
}
