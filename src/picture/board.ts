import { createRequire } from 'node:module';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { nextSlice } from '../puzzle/pace.ts';
import type { Cell } from '../search/grid.ts';

const FONT = '@fontsource/atkinson-hyperlegible/files/atkinson-hyperlegible-latin-700-normal.woff2';
const COLOURS = { board: '#1e2433', tile: '#f5f0e8', lit: '#ffd166', trail: '#f2a516' };
const TILE = 96;
const GAP = 14;
const MARGIN = 30;
const CAPTION = 44;
/** Flat colours need only PNG's Up filter. The default tries every filter on every row, and is several times slower. */
const ENCODING = { filters: 0x20, compressionLevel: 3 };

export interface Drawing {
  rows: string[];
  /** Discord shows pictures side by side under the text, so each must say what it is. */
  caption: string;
  trail?: Cell[];
}

let library: ReturnType<typeof loadLibrary> | undefined;

/** On first use: the library is large, and many processes never draw. */
async function loadLibrary() {
  const canvas = await import('@napi-rs/canvas');
  canvas.GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT), 'Atkinson');
  return canvas;
}

const span = (tiles: number) => 2 * MARGIN + tiles * TILE + (tiles - 1) * GAP;
const centre = ([row, column]: Cell) =>
  [MARGIN + column * (TILE + GAP) + TILE / 2, CAPTION + MARGIN + row * (TILE + GAP) + TILE / 2] as const;

/** A PNG. Its encoding, most of the work, happens off the event loop. */
export async function drawBoard({ rows, caption, trail = [] }: Drawing): Promise<Buffer> {
  library ??= loadLibrary();
  const { createCanvas } = await library;
  // At a changeover dozens are asked for at once, and drawing them in one turn would hold up every guess.
  await nextSlice();
  const canvas = createCanvas(span(rows[0]?.length ?? 0), span(rows.length) + CAPTION);
  const pen = canvas.getContext('2d');
  const tiles = rows.flatMap((letters, row) => [...letters].map((letter, column) => ({ letter, row, column })));

  fillBox(pen, COLOURS.board, 0, 0, canvas.width, canvas.height, 28);
  for (const { row, column } of tiles) {
    const [x, y] = centre([row, column]);
    const isLit = trail.some((cell) => cell[0] === row && cell[1] === column);
    fillBox(pen, isLit ? COLOURS.lit : COLOURS.tile, x - TILE / 2, y - TILE / 2, TILE, TILE, 16);
  }
  drawTrail(pen, trail);

  pen.textAlign = 'center';
  pen.font = '56px Atkinson';
  pen.fillStyle = COLOURS.board;
  for (const { letter, row, column } of tiles) {
    const [x, y] = centre([row, column]);
    pen.fillText(letter, x, y + 19);
  }
  pen.font = '30px Atkinson';
  pen.fillStyle = COLOURS.tile;
  pen.fillText(caption, canvas.width / 2, CAPTION + 4, canvas.width - 2 * MARGIN);
  return canvas.encode('png', ENCODING);
}

function fillBox(pen: SKRSContext2D, colour: string, ...box: [number, number, number, number, number]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box);
  pen.fill();
}

/** A line through the tiles, from a disc on the first. */
function drawTrail(pen: SKRSContext2D, trail: Cell[]): void {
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
