import { expect, test } from 'vitest';
import { readGuess } from '../../src/input/words.ts';

test.each([
  'seat/test',
  'seat|test',
  'seat.test',
  'seat+test!',
  'seat-test',
  'seat & test',
  '1. seat 2. test',
  '1)seat\n2-test',
  'a. seat b) test',
  '• seat\r\n- test',
  'seat :tada: test :+1::skin-tone-2:',
  'seat:tada: <a:party_blob:123456> test 🎉',
  's-e-a-t t.e.s.t',
  's e a t, t e s t',
  's→e→a→t / T E S T',
  '*seat* _test_',
])('%j is SEAT and TEST', (typed) => {
  expect(readGuess(typed)).toEqual({ value: ['SEAT', 'TEST'] });
});

test('markers and emoji codes do not count toward the limit', () => {
  const list = (length: number) => Array.from({ length }, (_, nth) => `${nth + 1}. seat :tada:`).join('\n');
  expect(readGuess(list(20))).toEqual({ value: Array(20).fill('SEAT') });
  expect(readGuess(list(21))).toEqual({ problem: { kind: 'guess-too-long' } });
});

test('what is one word stays one, for its verdict to explain', () => {
  expect(readGuess("don't x-ray c4t")).toEqual({ value: ["DON'T", 'X-RAY', 'C4T'] });
  expect(readGuess('1. :tada:')).toEqual({ problem: { kind: 'no-guess' } });
});
