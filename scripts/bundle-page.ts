// Builds the page into dist/page: index.html, and assets with a hash in each name and a gzipped copy beside the text.
import { readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const [SOURCE, OUT] = ['src/web/page', 'dist/page'];
const BUNDLED_PACKAGES = ['preact', '@fontsource/atkinson-hyperlegible'];

const { metafile } = await build({
  entryPoints: ['main.tsx', 'styles/index.css', 'icon.svg'].map((name) => `${SOURCE}/${name}`),
  outdir: `${OUT}/assets`,
  entryNames: '[name]-[hash]',
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  loader: { '.woff2': 'file', '.svg': 'copy' },
  metafile: true,
});

let html = readFileSync(`${SOURCE}/index.html`, 'utf8');
for (const [file, { entryPoint }] of Object.entries(metafile.outputs)) {
  if (!entryPoint) continue;
  // Relative to /play, so that the page works under any path.
  html = html.replace(`"${posix.relative(SOURCE, entryPoint)}"`, `"play/assets/${posix.basename(file)}"`);
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
writeFileSync(`${OUT}/index.html`, html);

const licenceOf = (name: string) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`;
writeFileSync(`${OUT}/assets/licences.txt`, BUNDLED_PACKAGES.map(licenceOf).join('\n\n'));
