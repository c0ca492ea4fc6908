import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, ping } from '../../src/store/database.ts';
import { databaseUrl } from '../support/databases.ts';
import { POSTGRES } from '../support/postgres.ts';

/** The same database through a relay, whose open connections can be made to fall silent without closing. */
async function relayed(url: URL) {
  const pairs: [Socket, Socket][] = [];
  const relay = createServer((near) => {
    const far = connect(Number(url.port), url.hostname);
    near.pipe(far).pipe(near);
    pairs.push([near.on('error', () => {}), far.on('error', () => {})]);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of pairs.flat()) socket.destroy();
    relay.close();
  });
  return {
    url: Object.assign(new URL(url), { port: (relay.address() as AddressInfo).port }).href,
    silence() {
      for (const [near, far] of pairs) near.unpipe(far);
    },
  };
}

test.runIf(POSTGRES)('a pool full of connections that have fallen silent recovers by itself', async () => {
  const { url, silence } = await relayed(new URL(await databaseUrl()));
  const db = await openDatabase(url);
  onTestFinished(db.close);
  const pings = async () =>
    (await Promise.allSettled(Array.from({ length: 10 }, () => ping(db)))).map(({ status }) => status);
  await pings();
  silence();
  expect(await pings()).toEqual(Array(10).fill('rejected'));
  expect(await pings()).toEqual(Array(10).fill('fulfilled'));
});
