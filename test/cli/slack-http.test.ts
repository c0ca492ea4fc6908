import { expect, test } from 'vitest';
import { bothStages, refusal, run, started } from '../support/binary.ts';
import { freePort } from '../support/child.ts';
import { databaseUrl } from '../support/databases.ts';
import { lastPost } from '../support/stages/stage.ts';

async function setUp() {
  const { slack: stage } = await bothStages();
  const slack = stage.standIn;
  const env = {
    SLACK_API_URL: slack.apiUrl,
    SLACK_SIGNING_SECRET: 'signing-secret',
    SLACK_CLIENT_ID: slack.clientId,
    SLACK_CLIENT_SECRET: slack.clientSecret,
    SLACK_ENCRYPTION_KEY: 'k'.repeat(32),
    PORT: await freePort(),
    DATABASE_URL: await databaseUrl(),
  };
  const address = `http://127.0.0.1:${env.PORT}`;
  slack.deliverTo(`${address}/slack/events`, env.SLACK_SIGNING_SECRET);

  /** What an admin's browser does. */
  async function install(grant: Parameters<typeof slack.grant>[0], { keepsCookie = true } = {}) {
    const { headers } = await fetch(`${address}/slack/install`, { redirect: 'manual' });
    const asked = new URL(`${headers.get('location')}`).searchParams;
    expect(asked.get('scope')).toBe('commands,chat:write,files:write,users:read');
    const cookie = keepsCookie ? `${headers.get('set-cookie')}`.replace(/;.*/, '') : '';
    const query = new URLSearchParams({ code: slack.grant(grant), state: `${asked.get('state')}` });
    return (await fetch(`${address}/slack/oauth_redirect?${query}`, { headers: { cookie }, redirect: 'manual' })).ok;
  }
  const stored = async () => (await run(['export'], { env })).stdout;
  return { stage, slack, env, install, stored, bot: await started(env) };
}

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

test('an organisation has one game in a channel that its workspaces share', async () => {
  const { slack, install } = await setUp();
  for (const team of ['T2', 'T3']) slack.joinEnterprise(team, 'E1');
  slack.addChannel('C1', { team: 'T2', sharedWith: ['T3'] });
  await install({ enterprise: 'E1' });
  const boardIn = async (team: string) =>
    (await slack.command({ team, command: '/puzzle' })).reply?.text?.match(/^([A-Z] ){4}[A-Z]$/gm);
  const board = await boardIn('T2');
  expect(board).toHaveLength(5);
  expect(await boardIn('T3')).toEqual(board);
});

test('HTTP mode names the setting that it lacks', async () => {
  const env = { SLACK_SIGNING_SECRET: 's', SLACK_CLIENT_ID: 'i', SLACK_CLIENT_SECRET: 'c' };
  expect(await run(['start'], { env })).toEqual(refusal('SLACK_ENCRYPTION_KEY is not'));
  expect(await run(['start'], { env: { ...env, SLACK_ENCRYPTION_KEY: 'k'.repeat(32) } })).toEqual(
    refusal('needs PORT'),
  );
});
