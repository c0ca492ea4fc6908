import { execFileSync, spawnSync } from 'node:child_process';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { expect, test } from 'vitest';
import { bothStages, launch, started } from '../support/binary.ts';
import { freePort, shiftedClock } from '../support/child.ts';
import { databaseUrl } from '../support/databases.ts';
import { onServer, POSTGRES } from '../support/postgres.ts';
import { channelKeyOf, seedChannels } from '../support/seed.ts';

async function setUp() {
  const clock = shiftedClock(Date.parse('2026-03-02T10:00Z'));
  const { discord, slack, env: tokens } = await bothStages(clock.now);
  const env = {
    ...tokens,
    ...clock.env,
    DATABASE_URL: await databaseUrl(),
    PORT: await freePort(),
    LOG_LEVEL: 'trace',
  };
  const rooms = [discord.room(), slack.room()] as const;
  await seedChannels(env.DATABASE_URL, clock.now, [channelKeyOf('discord', rooms[0]), channelKeyOf('slack', rooms[1])]);
  const get = (path: string) => fetch(`http://127.0.0.1:${env.PORT}${path}`);
  const health = async () => {
    const response = await get('/healthz');
    return { status: response.status, ...Object(await response.json()) };
  };
  return { discord, slack, env, rooms, get, health };
}

test('metrics count answers, verdicts and failures, and the log is JSON with no token, guess or name', async () => {
  const { discord, slack, env, rooms, get } = await setUp();
  const bot = await started(env);
  discord.standIn.inject({ method: 'PATCH', path: /webhooks/, status: 500 });
  void discord.standIn.slash({
    channelId: rooms[0].id,
    userId: '5',
    permissions: 16n,
    name: 'allow',
    options: { word: 'neatest' },
  });
  slack.standIn.inject('chat.postMessage', { error: 'service_unavailable' });
  await rooms[1].host().run('setup');
  for (const room of rooms) await room.person('Adalovelace').guess('neatest line');

  const metrics = await (await get('/metrics')).text();
  expect(metrics).toContain('wordtrail_verdicts_total{verdict="keystone"} 2');
  expect(metrics).toContain('wordtrail_verdicts_total{verdict="diagonal"} 2');
  expect(metrics).toContain('wordtrail_ack_seconds_count{platform="discord",command="guess"} 1');
  expect(metrics).toContain('wordtrail_failures_total{platform="slack",stage="post"} 1');
  expect((await get('/elsewhere')).status).toBe(404);

  const { stdout, stderr } = await bot.kill('SIGTERM');
  const stages = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).stage);
  expect([stdout, stages]).toEqual(['', expect.arrayContaining(['reply', 'post'])]);
  const interactionTokens = discord.standIn.calls.flatMap(
    ({ path }) => /^\/interactions\/\d+\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  expect(interactionTokens).toHaveLength(2);
  for (const secret of [
    env.DISCORD_TOKEN,
    env.SLACK_BOT_TOKEN,
    env.SLACK_APP_TOKEN,
    ...interactionTokens,
    'neatest',
    'adalovelace',
  ]) {
    expect((stderr + metrics).toLowerCase()).not.toContain(secret.toLowerCase());
  }
});

test('health fails while a platform is lost', async () => {
  const { discord, slack, env, health } = await setUp();
  await started(env);
  expect(await health()).toEqual({ status: 200, ok: true, database: true, discord: true, slack: true });
  slack.standIn.dropConnections();
  await expect.poll(health).toMatchObject({ status: 503, slack: false, discord: true });
  await expect.poll(health).toMatchObject({ status: 200 });
  discord.standIn.failGateway(502);
  discord.standIn.dropGateway();
  await expect.poll(health).toMatchObject({ status: 503, slack: true, discord: false });
});

test.each([0, 1])(
  'platform %i being down at the start holds up neither the other nor itself for ever',
  async (down) => {
    const { discord, slack, env, rooms } = await setUp();
    const restore = await (down === 0 ? discord : slack).standIn.refuseConnections();
    const bot = launch(['start'], { env });
    await bot.ready(1);
    expect((await rooms[1 - down]?.person('Ada').guess('seat'))?.text).toContain('SEAT +2');
    await restore();
    await bot.ready(2);
    expect((await rooms[down]?.person('Ada').guess('seat'))?.text).toContain('SEAT +2');
  },
);

test('SIGTERM finishes a post and the command that is waiting for it', async () => {
  const { slack, env, rooms } = await setUp();
  const bot = await started(env);
  slack.standIn.inject('chat.postMessage', { before: () => void bot.kill('SIGTERM'), delayMs: 1000 });
  expect((await rooms[1].host().run('setup')).text).toContain('The puzzle is posted');
  expect(await bot.ended).toMatchObject({ code: 0, stderr: expect.not.stringContaining('"level":50') });
});

/** Each spoils the database, and returns what mends it. */
type Outage = (url: string, pid: number) => Promise<() => unknown>;

const ON_SQLITE: Record<string, Outage> = {
  async locked(url) {
    const other = new Sqlite(url).exec('begin exclusive');
    return () => other.close();
  },
  ...(spawnSync('prlimit', ['--version']).status === 0 && {
    async full(_, pid) {
      const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
      limitFiles('1');
      return () => limitFiles('unlimited');
    },
  }),
};

const ON_POSTGRES: Record<string, Outage> = {
  async locked(url) {
    const other = new pg.Client(url);
    await other.connect();
    await other.query('begin; lock table spaces, puzzles');
    return () => other.end();
  },
  async down(url) {
    const name = new URL(url).pathname.slice(1);
    const allow = (yes: boolean) => onServer(`${POSTGRES}`, `alter database ${name} allow_connections ${yes}`);
    await allow(false);
    await onServer(`${POSTGRES}`, `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
    return () => allow(true);
  },
};

test.each(Object.entries(POSTGRES ? ON_POSTGRES : ON_SQLITE))(
  'while the database is %s, players are told to try again, nothing is stored, and the bot recovers by itself',
  async (_, spoil) => {
    const { env, rooms, health } = await setUp();
    const bot = await started({ ...env, TEST_STOPWATCH_RATE: '4' });
    const guessEverywhere = async (words: string) =>
      (await Promise.all(rooms.map((room) => room.person('Ada').guess(words)))).map(({ text }) => text);
    await guessEverywhere('test');

    const mend = await spoil(env.DATABASE_URL, bot.process.pid ?? Number.NaN);
    // The stand-ins take no answer after three seconds, unless the call has been acknowledged.
    expect(await guessEverywhere('seat')).toEqual(Array(2).fill(expect.stringContaining('Please try again')));
    expect(await health()).toMatchObject({ status: 503, database: false });
    await mend();

    await expect.poll(health).toMatchObject({ status: 200 });
    expect(await guessEverywhere('seat')).toEqual(
      Array(2).fill(expect.stringMatching(/SEAT \+2.*2 of 35 words · 4 points/s)),
    );
  },
);
