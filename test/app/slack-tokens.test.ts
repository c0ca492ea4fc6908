// What the bot does in Socket Mode with a token that cannot serve it.
import { expect, test } from 'vitest';
import { bothStages, refusal, run } from '../support/binary.ts';
import { DAY } from '../support/bot.ts';
import { gameDatabaseUrl } from '../support/databases.ts';
import { guessAs, withGame } from '../support/seed.ts';

async function setUp() {
  const stages = await bothStages();
  const env = { ...stages.env, DATABASE_URL: await gameDatabaseUrl() };
  const channelKey = { platform: 'slack', space: 'T1', channel: 'C1' };
  await withGame(env.DATABASE_URL, Date.now, (game) => guessAs(game, channelKey, { id: 'U1' }, ['SEAT']));
  const spaces = () =>
    withGame(env.DATABASE_URL, Date.now, ({ db }) => db.read.selectFrom('spaces').select('removedAt').execute());
  return { env, spaces, slack: stages.slack.standIn, discord: stages.discord.standIn };
}

test('start and doctor refuse token rotation by name', async () => {
  const { env, slack } = await setUp();
  const rotating = { ...env, SLACK_BOT_TOKEN: slack.install({ team: 'T1', rotates: true }) };
  expect(await run(['start'], { env: rotating })).toEqual(refusal('token rotation on, so SLACK_BOT_TOKEN'));
  expect((await run(['doctor'], { env: rotating })).stdout).toMatch(/FAIL {2}Slack: .*token rotation on/);
});

test('a mistyped token stops the bot before it calls Discord, and is no removal', async () => {
  const { env, spaces, discord } = await setUp();
  const mistyped = { ...env, SLACK_BOT_TOKEN: `${env.SLACK_BOT_TOKEN}x` };
  expect(await run(['start'], { env: mistyped })).toEqual(refusal('invalid_auth'));
  expect(discord.calls).toEqual([]);
  expect(await spaces()).toEqual([{ removedAt: null }]);
});

test('a revoked token is a removal, and a start seven days later deletes the data', async () => {
  const { env, spaces, slack } = await setUp();
  slack.uninstall('T1');
  expect(await run(['start'], { env })).toEqual(refusal('the workspace has removed the app'));
  expect(await spaces()).toEqual([{ removedAt: expect.any(Number) }]);

  await withGame(env.DATABASE_URL, Date.now, ({ db }) =>
    db.write((tx) =>
      tx
        .updateTable('spaces')
        .set((eb) => ({ removedAt: eb('removedAt', '-', 7 * DAY) }))
        .execute(),
    ),
  );
  await run(['start'], { env });
  expect(await spaces()).toEqual([]);
});

test('a revoked token removes nothing from a database that holds other workspaces too', async () => {
  const { env, spaces, slack } = await setUp();
  await withGame(env.DATABASE_URL, Date.now, ({ roster }) => roster.noteArrival({ platform: 'slack', space: 'T2' }));
  slack.uninstall('T1');
  expect(await run(['start'], { env })).toEqual(refusal('the workspace has removed the app'));
  expect(await spaces()).toEqual([{ removedAt: null }, { removedAt: null }]);
});
