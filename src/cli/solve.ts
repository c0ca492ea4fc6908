import { UsageError } from '../config.ts';
import * as solver from '../engine/designer/solver.ts';
import type { Cell } from '../engine/search/grid.ts';
import { DEFAULT_MAX_STEPS, findAllPaths, SearchLimitError } from '../engine/search/search.ts';
import { isTiles, type Language, toTiles } from '../engine/words/languages.ts';
import { MAX_CHARACTERS, squareOf } from '../input/grids.ts';
import { wordsIn } from '../input/words.ts';
import { printBoard, rowsOf } from './grids.ts';
import { print, write } from './output.ts';

interface SolveOptions {
  language: Language;
  all?: boolean;
  json?: boolean;
}

export async function solve(grid: string, typed: string | undefined, options: SolveOptions): Promise<void> {
  const { language, all, json } = options;
  const rows = rowsOf(grid === '-' ? await readInput() : grid, language);
  const square = squareOf(rows);
  if (square) console.error(`That grid is one row. For a square, put / between its rows: ${square.join('/')}`);
  if (typed === undefined) return printBoard(solver.solve(rows, { language }), language, json);

  const [word = '', ...others] = wordsIn(typed).map((text) => toTiles(text, language));
  if (!isTiles(word, language) || others.length > 0)
    throw new UsageError('Give one word to look for, in the letters A to Z.');
  const paths = () => pathsOf(rows, word, all);
  const count = countOf(paths());
  if (count === 0) process.exitCode = 1;
  if (json) return printJson(word, paths());
  if (count === 0) return print(`${word} has no path.`);
  for (const path of paths()) await print(`${word}: ${path.map(([row, column]) => `(${row},${column})`).join(' ')}`);
}

/** Reads standard input, but stops once there is more text than any grid could need. */
async function readInput(): Promise<string> {
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk;
    if (text.length > MAX_CHARACTERS) break;
  }
  return text;
}

function* pathsOf(rows: string[], word: string, all?: boolean): Generator<Cell[]> {
  for (const path of findAllPaths(rows, word)) {
    yield path;
    if (!all) return;
  }
}

/** Counts the paths without storing them, so that a search that is too long fails before anything is printed. */
function countOf(paths: Iterable<Cell[]>): number {
  let count = 0;
  try {
    for (const _ of paths) count++;
  } catch (error) {
    if (!(error instanceof SearchLimitError)) throw error;
    throw new UsageError(
      `That search is too long to finish in ${DEFAULT_MAX_STEPS / 1e6} million steps. Use a shorter word or a smaller grid, or leave out --all.`,
    );
  }
  return count;
}

async function printJson(word: string, paths: Iterable<Cell[]>): Promise<void> {
  await write(`{"word":${JSON.stringify(word)},"paths":[`);
  let separator = '';
  for (const path of paths) {
    await write(separator + JSON.stringify(path));
    separator = ',';
  }
  await print(']}');
}
