// The files with which a phone adds the page to its home screen, as an app: a manifest, and icons in PNG.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';

/** The icon's own background. It fills the whole square, because each phone cuts out a shape of its own. */
const BACKGROUND = '#1e2433';

/** Writes the files under `out`, and returns the path of the icon for iOS, which does not read the manifest's. */
export async function writeHomeScreenFiles(svgPath: string, out: string): Promise<string> {
  const svg = readFileSync(svgPath, 'utf8');
  const hash = createHash('sha256').update(svg).digest('hex').slice(0, 8);

  async function writeIcon(size: number) {
    const canvas = createCanvas(size, size);
    const context = canvas.getContext('2d');
    context.fillStyle = BACKGROUND;
    context.fillRect(0, 0, size, size);
    context.drawImage(
      await loadImage(Buffer.from(svg.replace('<svg ', `<svg width="${size}" height="${size}" `))),
      0,
      0,
    );
    const src = `assets/icon${size}-${hash}.png`;
    writeFileSync(`${out}/${src}`, await canvas.encode('png'));
    return { src, sizes: `${size}x${size}`, type: 'image/png', purpose: 'any maskable' };
  }

  // The addresses are relative to the manifest's, so that the app works under any path prefix.
  const manifest = {
    name: 'Wordtrail',
    start_url: '../play',
    scope: '../play',
    display: 'standalone',
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons: [await writeIcon(192), await writeIcon(512)],
  };
  writeFileSync(`${out}/manifest.webmanifest`, JSON.stringify(manifest));
  return (await writeIcon(180)).src;
}
