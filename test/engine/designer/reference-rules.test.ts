// The designer's tests are only as good as their reference, so each of its rules is shown a board that breaks it.
import { expect, test } from 'vitest';
import { design } from '../../../src/engine/designer/designer.ts';
import type { Board } from '../../../src/engine/designer/solver.ts';
import { themes } from '../../../src/engine/words/themes.ts';
import { brokenRules, checkRules } from '../../support/reference-rules.ts';

const good = design({ seed: 1 });
const { rows, targets, bonus } = good;
const { title = null, words = [] } = good.theme ?? {};
const keystone = good.keystone ?? '';

const empty: Board = { rows: [], keystone: null, targets: [], bonus: [] };
const titled = (title: string | null): Board => ({ ...empty, theme: { title, words: [] } });
const otherThemes = themes('en').flatMap((theme) => (theme.title === title ? [] : titled(theme.title)));
const wordsOf = (count: number, length: number) => Array<string>(count).fill('X'.repeat(length));
const daysOff = (count: number) => Array<Board>(count).fill(empty);
const overLimit = { ...empty, targets: targets.slice(0, Math.floor(0.15 * targets.length) + 1) };

const FAULTS: [rule: string, change: Partial<Board>, earlier?: Board[]][] = [
  ['square', { rows: rows.slice(1) }],
  ['targets as listed', { targets: targets.slice(1) }],
  ['bonus words as listed', { bonus: bonus.slice(1) }],
  ['target count', { targets: wordsOf(23, 6) }],
  ['target count', { targets: wordsOf(37, 6) }],
  ['no short target', { targets: [...targets, 'CAT'] }],
  ['long targets', { targets: [...wordsOf(5, 6), ...wordsOf(21, 5)] }],
  ['recent targets', {}, [overLimit, ...daysOff(29)]],
  ['keystone length', { keystone: 'X'.repeat(8) }],
  ['keystone length', { keystone: 'X'.repeat(13) }],
  ['keystone is the one longest target', { targets: [...targets, 'X'.repeat(keystone.length)] }],
  ['no longer bonus word', { rows: ['PENSI', 'SRENO'], keystone: 'PENSIONER' }],
  ["keystone is the theme's", { theme: otherThemes[0]?.theme }],
  ['theme words as listed', { theme: { title, words: words.slice(1) } }],
  ['theme words as listed', { theme: { title, words: [...words, keystone].sort() } }],
  ['theme words are targets', { targets: targets.filter((word) => word !== words[0]) }],
  ['theme word count', { theme: { title, words: words.slice(0, 3) } }],
  ['theme in its turn', {}, [titled(title), ...otherThemes.slice(1)]],
  ['theme in its turn', {}, [titled(title), ...otherThemes, titled(title)]],
  ['every tile used', { rows: rows.with(0, `Q${rows[0]?.slice(1)}`).with(1, 'QQQQQ') }],
  ['no blocked word', { rows: ['WETB', 'QKCA'] }],
  ['no unfit word in a row or column', { rows: ['QSUNA'] }],
];

test.each(FAULTS)('the rule "%s" can be broken (%#)', (rule, change, earlier = []) => {
  expect(brokenRules({ ...good, ...change }, 5, earlier)).toContain(rule);
});

test('every rule is broken above', () => {
  expect(new Set(FAULTS.map(([rule]) => rule))).toEqual(new Set(Object.keys(checkRules(good, 5))));
});

test.each([
  ['with no history', []],
  ['when its targets were last seen 31 days ago', [good, ...daysOff(30)].map(({ theme: _, ...board }) => board)],
  ['with as many recent targets as are allowed', [{ ...overLimit, targets: overLimit.targets.slice(1) }]],
  ['when every other theme has been used since its own', [titled(title), ...otherThemes]],
])('a designed board breaks no rule %s', (_, earlier) => {
  expect(brokenRules(good, 5, earlier)).toEqual([]);
});
