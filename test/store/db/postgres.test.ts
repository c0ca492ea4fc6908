import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, ping } from '../../../src/store/db/database.ts';
import { proxiedDatabase } from '../../support/databases.ts';
import { POSTGRES } from '../../support/postgres.ts';

const SILENCE_MS = 1000;

test.runIf(POSTGRES)('a pool full of connections that have fallen silent recovers by itself', async () => {
  const { url, silence } = await proxiedDatabase();
  const db = await openDatabase(url, { silenceMs: SILENCE_MS });
  onTestFinished(db.close);
  const pings = async () =>
    (await Promise.allSettled(Array.from({ length: 10 }, () => ping(db)))).map(({ status }) => status);
  await pings();
  silence();
  expect(await pings()).toEqual(Array(10).fill('rejected'));
  expect(await pings()).toEqual(Array(10).fill('fulfilled'));
});

test.runIf(POSTGRES)('a transaction may outlast the limit on silence, so long as it keeps talking', async () => {
  const db = await openDatabase((await proxiedDatabase()).url, { silenceMs: SILENCE_MS });
  onTestFinished(db.close);
  const long = db.write(async (tx) => {
    for (let slept = 0; slept < 1.5 * SILENCE_MS; slept += 50) await sql`select pg_sleep(0.05)`.execute(tx);
    return 'committed';
  });
  expect(await long).toBe('committed');
});
