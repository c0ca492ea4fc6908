// The look that every picture shares: a dark rounded board, with a caption.
import { createRequire } from 'node:module';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { nextSlice } from '../engine/designer/pace.ts';

export type Pen = SKRSContext2D;

export const COLOURS = { board: '#1e2433', tile: '#f5f0e8', lit: '#ffd166', trail: '#f2a516', faint: '#4a5368' };
export const MARGIN = 30;
export const CAPTION = 44;

const FONT = '@fontsource/atkinson-hyperlegible/files/atkinson-hyperlegible-latin-700-normal.woff2';
/** Flat colours need only PNG's Up filter. The default tries every filter on every row, and is several times slower. */
const ENCODING = { filters: 0x20, compressionLevel: 3 };

let library: ReturnType<typeof loadLibrary> | undefined;

/** The canvas library loads on first use, because it is large and many processes never draw. */
async function loadLibrary() {
  const canvas = await import('@napi-rs/canvas');
  canvas.GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT), 'Atkinson');
  return canvas;
}

/** Draws a PNG. Encoding, which is most of the work, runs off the event loop. */
export async function drawPicture(width: number, height: number, caption: string, draw: (pen: Pen) => void) {
  library ??= loadLibrary();
  const { createCanvas } = await library;
  // A changeover asks for dozens of pictures at once. Drawing them all without yielding would delay every guess.
  await nextSlice();
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.textAlign = 'center';
  fillBox(pen, COLOURS.board, 0, 0, width, height, 28);
  setText(pen, 30, COLOURS.tile);
  pen.fillText(caption, width / 2, CAPTION + 4, width - 2 * MARGIN);
  draw(pen);
  return canvas.encode('png', ENCODING);
}

export function setText(pen: Pen, pixels: number, colour: string): void {
  pen.font = `${pixels}px Atkinson`;
  pen.fillStyle = colour;
}

export function fillBox(pen: Pen, colour: string, ...box: Parameters<Pen['roundRect']>): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box);
  pen.fill();
}
