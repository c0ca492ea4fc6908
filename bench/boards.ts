import { pick, seededRandom } from '../src/engine/designer/random.ts';
import { solve } from '../src/index.ts';
import { nestedTrie, referenceWords, wordList } from '../test/support/reference-solver.ts';
import { type Row, speedRow, time } from './row.ts';

/** The solver beside a nested-object trie of the same words. */
export async function* boardRows(): AsyncGenerator<Row> {
  const grids = randomGrids(1000);
  const solving = (await time(() => grids.map((rows) => solve(rows).targets.length))) / grids.length;
  // Built last, so that only the baseline pays for collecting garbage around its large heap.
  const trie = nestedTrie([...wordList('targets'), ...wordList('minor'), ...wordList('bonus')]);
  const baseline = (await time(() => grids.map((rows) => referenceWords(trie, rows).length))) / grids.length;
  yield speedRow("Listing a random 5×5 board's words", solving, baseline, 20);
}

/** Letters are drawn as often as they occur in targets. */
function randomGrids(count: number): string[][] {
  const letters = wordList('targets').join('');
  const random = seededRandom('grids');
  const row = () => Array.from({ length: 5 }, () => pick(letters, random)).join('');
  return Array.from({ length: count }, () => Array.from({ length: 5 }, row));
}
