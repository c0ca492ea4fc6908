import { expect, test } from 'vitest';
import { slackInstallations } from '../../src/store/installations.ts';
import { refusal, run, started } from '../support/binary.ts';
import { databaseUrl } from '../support/databases.ts';
import { withGame } from '../support/seed.ts';
import { slackOverHttp } from '../support/slack-http.ts';
import { lastPost } from '../support/stages/stage.ts';

const setUp = async () => slackOverHttp(await databaseUrl());

test('workspaces install the app, play with their own tokens, and never see one another', async () => {
  const { stage, slack, env, install, stored, bot } = await setUp();
  const rooms = ['T2', 'T3'].map((team) => stage.room({ team }));
  for (const room of rooms) {
    expect((await room.person('Ada').run('puzzle')).text).toContain('not installed here');
    expect(await install({ team: room.space })).toBe(true);
  }
  const tokens = rooms.map(({ space }) => slack.install({ team: space }));
  const data = await stored();
  expect(data.match(/"installation":"/g)).toHaveLength(2);
  for (const token of tokens) expect(data + bot.output.stderr).not.toContain(token);

  await bot.kill();
  await started(env);
  for (const room of rooms) await room.host().run('setup');
  expect(slack.callsTo('chat.postMessage').map(({ token }) => token)).toEqual(tokens);

  const [mine = stage.room()] = rooms;
  const puzzle = (await stored()).split('\n').find((line) => line.includes('"puzzles"'));
  const form = await mine.person('Ada').press(lastPost(mine), 'Guess');
  expect((await form.submit(JSON.parse(`${puzzle}`).row.keystone)).text).toContain('the keystone');
  // The same channel and person, as the other workspace would send them.
  const theirs = { team: 'T3', channel: mine.id, user: mine.person('Ada').id, command: '/wordtrail' };
  await slack.command({ ...theirs, text: 'puzzle' });
  expect((await slack.command({ ...theirs, text: 'leaderboard all' })).reply?.text).toContain('Nobody has scored');

  expect((await run(['doctor'], { env })).stdout).toContain('ok    Slack: HTTP mode, with the tokens and scopes of 2');
  const wrongKey = await run(['doctor'], { env: { ...env, SLACK_ENCRYPTION_KEY: 'x'.repeat(32) } });
  expect(wrongKey.stdout).toContain('FAIL  Slack: SLACK_ENCRYPTION_KEY does not open');
  const noDatabase = await run(['doctor'], { env: { ...env, DATABASE_URL: 'no/such/folder.db' } });
  expect(noDatabase.stdout).toContain('FAIL  Slack: Its installations are in the database');
});

test('unsigned, forged and stale requests are refused, as is an install that another browser began', async () => {
  const { slack, install, stored } = await setUp();
  await install({ team: 'T2' });
  // The first daily check of the new workspace changes its row.
  await expect.poll(() => slack.callsTo('auth.test')).toHaveLength(2);
  const before = await stored();
  for (const signature of ['missing', 'wrong', 'stale'] as const) {
    expect(await slack.command({ team: 'T2', command: '/puzzle', signature })).toMatchObject({ status: 401 });
    expect(await slack.event({ team: 'T2', event: { type: 'app_uninstalled' }, signature })).toMatchObject({
      status: 401,
    });
  }
  expect(await install({ team: 'T3' }, { keepsCookie: false })).toBe(false);
  expect(await stored()).toBe(before);
});

test('an uninstall drops the token at once, unless it is older than the install', async () => {
  const { slack, install, stored } = await setUp();
  await install({ team: 'T2' });
  await install({ team: 'T3' });
  const later = Date.now() + 1000;
  await slack.event({ team: 'T2', event: { type: 'app_uninstalled' }, eventTime: Date.now() - 60_000 });
  await slack.event({ team: 'T2', event: { type: 'tokens_revoked', tokens: { oauth: ['U1'] } }, eventTime: later });
  await slack.event({ team: 'T3', event: { type: 'tokens_revoked', tokens: { bot: ['UBOT'] } }, eventTime: later });
  await expect
    .poll(stored, { timeout: 20_000 })
    .toMatch(/"T2","removedAt":null,"installation":".*"T3","removedAt":\d+,"installation":null/s);
});

test('an uninstall is logged, and a reinstall resumes the posts', async () => {
  const { stage, slack, install, stored, bot } = await setUp();
  await install({ team: 'T2' });
  await stage.room({ team: 'T2' }).host().run('setup');
  await slack.event({ team: 'T2', event: { type: 'app_uninstalled' }, eventTime: Date.now() + 1000 });
  await expect.poll(() => bot.output.stderr).toMatch(/"space":"T2".*deleted in seven days/);
  expect(await stored()).toMatch(/"paused":"removed".*"dueAt":null/);
  await install({ team: 'T2' });
  expect(await stored()).toMatch(/"paused":null.*"dueAt":\d+/);
});

test('tokens that were sealed under a key with its quotes still open', async () => {
  const { slack, env, bot } = await setUp();
  await bot.kill();
  const quoted = `"${env.SLACK_ENCRYPTION_KEY}"`;
  const token = slack.install({ team: 'T2' });
  await withGame(env.DATABASE_URL, Date.now, ({ db, now }) => slackInstallations(db, [quoted], now).write('T2', token));
  const { stdout } = await run(['doctor'], { env: { ...env, SLACK_ENCRYPTION_KEY: quoted } });
  expect(stdout).toContain('ok    Slack: HTTP mode, with the tokens and scopes of 1');
});

test('token rotation is refused by name at an install, and by doctor if such a token is stored', async () => {
  const { slack, env, visitInstall, stored, bot } = await setUp();
  const page = await visitInstall({ team: 'T2', rotates: true });
  expect([page.status, await page.text()]).toEqual([500, expect.stringContaining('token rotation on')]);
  await expect.poll(() => bot.output.stderr).toContain('token rotation on');
  expect(await stored()).not.toContain('T2');

  const token = slack.install({ team: 'T2', rotates: true });
  await withGame(env.DATABASE_URL, Date.now, ({ db, now }) =>
    slackInstallations(db, [env.SLACK_ENCRYPTION_KEY], now).write('T2', token),
  );
  expect((await run(['doctor'], { env })).stdout).toMatch(/FAIL {2}Slack: .*token rotation on, so the token of T2/);
});

test('HTTP mode names the setting that it lacks', async () => {
  const env = { SLACK_SIGNING_SECRET: 's', SLACK_CLIENT_ID: 'i', SLACK_CLIENT_SECRET: 'c' };
  expect(await run(['start'], { env })).toEqual(refusal('SLACK_ENCRYPTION_KEY is not'));
  expect(await run(['start'], { env: { ...env, SLACK_ENCRYPTION_KEY: 'k'.repeat(32) } })).toEqual(
    refusal('needs PORT'),
  );
});
