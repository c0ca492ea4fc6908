import { EventEmitter, once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { batchQueries, createQueue, LONGEST_QUEUE } from '../../src/sessions/queue.ts';
import { CommitInDoubt } from '../../src/store/db/db.ts';

const doubled = (jobs: { n: number }[]) => new Map(jobs.map((job) => [job, 2 * job.n]));
const numbers = (jobs: { n: number }[]) => jobs.map(({ n }) => n);

test('what arrives during a batch is the next batch, a failure ends with its batch, and keys do not wait for each other', async () => {
  const batches: unknown[] = [];
  const enqueue = createQueue(async (key: string, jobs: { n: number }[]) => {
    batches.push([key, ...numbers(jobs)]);
    await setImmediate();
    if (numbers(jobs).includes(1)) throw new Error('one');
    return doubled(jobs);
  });
  const first = enqueue('a', { n: 1 }).catch(String);
  await new Promise(process.nextTick);
  const results = [first, ...[2, 3].map((n) => enqueue('a', { n }))];
  expect(await Promise.all([...results, enqueue('b', { n: 4 })])).toEqual(['Error: one', 4, 6, 8]);
  expect(batches).toEqual([
    ['a', 1],
    ['b', 4],
    ['a', 2, 3],
  ]);
});

test('a full queue refuses at once, and only for its own key', async () => {
  const gate = new EventEmitter();
  const opened = once(gate, 'open');
  const enqueue = createQueue(async (key: string, jobs: { n: number }[]) => {
    if (key === 'stuck') await opened;
    return doubled(jobs);
  });
  const accepted = Array.from({ length: LONGEST_QUEUE }, (_, n) => enqueue('stuck', { n }));
  await expect(enqueue('stuck', { n: -1 })).rejects.toMatchObject({ reason: { kind: 'busy' } });
  expect(await enqueue('free', { n: 1 })).toBe(2);
  gate.emit('open');
  expect((await Promise.all(accepted)).at(-1)).toBe(2 * (LONGEST_QUEUE - 1));
});

test.each([
  ['is tried again request by request', new Error('bad'), ['fulfilled', 'rejected'], [[1, 2, 3], [1, 2], [3]]],
  ['in doubt is never repeated', new CommitInDoubt(), ['rejected', 'rejected'], [[1, 2, 3]]],
])('a combined batch that fails %s', async (_, error, statuses, expectedBatches) => {
  const batches: number[][] = [];
  const reported: unknown[] = [];
  const query = batchQueries(
    async (jobs: { n: number }[]) => {
      batches.push(numbers(jobs));
      if (numbers(jobs).includes(3)) throw error;
      return doubled(jobs);
    },
    (_stage, fault) => reported.push(fault),
  );
  const results = await Promise.allSettled([query([{ n: 1 }, { n: 2 }]), query([{ n: 3 }])]);
  expect([results.map(({ status }) => status), batches]).toEqual([statuses, expectedBatches]);
  expect(reported).toEqual(expectedBatches.length > 1 ? [error] : []);
});

test('a combined batch that never ends holds up no later one', async () => {
  const gate = new EventEmitter();
  const query = batchQueries(async (jobs: { n: number }[]) => {
    if (numbers(jobs).includes(1)) await new Promise(() => gate.emit('started'));
    return doubled(jobs);
  }, expect.fail);
  void query([{ n: 1 }]);
  await once(gate, 'started');
  expect([...(await query([{ n: 2 }])).values()]).toEqual([4]);
});
