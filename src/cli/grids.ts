import { boardText } from '../chat/card.ts';
import { UsageError } from '../config.ts';
import type { Board } from '../engine/designer/solver.ts';
import { type Language, toTiles } from '../engine/words/languages.ts';
import { readRows } from '../input/grids.ts';
import { en } from '../messages/index.ts';
import { print } from './output.ts';

// Parses and prints grids for the command line.

export function rowsOf(typed: string, language: Language): string[] {
  const rows = readRows(typed);
  if ('problem' in rows) throw new UsageError(en.problem(rows.problem));
  return rows.value.map((row) => toTiles(row, language));
}

export function printBoard({ rows, keystone, targets, bonus, theme }: Board, json?: boolean): Promise<void> {
  if (json) return print(JSON.stringify({ rows, keystone, targets, bonus, theme }));
  const list = (name: string, words: string[]) => `${name} (${words.length}): ${words.join(' ')}`.trimEnd();
  const grid = boardText({ kind: 'board', rows });
  const themeLines = theme ? [`Title: ${theme.title}`, list('Theme words', theme.words)] : [];
  const keystoneLine = `Keystone: ${keystone ?? 'none'}`;
  const lines = [grid, '', keystoneLine, ...themeLines, list('Targets', targets), list('Bonus', bonus), ''];
  return print(lines.join('\n'));
}
