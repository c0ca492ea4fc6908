import { expect, test } from 'vitest';
import { readGridUnlessWord, readRows } from '../../src/input/grids.ts';
import { inWords } from '../support/readings.ts';

test.each([
  'CATF/BGES/ITAE',
  '/catf / Bges / itae/',
  'CATF,BGES, ITAE',
  'CATF;BGES;ITAE;',
  'catf-bges-itae',
  'catf  -  bges\t-\titae',
  '"CATF – BGES – ITAE"',
  '|CATF|BGES|ITAE|',
  '  CATF BGES\u00a0ITAE ',
  'çàtf/ＢＧＥＳ/i\u200btae\u0301',
  '\ufeffCATF\r\n\r\nBGES\r\nITAE\r\n',
  'CATF\rBGES\u2028ITAE',
  'C A T F\nB G E S\nI T A E',
  'C\tA\tT\tF\nB\tG\tE\tS\nITAE',
  '"C","A","T","F"\n"B","G","E","S"\n"I","T","A","E"',
  'C;A;T;F\nB;G;E;S\nI;T;A;E',
  '| C | A | T | F |\n| B | G | E | S |\n| I | T | A | E |',
  'C A T F / B G E S / I T A E',
  'C A T F, B G E S, I T A E',
  'C,A,T,F B,G,E,S I,T,A,E',
  'C, A,T, F; B,G,E,S; I,T,A,E',
  '“CATF/BGES/ITAE”',
  "['CATF', 'BGES', 'ITAE']",
  '[["C","A","T","F"],["B","G","E","S"],["I","T","A","E"]]',
  '```text\nC A T F\nB G E S\nI T A E\n```',
  '```catf\nbges\nitae```',
])('reads %j', (text) => {
  expect(readRows(text)).toEqual({ value: ['CATF', 'BGES', 'ITAE'] });
});

test.each(['niño/cañá', 'nin\u0303o-can\u0303a', 'N I Ñ O, C A Ñ A'])('keeps the Ñ of %j', (text) => {
  expect(readRows(text)).toEqual({ value: ['NIÑO', 'CAÑA'] });
});

test('reads one row, one column and the largest grid', () => {
  expect(readRows('c a t')).toEqual({ value: ['CAT'] });
  expect(readRows('c/a/t')).toEqual({ value: ['C', 'A', 'T'] });
  expect(readRows(`${'"a", '.repeat(100)}\r\n`.repeat(100))).toEqual({ value: Array(100).fill('A'.repeat(100)) });
});

test.each([
  ['nothing', '', 'The grid is empty'],
  ['only separators', ' / ,\n``````', 'The grid is empty'],
  ['a short row', 'CATF/BGE/ITAE', 'Row 2 has 3 letters but row 1 has 4: make every row the same length.'],
  ['a row of one', 'CATF/B', 'Row 2 has 1 letter but'],
  ['dashes for missing tiles', 'C-T/B-E', 'Row 1 has "-" in it'],
  ['a digit', 'CATF/BG3S', 'Row 2 has "3" in it: use only the letters A to Z.'],
  ['an emoji', 'C A 🌲', 'Row 1 has "🌲"'],
  ['a letter that upper-cases to two', 'MAß/ABCD', 'Row 1 has "ß"'],
  ['a terminal escape', 'CA\u001bT', 'Row 1 has an unprintable character'],
  ['101 columns', 'A'.repeat(101), 'too large'],
  ['101 rows', 'A/'.repeat(101), 'too large'],
  ['megabytes', 'A '.repeat(5_000_000), 'too large'],
])('refuses %s', (_, text, problem) => {
  expect(inWords(readRows(text))).toEqual({ problem: expect.stringContaining(problem) });
});

test('a line end after a mistyped word does not make it a grid', () => {
  expect(readGridUnlessWord('web3\n')).toEqual({ problem: { kind: 'not-a-grid' } });
});
