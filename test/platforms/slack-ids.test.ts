// Slack gives a channel, or a workspace's people, new ids. It also may not say that the app was removed.
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { messagesIn } from '../../src/messages/index.ts';
import { slackManifest } from '../../src/platforms/slack/manifest.ts';
import { expectTotalsToFollowResults } from '../support/books.ts';
import { DAY, HOUR, MINUTE, playOn, sideBoards } from '../support/bot.ts';
import { channelKeyOf, exportOf, seedCrowd } from '../support/seed.ts';
import { lastPost } from '../support/stages/stage.ts';

async function setUp() {
  const table = await playOn('Slack', { design: sideBoards });
  const { bot, stage } = table;
  const slack = stage.standIn;
  const db = () => bot.game().db.read;
  const storedIds = async (table: 'players' | 'channels') =>
    (await db().selectFrom(table).select('externalId').orderBy('id').execute()).map(({ externalId }) => externalId);
  /** Slack's event is acknowledged before it is handled, and a restart waits for the handling. */
  async function tell(event: { type: string; [field: string]: unknown }) {
    await slack.event({ event });
    await bot.restart();
  }
  return { ...table, slack, db, storedIds, tell };
}

const ID_CHANGED = { type: 'channel_id_changed', old_channel_id: 'C1', new_channel_id: 'C9' };
const MIGRATED = { type: 'grid_migration_finished', enterprise_id: 'E1' };

test('the manifest subscribes to the news of ids and of access', async () => {
  const { bot_events } = slackManifest(commands, await messagesIn('en')).settings.event_subscriptions;
  expect(bot_events).toEqual(expect.arrayContaining([ID_CHANGED.type, MIGRATED.type, 'team_access_revoked']));
});

test('where posts are off, the daily check takes a revoked token for a removal, and no other fault', async () => {
  const { bot, slack, ada, db } = await setUp();
  const spaces = () => db().selectFrom('spaces').select('removedAt').execute();
  await ada.guess('seat');
  for (const fault of [{ error: 'invalid_auth' }, { status: 503 }]) {
    slack.inject('auth.test', fault);
    await bot.wait(DAY);
  }
  expect(await spaces()).toEqual([{ removedAt: null }]);
  slack.uninstall('T1');
  await bot.wait(DAY);
  expect(await spaces()).toEqual([{ removedAt: bot.clock.time }]);
  expect(bot.takeFaults('check')).toHaveLength(3);
  await bot.wait(7 * DAY);
  expect(await spaces()).toEqual([]);
});

test.each([
  ['the news comes first', false],
  ['a command comes first', true],
])("when a channel's id changes and %s, the same game goes on, also if the news comes again", async (_, isLate) => {
  const { bot, stage, slack, host, ada, tell } = await setUp();
  await host.run('setup');
  await ada.guess('seat');
  slack.changeChannelId('C1', 'C9');
  const room = stage.room({ channel: 'C9' });
  if (isLate) await room.person('Bo').guess('test');
  await tell(ID_CHANGED);
  expect((await room.person('Ada').guess('neat')).text).toContain('2 of 35 words');

  // As a form that was opened before the change would be sent.
  await slack.command({ channel: 'C1', user: ada.id, command: '/puzzle' });
  await tell(ID_CHANGED);
  await bot.wait(MINUTE);
  expect(room.posts().map(({ text }) => text)).toEqual([expect.stringContaining('2 of 28 words')]);
  await bot.nextDay();
  expect(lastPost(room).text).toMatch(/Wordtrail 2.*1st Ada/s);
});

test("posts that were refused under a channel's old id resume under the new", async () => {
  const { bot, stage, slack, host, tell } = await setUp();
  await host.run('setup');
  slack.changeChannelId('C1', 'C9');
  await bot.nextDay();
  await tell(ID_CHANGED);
  await bot.wait(MINUTE);
  expect(lastPost(stage.room({ channel: 'C9' })).text).toContain('Wordtrail 2');
});

