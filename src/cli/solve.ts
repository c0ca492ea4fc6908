import { UsageError } from '../config.ts';
import { MAX_CHARACTERS } from '../input/grids.ts';
import { isLetters, wordsIn } from '../input/words.ts';
import * as solver from '../puzzle/solver.ts';
import type { Cell } from '../search/grid.ts';
import { findAllPaths, SearchLimitError } from '../search/search.ts';
import { printBoard, rowsOf } from './grids.ts';
import { print } from './output.ts';

interface SolveOptions {
  all?: boolean;
  json?: boolean;
}

export async function solve(grid: string, typed: string | undefined, { all, json }: SolveOptions): Promise<void> {
  const rows = rowsOf(grid === '-' ? await readInput() : grid);
  if (typed === undefined) return printBoard(solver.solve(rows), json);

  const [word = '', ...others] = wordsIn(typed);
  if (!isLetters(word) || others.length > 0) throw new UsageError('Give one word to look for, in the letters A to Z.');
  const paths = pathsOf(rows, word, all);
  if (paths.length === 0) process.exitCode = 1;
  if (json) return print(JSON.stringify({ word, paths }));
  if (paths.length === 0) return print(`${word} has no path.`);
  for (const path of paths) await print(`${word}: ${path.map(([row, column]) => `(${row},${column})`).join(' ')}`);
}

/** Stops reading once there is more than any grid could need. */
async function readInput(): Promise<string> {
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk;
    if (text.length > MAX_CHARACTERS) break;
  }
  return text;
}

function pathsOf(rows: string[], word: string, all?: boolean): Cell[][] {
  const paths: Cell[][] = [];
  try {
    for (const path of findAllPaths(rows, word)) {
      paths.push(path);
      if (!all) break;
    }
  } catch (error) {
    if (!(error instanceof SearchLimitError)) throw error;
    throw new UsageError(
      'That search is too long to finish. Use a shorter word or a smaller grid, or leave out --all.',
    );
  }
  return paths;
}
