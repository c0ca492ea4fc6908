// The rules for a board, checked without the designer's or the solver's code.
import type { Board } from '../../src/engine/designer/solver.ts';
import { unfitInLines } from './reference-lines.ts';
import { referencePaths } from './reference-search.ts';
import { nestedTrie, referenceWords, wordList } from './reference-solver.ts';

const LIMITS = {
  4: { targets: [22, 32], keystone: [8, 10] },
  5: { targets: [40, 55], keystone: [9, 12] },
  6: { targets: [70, 90], keystone: [11, 14] },
} as const;

const listsOf = (language: string) => ({
  targetTrie: nestedTrie(wordList('targets', language)),
  blockedTrie: nestedTrie(wordList('edits/blocked', language)),
  keystones: new Set(wordList('keystones', language)),
});
const lists: Record<string, ReturnType<typeof listsOf>> = {};

/** The rules that a board breaks, given the channel's earlier boards, oldest first. */
export function brokenRules(board: Board, size: 4 | 5 | 6, earlier: readonly Board[] = [], language = 'en'): string[] {
  lists[language] ??= listsOf(language);
  const { targetTrie, blockedTrie, keystones } = lists[language];
  const tiles = language === 'es' ? /^[A-ZÑ]+$/ : /^[A-Z]+$/;
  const { rows, targets } = board;
  const keystone = board.keystone ?? '';
  const within = (value: number, [min, max]: readonly [number, number]) => value >= min && value <= max;
  const share = (counts: (word: string) => boolean) => targets.filter(counts).length / targets.length;
  const recent = new Set(earlier.slice(-7).flatMap((old) => old.targets));
  const used = targets.filter((word) => word.length >= 4).flatMap((word) => referencePaths(rows, word).flat());
  const rules = {
    square: rows.length === size && rows.every((row) => tiles.test(row) && row.length === size),
    'targets as listed': referenceWords(targetTrie, rows).join() === targets.join(),
    'target count': within(targets.length, LIMITS[size].targets),
    'keystone length': within(keystone.length, LIMITS[size].keystone),
    'keystone longest': targets.filter((word) => word.length >= keystone.length).join() === keystone,
    'keystone listed': keystones.has(keystone),
    'keystone fresh': earlier.slice(-365).every((old) => old.keystone !== keystone),
    'every tile used': new Set(used.map(String)).size === size * size,
    'long words': share((word) => word.length >= 6) >= 0.15,
    'short words': share((word) => word.length === 3) <= 0.35,
    plurals: share((word) => word.endsWith('S') && targets.includes(word.slice(0, -1))) <= 0.15,
    'recent targets': share((word) => recent.has(word)) <= 0.2,
    'no blocked word': referenceWords(blockedTrie, rows).length === 0,
    'no unfit word in a row or column': unfitInLines(rows, language).length === 0,
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}
