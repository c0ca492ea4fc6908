// A year of one channel's boards in each language and size: how long they take, and what they hold.
import { KEYSTONE_MEMORY, TARGET_MEMORY } from '../src/engine/designer/rules.ts';
import { LANGUAGES } from '../src/engine/words/languages.ts';
import type { Board, design, Language, Size } from '../src/index.ts';
import { BOARD_SIZES, brokenRules, cameBackEarly, recentPercent } from '../test/support/reference-rules.ts';
import { libraryIn, ROOT, withEarlierBuild } from './earlier-build.ts';
import { costRow, duration, figure, mean, type Row } from './row.ts';

const DAYS = 365;
/** The last release without themes. It avoided the targets of only the last seven dailies. */
const BEFORE_THEMES = { commit: 'a567fc3', targetMemory: 7 };
const MEAN_GOAL = 5;
const SLOWEST_GOAL_MS = 1000;

type Year = ReturnType<typeof createYear>;

export const designRows = (): AsyncIterable<Row> =>
  withEarlierBuild(BEFORE_THEMES.commit, async function* ({ commit, folder }) {
    const [current, earlier] = [await libraryIn(ROOT), await libraryIn(folder)];
    const years: Year[] = [];
    for (const language of LANGUAGES) {
      for (const size of BOARD_SIZES) {
        const year = createYear(current.design, language, size, TARGET_MEMORY);
        const baseline = size === 5 ? createYear(earlier.design, language, size, BEFORE_THEMES.targetMemory) : null;
        // The two builds take turns, so that a busy moment favours neither.
        for (let day = 0; day < DAYS; day++) {
          year.addDay();
          baseline?.addDay();
        }
        years.push(year);
        if (!baseline) continue;
        const work = `Designing a 5×5 board in \`${language}\``;
        yield costRow(`${work}, mean of a year, against ${commit}`, mean(year.times), mean(baseline.times), MEAN_GOAL);
        yield costRow(`${work}, slowest of a year`, Math.max(...year.times), SLOWEST_GOAL_MS, 1);
      }
    }
    // The checks come last, because their word lists leave a large heap behind.
    yield* years.map(figuresRow);
  });

/** A channel's boards so far, and the milliseconds that each took. */
function createYear(designBoard: typeof design, language: Language, size: Size, targetMemory: number) {
  const boards: Board[] = [];
  const times: number[] = [];
  // The first board in a language loads its word lists, which a running bot does only once.
  designBoard({ language, size, seed: 'warm-up' });

  function addDay(): void {
    const history = {
      recentThemes: boards.flatMap(({ theme }) => theme?.title ?? []),
      recentKeystones: boards.slice(-KEYSTONE_MEMORY).flatMap(({ keystone }) => keystone ?? []),
      recentTargets: boards.slice(-targetMemory).flatMap(({ targets }) => targets),
    };
    const start = performance.now();
    boards.push(designBoard({ language, size, seed: `bench ${boards.length}`, ...history }));
    times.push(performance.now() - start);
  }

  return { language, size, boards, times, addDay };
}

function figuresRow({ language, size, boards, times }: Year): Row {
  const days = boards.map((board, day) => ({ board, earlier: boards.slice(0, day) }));
  const spread = (counts: number[]) => `${figure(mean(counts))} (${Math.min(...counts)}–${Math.max(...counts)})`;
  const recent = days.map(({ board, earlier }) => recentPercent(board, earlier));
  const early = days.filter(({ board, earlier }) => cameBackEarly(board, earlier, language));
  const broken = days.map(({ board, earlier }) => brokenRules(board, size, earlier, language));
  const good = broken.filter((rules) => rules.length === 0).length;
  const figures = [
    `${spread(boards.map(({ targets }) => targets.length))} targets`,
    `${spread(boards.map(({ theme }) => theme?.words.length ?? 0))} theme words`,
    `${figure(mean(recent))}% (at most ${figure(Math.max(...recent))}%) seen in the last 30 days`,
    `${early.length} themes back early`,
    `${duration(mean(times))} (at most ${duration(Math.max(...times))})`,
  ];
  return {
    work: `A year of ${size}×${size} boards in \`${language}\`: means and extremes`,
    measured: figures.join('; '),
    baseline: `${boards.length} boards`,
    ratio: [`${good} meet every rule`, ...[...new Set(broken.flat())].map((rule) => `"${rule}" is broken`)].join('; '),
    goal: 'all meet every rule',
    met: good === boards.length,
  };
}
