// The gateway's recovery and its care for the token, through the real SDK and with short waits.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import type { Listener } from '../../src/chat/platform.ts';
import { createGateway } from '../../src/platforms/discord/gateway.ts';
import { checkDiscord } from '../../src/platforms/discord/setup.ts';
import { MOST_RESUMES } from '../../src/platforms/discord/shard.ts';
import { TIMINGS, type Timings } from '../../src/platforms/discord/timings.ts';
import { clockAt, startBot } from '../support/bot.ts';
import { DiscordStandIn } from '../support/discord/stand-in.ts';
import { until } from '../support/loopback.ts';
import { discordStage } from '../support/stages/discord.ts';
import { fail } from '../support/stages/stage.ts';

const QUICK = { firstRetryMs: 1, longestRetryMs: 10, identifyGapMs: 10, recountMs: 10 };
const RESERVE = 100;

/** A stand-in, and a way to start gateways on it as separate processes would. */
async function setUp(shards = [0]) {
  const discord = await new DiscordStandIn().start();
  onTestFinished(() => discord.stop());
  discord.addGuild();
  const config = { token: discord.token, apiUrl: discord.api, shards, shardCount: shards.length };
  const log: string[] = [];
  const unused = () => fail('the gateway has no use for this');
  const listener: Listener = {
    fault: (stage, error) => void log.push(`${stage}: ${error}`),
    event: async () => {},
    call: unused,
    homeOf: unused,
    messagesAt: unused,
  };
  function launch(timings: Partial<Timings> = {}) {
    const gateway = createGateway(config, { ...TIMINGS, ...QUICK, ...timings }, listener, () => {});
    onTestFinished(gateway.disconnect);
    return { ...gateway, connected: gateway.connect() };
  }
  return { discord, config, log, launch };
}

const gapsBetween = (times: number[]) => times.slice(1).map((time, before) => time - Number(times[before]));

test.each([
  [503, MOST_RESUMES, 'Unexpected server response: 503'],
  ['hang', MOST_RESUMES, 'did not answer in time'],
  ['no-hello', MOST_RESUMES, 'did not answer in time'],
  ['no-answer', MOST_RESUMES, 'did not answer in time'],
  ['refuse', 0, 'code 1006'],
] as const)(
  'when the resume address fails for good (%s), play goes on in a new session',
  async (fault, tries, cause) => {
    const clock = clockAt();
    const resumeMs = cause.includes('in time') ? 100 : TIMINGS.resumeMs;
    const stage = await discordStage({ now: clock.now }, { ...QUICK, resumeMs });
    const bot = await startBot([stage], clock);
    const discord = stage.standIn;
    await discord.failResumeAddress(fault);
    discord.dropGateway();
    await until(() => discord.identifies === 2 && discord.resumeTries === tries);
    expect((await stage.room().person('Ada').guess('seat')).text).toContain('SEAT +2');
    expect(bot.services()[0]?.platform.isUp()).toBe(true);
    expect(bot.faults.at(-1)).toMatch(new RegExp(`${cause}.*start a new session`));
    // The SDK itself drops the session when a connection is refused.
    expect(bot.takeFaults('identify')).toHaveLength(fault === 'refuse' ? 0 : 1);
    expect(discord.resumeTries).toBe(tries);
  },
);

test('with the default timings, a dead resume address is given up well within 30 seconds', () => {
  const waitsMs = Array.from({ length: MOST_RESUMES + 1 }, (_, tries) => TIMINGS.firstRetryMs * 1.5 ** tries);
  const worstMs = MOST_RESUMES * TIMINGS.resumeMs + waitsMs.reduce((sum, ms) => sum + ms) + TIMINGS.identifyGapMs;
  expect(worstMs).toBeLessThan(25_000);
});

test('steady connections resume any number of times, and only a close that was not requested is logged', async () => {
  const { discord, log, launch } = await setUp();
  const gateway = launch({ steadyMs: 0 });
  await gateway.connected;
  for (let drops = 1; drops <= 2 * MOST_RESUMES; drops++) {
    if (drops === 1) discord.dropGateway({ code: 4000 });
    else discord.requestReconnect();
    await until(() => discord.resumeTries === drops && gateway.isUp());
  }
  expect(discord.identifies).toBe(1);
  expect(log).toEqual([
    'gateway: The connection of shard 0 closed (code 4000 UnknownError). It will resume its session',
  ]);
});