test.each(['the event', 'the daily check', 'a command'])(
  'told of a migration by %s, players keep their scores, hosting, exclusions and reminders',
  async (news) => {
    const { bot, slack, room, ada, bo, cy, storedIds, tell } = await setUp();
    await ada.run('setup');
    await ada.run('hosts', { add: bo.mention });
    await cy.guess('neatest');
    await bo.guess('seat');
    await ada.run('exclude', { player: cy.mention });
    await bo.run('remind', { time: '12:00' });
    await bot.nextDay();

    slack.migrate('T1', 'E1');
    if (news === 'the event') await tell(MIGRATED);
    if (news === 'the daily check') await bot.wait(DAY);
    if (news === 'a command') await room.person('Bo').run('help');
    expect(await storedIds('players')).toEqual(['W101', 'W102', 'W103']);

    const [newAda, newBo] = [room.person('Ada'), room.person('Bo')];
    expect((await newBo.run('leaderboard', { period: 'all' })).text).toMatch(/1st Bo.* 2 points(?!.*Cy)/s);
    for (const one of [newAda, newBo]) expect((await one.run('allow')).text).not.toContain('Only a host');
    await bot.wait(3 * HOUR);
    expect(newBo.inbox()).toHaveLength(1);

    await newBo.run('forget', { confirm: 'yes' });
    expect(await exportOf(bot.game())).not.toMatch(/"Bo"|[UW]102/);
  },
);

test('someone who has already played under their new id ends with one record, and one streak', async () => {
  const { bot, slack, room, host, ada, bo, db, storedIds, tell } = await setUp();
  await host.run('setup');
  await ada.guess('seat');
  await ada.run('remind', { time: '12:00' });
  await bot.nextDay();
  await ada.guess('test');
  await bo.guess('impose');

  slack.migrate('T1', 'E1');
  slack.inject('migration.exchange', { error: 'team_added_to_org', times: 99 });
  const newAda = room.person('Ada');
  await newAda.guess('neatest');
  await bot.nextDay();
  await newAda.guess('seat');
  await bot.nextDay();
  await newAda.run('remind', { time: '18:00' });
  await newAda.guess('seat neat');
  await ada.guess('seat test');
  for (const one of [ada, newAda]) await one.run('practice');
  await newAda.guess('post');
  expect(await storedIds('players')).toEqual(['U100', 'U101', 'U102', 'W101']);

  expect(bot.takeFaults('user-ids')).not.toEqual([]);
  slack.clearFaults();
  await tell(MIGRATED);
  expect(await storedIds('players')).toEqual(['W100', 'W101', 'W102']);
  await expectTotalsToFollowResults(db());
  expect(await db().selectFrom('reminders').select('time').execute()).toEqual([{ time: 18 * 60 }]);
  expect((await newAda.run('practice')).text).toContain('POST');
  expect((await newAda.run('puzzle')).text).toContain('Found: NEAT, SEAT, TEST');

  await bot.nextDay();
  await expectTotalsToFollowResults(db());
  const totals = await db().selectFrom('totals').selectAll().orderBy('playerId').execute();
  // The second puzzle was played under both ids, and its better entry stands.
  expect(totals[0]).toMatchObject({ points: 2 + 10 + 2 + 6, played: 4, wins: 4, streak: 4 });
});

test('an excluded player who was forgotten is still excluded under their new id', async () => {
  const { bot, slack, room, host, ada, bo, db } = await setUp();
  await host.run('setup');
  await ada.guess('seat');
  await host.run('exclude', { player: ada.mention });
  await ada.run('forget', { confirm: 'yes' });
  await bo.guess('seat');

  slack.migrate('T1', 'E1');
  await room.person('Ada').guess('neatest');
  await bot.nextDay();
  expect((await room.person('Bo').run('leaderboard', { period: 'all' })).text).toMatch(/1st Bo(?!.*Ada)/s);
  await expectTotalsToFollowResults(db());
});

test('an app that Slack goes on sending the old ids keeps them', async () => {
  const { slack, ada, storedIds, tell } = await setUp();
  await ada.guess('seat');
  slack.migrate('T1', 'E1', { translatesIds: true });
  await tell(MIGRATED);
  expect(await storedIds('players')).toEqual([ada.id]);
});

test('ids are exchanged 400 at a time, and again after a 429', async () => {
  const { bot, slack, room, ada, storedIds, tell } = await setUp();
  await seedCrowd(bot.game(), channelKeyOf('slack', room), 400, 1);
  await ada.guess('seat');
  slack.migrate('T1', 'E1');
  slack.inject('migration.exchange', { status: 429, retryAfter: 0 });
  await tell(MIGRATED);
  expect(slack.callsTo('migration.exchange').map(({ status }) => status)).toEqual([429, 200, 200]);
  expect(await storedIds('players')).toContain('W101');
});
