import { boardText } from '../chat/card.ts';
import { UsageError } from '../config.ts';
import type { Board } from '../engine/designer/solver.ts';
import { type Language, toTiles } from '../engine/words/languages.ts';
import { readRows } from '../input/grids.ts';
import { en } from '../messages/index.ts';
import { spellOn } from '../rules/spellings.ts';
import { print } from './output.ts';

// Parses and prints grids for the command line.

export function rowsOf(typed: string, language: Language): string[] {
  const rows = readRows(typed);
  if ('problem' in rows) throw new UsageError(en.problem(rows.problem));
  return rows.value.map((row) => toTiles(row, language));
}

/** The text shows words with their accents. The JSON is for programs, and gives them as tiles. */
export function printBoard(board: Board, language: Language, json?: boolean): Promise<void> {
  const { rows, keystone, targets, bonus, theme } = board;
  if (json) return print(JSON.stringify({ rows, keystone, targets, bonus, theme }));
  const spelled = (word: string) => spellOn({ ...board, language }, word);
  const list = (name: string, words: string[]) =>
    `${name} (${words.length}): ${words.map(spelled).join(' ')}`.trimEnd();
  const grid = boardText({ kind: 'board', rows });
  const themeLines = theme ? [`Title: ${theme.title}`, list('Theme words', theme.words)] : [];
  const keystoneLine = `Keystone: ${keystone ? spelled(keystone) : 'none'}`;
  const lines = [grid, '', keystoneLine, ...themeLines, list('Targets', targets), list('Bonus', bonus), ''];
  return print(lines.join('\n'));
}