test.each([
  ['invalid-session', 'Invalid session'],
  ['close', 'code 4000'],
  ['ready-then-close', 'code 4003'],
] as const)('identifies that fail (%s) are logged, and come ever further apart', async (fault, cause) => {
  const { discord, log, launch } = await setUp();
  discord.failIdentifies(fault);
  const gateway = launch({ identifyGapMs: 20 });
  await until(() => discord.identifies === 5);
  discord.failIdentifies();
  await until(() => discord.identifies === 6 && gateway.isUp());
  // The last wait is 320 ms; without the doubling, all would be 22 ms.
  expect(gapsBetween(discord.identifyTimes).at(-1)).toBeGreaterThan(250);
  expect(log).toEqual(Array(5).fill(expect.stringContaining(cause)));
  expect(discord.shards).toEqual([0]);
});

test('failing identifies stop at the reserve, and go on after the reset', async () => {
  const { discord, log, launch } = await setUp();
  discord.sessionStarts.remaining = RESERVE + 3;
  discord.failIdentifies('invalid-session');
  const gateway = launch({ longestIdentifyGapMs: 10 });
  const waits = () => log.filter((line) => line.startsWith('identify: '));
  await until(() => waits().length >= 5);
  expect(discord.sessionStarts.remaining).toBe(RESERVE);
  expect(waits()[0]).toMatch(/Only 100 of the token's 1000 daily logins are left.*resets in 1440 min.*will not log in/);

  discord.failIdentifies();
  discord.sessionStarts.remaining = 1000;
  expect(await gateway.connected).toBe(discord.bot.id);
});

test('a process that is restarted again and again stops at the reserve too', async () => {
  const { discord, log, launch } = await setUp();
  discord.sessionStarts.remaining = RESERVE + 2;
  for (let starts = 0; starts < 5; starts++) {
    log.length = 0;
    const gateway = launch();
    await until(() => gateway.isUp() || log.length >= 3);
    await gateway.disconnect();
  }
  expect([discord.identifies, discord.sessionStarts.remaining]).toEqual([2, RESERVE]);
});

test('the reserve does not keep a session from being resumed', async () => {
  const { discord, launch } = await setUp();
  const gateway = launch();
  await gateway.connected;
  discord.sessionStarts.remaining = RESERVE;
  discord.dropGateway();
  await until(() => discord.resumeTries === 1 && gateway.isUp());
  expect(discord.identifies).toBe(1);
});

test('no identify is sent while the count cannot be read', async () => {
  const { discord, log, launch } = await setUp();
  discord.inject({ path: /^\/gateway\/bot$/, status: 500, times: Number.POSITIVE_INFINITY });
  const gateway = launch();
  await until(() => log.length >= 3);
  expect(discord.identifies).toBe(0);
  discord.clearFaults();
  await gateway.connected;
});

test('a long rate limit on reading the count is logged and waited out, and does not hold up a stop', async () => {
  const { discord, log, launch } = await setUp();
  discord.inject({ path: /^\/gateway\/bot$/, status: 429, retryAfter: 3600 });
  const gateway = launch();
  await until(() => log.length > 0);
  // This is many times the wait between ordinary retries.
  await sleep(10 * QUICK.longestRetryMs);
  await gateway.disconnect();
  expect([log, discord.calls.length]).toEqual([[expect.stringContaining('RateLimitError')], 1]);
});

test('shards take turns to identify, and read the count together', async () => {
  const { discord, launch } = await setUp([0, 1, 2]);
  const startedAt = performance.now();
  await launch({ identifyGapMs: 100 }).connected;
  expect(Number(discord.identifyTimes.at(-1)) - startedAt).toBeGreaterThan(200);
  expect(discord.shards).toEqual([0, 1, 2]);
  expect(discord.calls).toHaveLength(1);
});

test('a gateway that is stopped between tries does not dial again', async () => {
  const { discord, launch } = await setUp();
  const mend = discord.failGateway(502);
  const gateway = launch();
  await until(() => discord.refusedConnections >= 3);
  await gateway.disconnect();
  mend();
  // The SDK would dial again after 500 ms.
  await sleep(600);
  expect(discord.identifies).toBe(0);
});

test('doctor mentions a low count of identifies, and fails at the reserve', async () => {
  const { discord, config } = await setUp();
  expect(await checkDiscord(config)).not.toContain('logins');
  discord.sessionStarts.remaining = 400;
  expect(await checkDiscord(config)).toMatch(/the token is accepted.*only 400 of the token's 1000 daily logins/);
  Object.assign(discord.sessionStarts, { remaining: RESERVE, reset_after: 90 * 60_000 });
  await expect(checkDiscord(config)).rejects.toThrow(/Only 100 .*resets in 90 min.*will not log in/);
});
