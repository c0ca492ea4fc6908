// The binary on a machine that loses its files, and with platforms that lose it.
import { execFileSync, spawnSync } from 'node:child_process';
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bothStages, launch, started } from '../support/binary.ts';
import { tempFolder } from '../support/folders.ts';
import { until } from '../support/loopback.ts';
import { lastPost } from '../support/stages/stage.ts';

test('a gateway that answers 502 at the start leaves one session, and one line in the log', async () => {
  const { discord } = await bothStages();
  const mend = discord.standIn.failGateway(502);
  const bot = launch(['start'], { env: discord.env });
  await until(() => discord.standIn.refusedConnections >= 3);
  mend();
  await bot.ready();
  expect((await discord.room().person('Ada').run('help')).text).toContain('How to play');
  const { stderr } = await bot.kill('SIGTERM');
  expect(discord.standIn.identifies).toBe(1);
  expect(discord.standIn.calls.filter(({ path }) => path === '/gateway/bot')).toHaveLength(1);
  expect(stderr.match(/response: 502/g)).toHaveLength(1);
});

test.each([
  [4004, 'Discord refused DISCORD_TOKEN'],
  [4011, 'Raise DISCORD_SHARD_COUNT'],
])('the final close %i ends the process, with its cause', async (code, fix) => {
  const { discord } = await bothStages();
  const bot = await started(discord.env);
  discord.standIn.dropGateway({ code });
  expect(await bot.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(`${code}.*${fix}.*\n$`) });
});

test('so does a Slack token that is refused on reconnecting', async () => {
  const { slack } = await bothStages();
  const bot = await started(slack.env);
  slack.standIn.inject('apps.connections.open', { error: 'invalid_auth', times: 9 });
  slack.standIn.dropConnections();
  expect(await bot.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/refused SLACK_APP_TOKEN.*\n$/) });
});

test('when a restart wipes the database, the log says so, and so do the old buttons', async () => {
  const { discord } = await bothStages();
  const room = discord.room();
  const cwd = tempFolder();
  const first = launch(['start'], { cwd, env: discord.env });
  await first.ready();
  await room.host().run('setup');
  const old = lastPost(room);
  await first.kill();

  const kept = launch(['start'], { cwd, env: discord.env });
  await kept.ready();
  expect((await kept.kill()).stderr).not.toContain('A new database');

  expect((await started(discord.env)).output.stderr).toContain('A new database was made');
  const told = await room.person('Ada').press(old, 'Guess');
  expect(told.text).toContain('This game is no longer stored');
  expect((await told.press('Play')).text).toContain('Wordtrail 1 · closes in');
  expect((await room.person('Ada').press(old, 'Hint')).text).toContain('no longer stored');
  await room.host().run('setup');
  expect((await room.person('Ada').press(old, 'My words')).text).toContain('no longer stored');
  expect((await room.person('Ada').press(lastPost(room), 'Guess')).kind).toBe('form');
});

test.runIf(spawnSync('prlimit', ['--version']).status === 0)(
  'when the disk that holds the log fills, the bot carries on, and logs again afterwards',
  async () => {
    const { discord } = await bothStages();
    const log = join(tempFolder(), 'log');
    const bot = launch(['start'], { env: { ...discord.env, LOG_LEVEL: 'debug' }, stderr: openSync(log, 'a') });
    const limitFiles = (bytes: string) => execFileSync('prlimit', [`--pid=${bot.process.pid}`, `--fsize=${bytes}:`]);
    const ada = discord.room().person('Ada');
    await until(() => readFileSync(log, 'utf8').includes('"ready"'));

    limitFiles('1');
    for (const _ of [1, 2, 3]) expect((await ada.run('puzzle')).text).toContain('Please try again');
    limitFiles('unlimited');
    expect((await ada.run('stats')).text).toContain('No stats yet');
    await until(() => readFileSync(log, 'utf8').includes('"command":"stats"'));
  },
);
