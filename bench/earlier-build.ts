// Builds an earlier commit of the repository in a temporary folder.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as library from '../src/index.ts';
import type * as seed from '../test/support/seed.ts';
import type { Build } from './rig.ts';
import type { Row } from './row.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export interface EarlierBuild extends Build {
  commit: string;
  folder: string;
  /** The commit's own seeding functions. They have today's types, so the caller must allow for what has changed. */
  seeding: typeof seed;
}

/** Lends `rows` the built commit. Both builds use the same node_modules, so only the project's own code differs. */
export async function* withEarlierBuild(commit: string, rows: (earlier: EarlierBuild) => AsyncIterable<Row>) {
  const folder = mkdtempSync(join(tmpdir(), 'wordtrail-earlier-'));
  try {
    const archive = join(folder, 'source.tar');
    execFileSync('git', ['archive', '--output', archive, commit], { cwd: ROOT });
    execFileSync('tar', ['-xf', archive], { cwd: folder });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder });
    const seeding = await importFrom(folder, 'test/support/seed.ts');
    const binary = join(folder, packageIn(folder).bin.wordtrail);
    yield* rows({ commit, folder, binary, seeding, seedChannels: seeding.seedChannels });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The built library of the package in a folder, as its users import it. */
export const libraryIn = (folder: string): Promise<typeof library> =>
  importFrom(folder, packageIn(folder).exports['.'].default);

const packageIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const importFrom = (folder: string, path: string) => import(pathToFileURL(join(folder, path)).href);
