// The HTTP server by itself, in the test's own process, so that its time limit can be short.
import { once } from 'node:events';
import { connect } from 'node:net';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/app/server.ts';
import { until } from '../support/loopback.ts';

const GET = 'GET /quick HTTP/1.1\r\nHost: bot\r\n\r\n';
const HALF_A_POST = 'POST /echo HTTP/1.1\r\nHost: bot\r\nContent-Length: 4\r\n\r\nse';

async function setUp(requestMs?: number) {
  const held: (() => void)[] = [];
  const posts = { begun: 0 };
  const routes = new Hono()
    .get('/quick', (context) => context.text('quick'))
    .get('/held', (context) => new Promise((resolve) => held.push(() => resolve(context.text('held')))))
    .post('/echo', async (context) => {
      posts.begun++;
      return context.text(await context.req.text());
    });
  const { port, stop } = await serve({ port: 0, host: '127.0.0.1', requestMs }, [routes], { failed() {} });
  onTestFinished(stop);

  function send(text: string) {
    const socket = connect(port, '127.0.0.1');
    onTestFinished(() => void socket.destroy());
    const client = { socket, heard: '', closed: once(socket, 'close').catch(() => {}) };
    socket.on('data', (bytes) => (client.heard += bytes)).write(text);
    return client;
  }
  return { send, held, posts };
}

test('an idle connection is kept for 95 seconds, for a load balancer to use again', async () => {
  const { send } = await setUp(500);
  const balancer = send(GET);
  await until(() => balancer.heard.endsWith('quick'));
  expect(balancer.heard).toContain('Keep-Alive: timeout=95\r\n');

  // Once a later request has been cut off, the balancer's connection has been idle for longer than a request may take.
  await send(HALF_A_POST).closed;
  balancer.socket.write(GET);
  await until(() => balancer.heard.split('quick').length === 3 || balancer.socket.closed);
  expect(balancer.heard.match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 200', 'HTTP/1.1 200']);
});

test('slow headers and slow bodies are cut off, on a new connection or a kept one', async () => {
  const { send } = await setUp(500);
  const slow = ['GET /quick HTTP/1.1\r\nHo', HALF_A_POST];
  const kept = slow.map(() => send(GET));
  await until(() => kept.every(({ heard }) => heard.endsWith('quick')));
  for (const [index, { socket }] of kept.entries()) socket.write(slow[index]);
  for (const client of [...kept, ...slow.map(send)]) {
    await client.closed;
    expect(client.heard).toMatch(/HTTP\/1.1 408 [^/]*$/);
  }
});

test('requests that only wait for their answers do not push out a body that is still arriving', async () => {
  const { send, held, posts } = await setUp(60_000);
  const player = send(HALF_A_POST);
  await until(() => posts.begun === 1);
  for (let count = 0; count < 450; count++) send(GET.replace('quick', 'held'));
  await until(() => held.length === 450);
  player.socket.write('at');
  await until(() => player.heard.endsWith('seat') || player.socket.closed);
  expect(player.heard).toMatch(/^HTTP\/1.1 200.*seat$/s);
  for (const answer of held) answer();
});
