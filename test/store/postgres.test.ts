import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, ping } from '../../src/store/database.ts';
import { databaseUrl } from '../support/databases.ts';
import { POSTGRES } from '../support/postgres.ts';
import { startProxy } from '../support/proxy.ts';

test.runIf(POSTGRES)('a pool full of connections that have fallen silent recovers by itself', async () => {
  const { url, silence, stop } = await startProxy(await databaseUrl());
  onTestFinished(stop);
  const db = await openDatabase(url);
  onTestFinished(db.close);
  const pings = async () =>
    (await Promise.allSettled(Array.from({ length: 10 }, () => ping(db)))).map(({ status }) => status);
  await pings();
  silence();
  expect(await pings()).toEqual(Array(10).fill('rejected'));
  expect(await pings()).toEqual(Array(10).fill('fulfilled'));
});
