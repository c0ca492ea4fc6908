import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../../src/engine/designer/random.ts';

test('numbers spread evenly from 0 to 1', () => {
  const numbers = Array.from({ length: 10_000 }, seededRandom('spread'));
  for (let tenth = 0; tenth < 10; tenth++) {
    const share = numbers.filter((number) => Math.floor(number * 10) === tenth).length / numbers.length;
    expect(Math.abs(share - 0.1)).toBeLessThan(0.015);
  }
});

test('shuffling reaches every order', () => {
  const random = seededRandom('shuffle');
  const orders = new Set(Array.from({ length: 100 }, () => shuffled([...'ABC'], random).join('')));
  expect([...orders].sort()).toEqual(['ABC', 'ACB', 'BAC', 'BCA', 'CAB', 'CBA']);
});
