// Builds the library and the command into dist.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesOf } from './bundled.ts';

/** Each is a hundred files or more, which Node would load one by one at every start. */
const BUNDLED_PACKAGES = ['kysely', 'zod'];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Starting clean keeps the output of deleted sources out of the package.
rmSync('dist', { recursive: true, force: true });
execSync('tsc --project tsconfig.build.json', { stdio: 'inherit' });

// It is split wherever the source imports on first use, and not minified, so that a stack in the log names our functions.
await build({
  entryPoints: ['src/cli/main.ts'],
  outdir: 'dist/src/cli',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: Object.keys(dependencies),
});
writeFileSync('dist/src/cli/licences.txt', licencesOf(BUNDLED_PACKAGES));
