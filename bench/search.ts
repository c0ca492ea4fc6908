import { design, exists, Grid } from '../src/index.ts';
import { referenceExists } from '../test/support/reference-search.ts';
import { type Row, speedRow, time } from './row.ts';

/** The search beside plain mark-and-unmark backtracking. */
export async function* searchRows(): AsyncGenerator<Row> {
  const allAs = Array<string>(6).fill('AAAAAA');
  const twoBsApart = [...allAs.slice(2), 'AAAAAB', 'AAAABA'];
  yield guessRow();
  yield worstCaseRow('Ruling out 22 As then B on a 6×6 of As', allAs, `${'A'.repeat(22)}B`);
  yield worstCaseRow('Ruling out 20 As then BB where no Bs touch', twoBsApart, `${'A'.repeat(20)}BB`);
}

/** Each board is asked for its own targets and for the next board's, so about half the guesses have no trail. */
async function guessRow(): Promise<Row> {
  const boards = Array.from({ length: 50 }, (_, seed) => design({ seed }));
  const guesses = boards.flatMap(({ rows, targets }, index) => {
    const grid = new Grid(rows);
    const tiles = rows.map((row) => [...row]);
    return [...targets, ...(boards.at(index - 1)?.targets ?? [])].map((word) => ({ grid, tiles, word }));
  });
  // The two are close, so they take turns and each keeps its best round: a busy moment then favours neither.
  let measured = Number.POSITIVE_INFINITY;
  let baseline = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 5; round++) {
    measured = Math.min(measured, await time(() => guesses.filter(({ grid, word }) => exists(grid, word))));
    baseline = Math.min(baseline, await time(() => guesses.filter(({ tiles, word }) => referenceExists(tiles, word))));
  }
  return speedRow('Checking a word on a prepared game board', measured / guesses.length, baseline / guesses.length, 1);
}

async function worstCaseRow(work: string, rows: string[], word: string): Promise<Row> {
  const tiles = rows.map((row) => [...row]);
  const measured = await time(() => exists(rows, word));
  // One run of the baseline lasts seconds, which is sample enough.
  const start = performance.now();
  referenceExists(tiles, word);
  return speedRow(work, measured, performance.now() - start, 1000);
}
