// The HTTP port, and callers who are not Slack.
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { slackOverHttp } from '../support/slack-http.ts';

async function setUp() {
  const table = await slackOverHttp(join(tempFolder(), 'wordtrail.db'));
  await table.install({ team: 'T2' });

  /** Begins a request, never finishes it, and resolves with all that the server says before it hangs up. */
  function unfinished(header: string, body = ''): Promise<string> {
    const socket = connect(Number(table.env.PORT), '127.0.0.1');
    onTestFinished(() => void socket.destroy());
    let answer = '';
    socket.on('data', (bytes) => (answer += bytes)).on('error', () => {});
    socket.write(`POST /slack/events HTTP/1.1\r\nHost: bot\r\n${header}\r\n\r\n${body}`);
    return new Promise((resolve) => socket.on('close', () => resolve(answer)));
  }
  const stillPlays = async () =>
    expect((await table.slack.command({ team: 'T2', command: '/puzzle' })).reply?.text).toContain(
      'Wordtrail 1 · closes in',
    );
  return { ...table, unfinished, stillPlays };
}

test('large bodies are refused before they arrive', async () => {
  const { unfinished, stillPlays } = await setUp();
  const chunked = unfinished('Transfer-Encoding: chunked', `400000\r\n${'x'.repeat(140_000)}`);
  const large = Array.from({ length: 200 }, () => unfinished('Content-Length: 4000000', 'a='));
  for (const answer of await Promise.all([...large, chunked])) expect(answer).toMatch(/^HTTP\/1.1 413/);
  await stillPlays();
});

test('a request that a proxy sends in chunks is answered', async () => {
  const { env } = await setUp();
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    duplex: 'half',
  } as const;
  const body = new Blob(['ssl_check', '=1']).stream();
  expect((await fetch(`http://127.0.0.1:${env.PORT}/slack/events`, { ...request, body })).status).toBe(200);
});

test('only so many unfinished bodies are held, and the oldest go', async () => {
  const { unfinished, stillPlays } = await setUp();
  const first = unfinished('Content-Length: 1000', 'a=');
  await stillPlays();
  for (let count = 0; count < 400; count++) void unfinished('Content-Length: 1000', 'a=');
  expect(await first).toBe('');
  await stillPlays();
});

test('a flood of unsigned requests is one line in the log, and a count', async () => {
  const { env, bot, stillPlays } = await setUp();
  const send = () => fetch(`http://127.0.0.1:${env.PORT}/slack/events`, { method: 'POST', body: 'a=b' });
  for (let round = 0; round < 6; round++) {
    for (const { status } of await Promise.all(Array.from({ length: 50 }, send))) expect(status).toBe(401);
  }
  await stillPlays();
  const { stderr } = await bot.kill('SIGTERM');
  expect(stderr.match(/.*"stage":"http".*/g)).toEqual([
    expect.stringContaining('Failed to parse and verify'),
    expect.stringContaining('299 more'),
  ]);
});

test('SIGTERM hangs up on a slow client, without waiting for its time to run out', async () => {
  const { bot, unfinished, stillPlays } = await setUp();
  await stillPlays();
  const slow = unfinished('Content-Length: 1000', 'a=');
  await stillPlays();
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0, stderr: expect.not.stringContaining('shutdown') });
  expect(await slow).toBe('');
});
