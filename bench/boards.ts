import { designDays } from '../src/engine/designer/days.ts';
import { pick, seededRandom } from '../src/engine/designer/random.ts';
import { type Board, type Language, type Size, solve } from '../src/index.ts';
import { nestedTrie, referenceWords, wordList } from '../test/support/reference-solver.ts';
import { duration, figure, median, type Row, speedRow, time } from './row.ts';

const DAYS = 365;
const SOLVES_PER_DESIGN = 500;

/** The solver beside a nested-object trie of the same words, and the designer beside the solver. */
export async function* boardRows(): AsyncGenerator<Row> {
  const grids = randomGrids(1000);
  const solving = (await time(() => grids.map((rows) => solve(rows).targets.length))) / grids.length;
  const designing = median(designYear('en', 5).times);
  // Built last, so that only the baseline pays for collecting garbage around its large heap.
  const trie = nestedTrie([...wordList('targets'), ...wordList('bonus')]);
  const baseline = (await time(() => grids.map((rows) => referenceWords(trie, rows).length))) / grids.length;
  yield speedRow("Listing a random 5×5 board's words", solving, baseline, 20);
  yield {
    work: 'Designing a 5×5 board (median of a year)',
    measured: duration(designing),
    baseline: duration(solving),
    ratio: `${figure(designing / solving)} solves`,
    goal: `under ${SOLVES_PER_DESIGN} solves`,
    met: designing / solving < SOLVES_PER_DESIGN,
  };
}

/** Letters are drawn as often as they occur in targets. */
function randomGrids(count: number): string[][] {
  const letters = wordList('targets').join('');
  const random = seededRandom('grids');
  const row = () => Array.from({ length: 5 }, () => pick(letters, random)).join('');
  return Array.from({ length: count }, () => Array.from({ length: 5 }, row));
}

/** A channel's boards, and the milliseconds that each took. */
export function designYear(language: Language, size: Size) {
  const boards: Board[] = [];
  const times: number[] = [];
  let start = performance.now();
  for (const board of designDays(DAYS, { language, size, seed: 'bench' })) {
    times.push(performance.now() - start);
    boards.push(board);
    start = performance.now();
  }
  return { boards, times };
}
