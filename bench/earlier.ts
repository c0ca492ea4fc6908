// Compares this build with an earlier commit of the repository, which is built in a temporary folder.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { seedChannels } from '../test/support/seed.ts';
import { createCrowd, flood, IN_FLIGHT, openChannels } from './crowd.ts';
import { PLATFORMS, type PlatformName } from './drivers.ts';
import { withRig } from './rig.ts';
import { figure, median, type Row } from './row.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CHANNELS = 100;
const WARM_UP = 5000;
/** Many, because the goal allows a tenth, and a median of ten rounds varies by half of that. */
const ROUNDS = 31;
const GUESSES_A_ROUND = 3000;
const GOAL = 0.9;

interface EarlierBuild {
  commit: string;
  binary: string;
  /** The commit's own seeding, because its bot refuses a database with a newer schema. */
  seed: typeof seedChannels;
}

export async function* earlierRows(commit: string): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'wordtrail-earlier-'));
  try {
    const build = await buildCommit(commit, folder);
    for (const platform of PLATFORMS) yield await guessRow(platform, build);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Both builds use the same node_modules, so only the project's own code differs. */
async function buildCommit(commit: string, folder: string): Promise<EarlierBuild> {
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder });
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const support = await import(pathToFileURL(join(folder, 'test/support/seed.ts')).href);
  return { commit, binary: join(folder, bin.wordtrail), seed: support.seedChannels };
}

/** The two bots take turns, and the ratio is the median over the rounds, so that a busy moment favours neither bot. */
const guessRow = (platform: PlatformName, { commit, binary, seed }: EarlierBuild): Promise<Row> =>
  withRig(platform, 'SQLite', (current) =>
    withRig(platform, 'SQLite', async (earlier) => {
      const guessOnCurrent = createCrowd(current, await openChannels(current, CHANNELS));
      const guessOnEarlier = createCrowd(earlier, await openChannels(earlier, CHANNELS, seed));
      await Promise.all([current.start(), earlier.startBinary(binary)]);
      await flood(guessOnCurrent, WARM_UP);
      await flood(guessOnEarlier, WARM_UP);
      const rounds = [];
      while (rounds.length < ROUNDS) {
        rounds.push({
          rate: await flood(guessOnCurrent, GUESSES_A_ROUND),
          earlierRate: await flood(guessOnEarlier, GUESSES_A_ROUND),
        });
      }
      const ratio = median(rounds.map(({ rate, earlierRate }) => rate / earlierRate));
      return {
        work: `Guesses a second against ${commit}, ${IN_FLIGHT} in flight: ${platform}, SQLite`,
        measured: figure(median(rounds.map(({ rate }) => rate))),
        baseline: figure(median(rounds.map(({ earlierRate }) => earlierRate))),
        ratio: `${figure(ratio)}×`,
        goal: `at least ${GOAL}×`,
        met: ratio >= GOAL,
      };
    }),
  );
