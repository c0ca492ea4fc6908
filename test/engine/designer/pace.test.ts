import { expect, test } from 'vitest';
import { finishGently } from '../../../src/engine/designer/pace.ts';

test('however much work is waiting, the event loop turns between any two slices', async () => {
  let turn = 0;
  let ticker = setImmediate(function tick() {
    turn++;
    ticker = setImmediate(tick);
  });
  function* threeSlices(): Generator<void, number[]> {
    const turns: number[] = [];
    while (turns.push(turn) < 3) {
      const end = performance.now() + 2;
      while (performance.now() < end);
      yield;
    }
    return turns;
  }
  const turns = await Promise.all(Array.from({ length: 4 }, () => finishGently(threeSlices())));
  clearImmediate(ticker);
  expect(new Set(turns.flat()).size).toBe(12);
});

test('work that fails does not hold up the rest', async () => {
  function* parse(text: string): Generator<void, unknown> {
    yield;
    return JSON.parse(text);
  }
  await expect(finishGently(parse('{'))).rejects.toThrow(SyntaxError);
  await expect(finishGently(parse('1'))).resolves.toBe(1);
});

test('work that goes later stands still until the work that goes first is done', async () => {
  const steps: string[] = [];
  function* slices(name: string): Generator<void, void> {
    for (let slice = 0; slice < 3; slice++) {
      steps.push(name);
      const end = performance.now() + 2;
      while (performance.now() < end);
      yield;
    }
  }
  await Promise.all([finishGently(slices('custom'), 'later'), finishGently(slices('daily'))]);
  expect(steps).toEqual(['daily', 'daily', 'daily', 'custom', 'custom', 'custom']);
});
