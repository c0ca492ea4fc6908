import type { Cell } from '../engine/search/grid.ts';
import { CAPTION, COLOURS, drawPicture, fillBox, MARGIN, type Pen, setText } from './canvas.ts';

const TILE = 96;
const GAP = 14;

export interface Drawing {
  rows: string[];
  /** Names the board. Discord shows pictures side by side under the text, so each picture needs its own label. */
  caption: string;
  trail?: Cell[];
}

const span = (tiles: number) => 2 * MARGIN + tiles * TILE + (tiles - 1) * GAP;
const centre = ([row, column]: Cell) =>
  [MARGIN + column * (TILE + GAP) + TILE / 2, CAPTION + MARGIN + row * (TILE + GAP) + TILE / 2] as const;

export function drawBoard({ rows, caption, trail = [] }: Drawing): Promise<Buffer> {
  const tiles = rows.flatMap((letters, row) => [...letters].map((letter, column) => ({ letter, row, column })));
  return drawPicture(span(rows[0]?.length ?? 0), span(rows.length) + CAPTION, caption, (pen) => {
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
