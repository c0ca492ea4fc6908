// A workspace's leaving, on Enterprise Grid. C1 is in T2 and T3, C2 only in T2, and C3 only in T3.
import { expect, test } from 'vitest';
import { DAY } from '../support/bot.ts';
import { withGame } from '../support/seed.ts';
import { slackGrid } from '../support/slack-grid.ts';
import { lastPost } from '../support/stages/stage.ts';

const SOON = { timeout: 10_000 };
const ALL_KEPT = { C1: 'kept', C2: 'kept', C3: 'kept' };

async function setUp(installer: 'the organisation' | 'each workspace') {
  const grid = await slackGrid();
  const { stage, slack, install, join } = grid;
  // These two put T2 and T3 on the second page of the list of workspaces.
  for (const team of ['T4', 'T5']) slack.joinEnterprise(team, 'E1');
  join();
  if (installer === 'the organisation') await install({ enterprise: 'E1' });
  else for (const team of ['T2', 'T3']) await install({ team });
  await grid.room.host().run('setup');
  await stage.room({ team: 'T2', channel: 'C2' }).person('Loner').guess('seat');
  await stage.room({ team: 'T3', channel: 'C3' }).person('Cy').guess('seat');

  const revoke = async (team: string) => {
    slack.setAccess(team, false);
    await slack.event({ onlyEnterprise: 'E1', event: { type: 'team_access_revoked', team_ids: [team] } });
  };
  const uninstall = async (team: string) => {
    slack.uninstall(team);
    await slack.event({ team, event: { type: 'app_uninstalled' }, eventTime: Date.now() + 1000 });
  };
  return { ...grid, remove: installer === 'the organisation' ? revoke : uninstall };
}

test.each(['the organisation', 'each workspace'] as const)(
  'installed by %s, a workspace that leaves loses its own games in seven days, and a shared game goes on',
  async (installer) => {
    const { type, remove, games, passDays, stored, rows } = await setUp(installer);
    await type('T3', 'puzzle');
    await remove('T2');
    await expect.poll(games, SOON).toEqual({ C1: 'kept', C2: 'going', C3: 'kept' });
    expect(await rows('spaces')).toContainEqual(expect.objectContaining({ externalId: 'T2', installation: null }));

    expect(await stored()).toContain('Loner');
    await passDays(7);
    await expect.poll(games, SOON).toEqual({ C1: 'kept', C3: 'kept' });
    expect(await stored()).not.toContain('Loner');

    await remove('T3');
    await expect.poll(games, SOON).toEqual({ C1: 'going', C3: 'going' });
  },
);

test("a press from another workspace spares a game, and one from another organisation's does not", async () => {
  const { stage, slack, room, remove, games } = await setUp('the organisation');
  const other = stage.room({ team: 'T2', channel: 'C2' });
  await other.host().run('setup');
  const [colleague, guest] = [room.person('Colleague'), other.person('Guest')];
  slack.addUser(colleague.id, { team: 'T4' });
  slack.addUser(guest.id, { team: 'T9' });
  await colleague.press(lastPost(room), 'My words');
  await guest.press(lastPost(other), 'My words');
  await remove('T2');
  await expect.poll(games, SOON).toEqual({ C1: 'kept', C2: 'going', C3: 'kept' });
});

test('the daily check finds access that was revoked unheard, and granting it again keeps the games', async () => {
  const { slack, games, passDays } = await setUp('the organisation');
  slack.setAccess('T2', false);
  await passDays(1);
  await expect.poll(games, SOON).toEqual({ C1: 'going', C2: 'going', C3: 'kept' });

  slack.setAccess('T2', true);
  await slack.event({ onlyEnterprise: 'E1', event: { type: 'team_access_granted', team_ids: ['T2'] } });
  await expect.poll(games, SOON).toEqual(ALL_KEPT);
});

test("a game that is due to go does not come back when its workspace's row has gone first", async () => {
  const { env, remove, games } = await setUp('the organisation');
  await remove('T2');
  await expect.poll(games, SOON).toMatchObject({ C2: 'going' });
  const nextWeek = () => Date.now() + 7 * DAY;
  await withGame(env.DATABASE_URL, nextWeek, async ({ db, roster }) => {
    await db.write((tx) => tx.deleteFrom('spaces').where('externalId', '=', 'T2').execute());
    await roster.noteWorkspaces({ platform: 'slack', space: 'E1' }, ['T3']);
  });
  expect(await games()).toEqual({ C1: 'going', C2: 'going', C3: 'kept' });
});

test('the daily check finds a missed uninstall, and a first play from another workspace saves only that game', async () => {
  const { slack, install, type, games, passDays, rows } = await setUp('each workspace');
  slack.uninstall('T2');
  await passDays(1);
  await expect.poll(games, SOON).toEqual({ C1: 'going', C2: 'going', C3: 'kept' });
  expect(await rows('spaces')).toContainEqual(expect.objectContaining({ externalId: 'T2', installation: null }));

  await type('T3', 'puzzle');
  expect(await games()).toEqual({ C1: 'kept', C2: 'going', C3: 'kept' });
  await install({ team: 'T2' });
  expect(await games()).toEqual(ALL_KEPT);
});

test("an organisation's install that reaches no workspace yet spares those with tokens of their own", async () => {
  const { env, games, rows } = await setUp('each workspace');
  const listed = (revoked?: string[]) =>
    withGame(env.DATABASE_URL, Date.now, ({ roster }) =>
      roster.noteWorkspaces({ platform: 'slack', space: 'E1' }, [], revoked),
    );
  expect([await listed(), await games()]).toEqual([[], ALL_KEPT]);
  expect(await rows('spaces')).toContainEqual(
    expect.objectContaining({ externalId: 'T2', installation: expect.any(String) }),
  );
  expect([await listed(['T2']), await games()]).toEqual([['T2'], { C1: 'going', C2: 'going', C3: 'kept' }]);
});
