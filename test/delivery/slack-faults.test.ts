import { expect, test } from 'vitest';
import { clockAt, HOUR, MINUTE, playOn, SECOND, startBot } from '../support/bot.ts';
import type { SlackStandIn } from '../support/slack/stand-in.ts';
import { discordStage } from '../support/stages/discord.ts';
import { slackStage } from '../support/stages/slack.ts';
import { lastPost } from '../support/stages/stage.ts';

async function setUp() {
  const table = await playOn('Slack');
  await table.host.run('setup');
  /** Long enough for any retry. */
  const settle = async () => {
    for (let minute = 0; minute < 6; minute++) await table.bot.wait(MINUTE);
  };
  return { ...table, slack: table.stage.standIn, settle };
}

test.each([
  ['a 429', { status: 429, retryAfter: 20 }],
  ['a 408', { status: 408, times: 3 }],
  ['service_unavailable', { error: 'service_unavailable' }],
  ['message_limit_exceeded', { error: 'message_limit_exceeded' }],
  ['accesslimited', { error: 'accesslimited' }],
  ['an error that is not yet known', { error: 'something_new', times: 2 }],
])('after %s the post arrives later, once, with pictures that were uploaded once', async (_, fault) => {
  const { bot, room, slack, settle } = await setUp();
  slack.inject('chat.postMessage', fault);
  await bot.nextDay();
  expect(room.posts()).toHaveLength(1);
  await settle();
  expect(room.posts().map(({ pictures }) => pictures.length)).toEqual([1, 1]);
  expect(slack.files.size).toBe(2);
});

test('after refused connections the post arrives once', async () => {
  const { bot, room, slack, settle } = await setUp();
  const restore = await slack.refuseConnections();
  await bot.nextDay();
  await restore();
  await settle();
  expect(bot.takeFaults('picture')).not.toEqual([]);
  expect(bot.takeFaults('check')).toHaveLength(1);
  expect(room.posts().map(({ pictures }) => pictures.length)).toEqual([1, 1]);
});

test.each([
  ['the answer is lost', { drop: true }],
  ['a gateway times out after the post', { status: 504, applied: true }],
  ['a gateway fails after the post', { status: 502, applied: true }],
  ['Slack posts and answers 500', { status: 500, applied: true }],
  ['Slack posts and answers 503', { status: 503, applied: true }],
  ['a proxy answers with a page', { page: '<html>Maintenance</html>' }],
  ['Slack fails after posting', { error: 'internal_error', applied: true }],
  ['the process is killed', { drop: true, kill: true }],
])('when %s there is never a second post, and a press shows which the first was', async (_, fault) => {
  const { bot, room, ada, slack, settle } = await setUp();
  slack.inject('chat.postMessage', { ...fault, after: 'kill' in fault ? bot.kill : undefined });
  await bot.nextDay();
  await bot.restart();
  await ada.guess('seat');
  await settle();
  expect(lastPost(room).text).toMatch(/Wordtrail 2.*0 of 28 words/s);
  await ada.press(lastPost(room), 'My words');
  await settle();
  expect(room.posts()).toHaveLength(2);
  expect(lastPost(room)).toMatchObject({
    text: expect.stringContaining('1 of 28 words'),
    pictures: [expect.anything()],
  });
});

test('killed while uploading, the next process posts once', async () => {
  const { bot, room, slack, settle } = await setUp();
  slack.inject('upload', { after: bot.kill });
  await bot.nextDay();
  await bot.restart();
  await settle();
  expect(room.posts()).toHaveLength(2);
});

test('a host is told of a post that was not confirmed, and can post again', async () => {
  const { room, host, slack } = await setUp();
  slack.inject('chat.postMessage', { drop: true, applied: false });
  expect((await host.run('post')).text).toContain('sent, but not confirmed');
  await host.run('post');
  expect(room.posts()).toHaveLength(2);
});

test.each([
  ['files.getUploadURLExternal', { error: 'missing_scope' }],
  ['upload', { status: 500 }],
  ['chat.postMessage', { error: 'slack_connect_file_link_sharing_blocked' }],
])('when %s refuses the picture, the post goes out as text and is still edited', async (method, fault) => {
  const { bot, room, ada, slack, settle } = await setUp();
  slack.inject(method, fault);
  await bot.nextDay();
  await ada.guess('seat');
  await settle();
  expect(lastPost(room)).toMatchObject({ text: expect.stringMatching(/Wordtrail 2.*S E A T.*1 of 28/s), pictures: [] });
  expect(bot.takeFaults('picture')).toHaveLength(method === 'chat.postMessage' ? 0 : 1);
});

test('uploads that are too slow are left behind, and the post goes out as text', async () => {
  const clock = clockAt();
  const stage = await slackStage({ now: clock.now }, { uploadsMs: 500 });
  const bot = await startBot([stage], clock);
  const room = stage.room();
  for (const step of ['files.getUploadURLExternal', 'upload', 'files.completeUploadExternal']) {
    stage.standIn.inject(step, { delayMs: 200 });
  }
  await room.host().run('setup');
  expect(lastPost(room)).toMatchObject({ text: expect.stringContaining('Wordtrail 1'), pictures: [] });
  expect(bot.takeFaults('picture')).not.toEqual([]);
  // The upload that was left behind must end before the stand-in stops.
  await stage.standIn.until(() => stage.standIn.callsTo('files.completeUploadExternal').length > 0);
});

test.each(['token_revoked', 'account_inactive'])('%s is a removal, which any command takes back', async (error) => {
  const { bot, room, slack } = await setUp();
  const space = () => bot.game().db.read.selectFrom('spaces').select('removedAt').executeTakeFirst();
  slack.inject('chat.postMessage', { error });
  await bot.nextDay();
  expect(await space()).toEqual({ removedAt: bot.clock.time });
  await bot.nextDay();
  expect(room.posts()).toHaveLength(1);

  await room.person('Newcomer').run('stats');
  await bot.nextDay();
  expect([await space(), room.posts().length]).toEqual([{ removedAt: null }, 2]);
});

test('a workspace gets 40 edits a minute, posts go ahead of them, and every last state lands', async () => {
  const { bot, stage, slack } = await setUp();
  const rooms = Array.from({ length: 45 }, () => stage.room());
  for (const room of rooms) await room.host().run('setup');
  for (const room of rooms) await room.person('Ada').guess('seat');
  for (let tick = 0; tick < 120; tick++) await bot.wait(SECOND / 2);
  expect(slack.callsTo('chat.update')).toHaveLength(40);

  const late = stage.room();
  expect((await late.host().run('setup')).text).toContain('is posted');
  for (let tick = 0; tick < 20; tick++) await bot.wait(SECOND / 2);
  expect(rooms.filter((room) => !lastPost(room).text.includes('1 of 28 words'))).toEqual([]);
});

test('an edit that is refused for now lands later', async () => {
  const { room, ada, slack, settle } = await setUp();
  for (const error of ['update_failed', 'external_channel_migrating']) slack.inject('chat.update', { error });
  await ada.guess('seat');
  await settle();
  expect(lastPost(room).text).toContain('1 of 28 words');
});

test('a deleted post is no longer edited, and post brings it back', async () => {
  const { room, host, ada, slack, settle } = await setUp();
  slack.deleteMessage(room.id, lastPost(room).id);
  for (const word of ['seat', 'test']) {
    await ada.guess(word);
    await settle();
  }
  expect(slack.callsTo('chat.update')).toHaveLength(1);
  await host.run('post');
  expect(room.posts().map(({ text }) => text)).toEqual([expect.stringContaining('2 of 28 words')]);
});

test.each([
  [{ member: false }, 'Type /invite @Wordtrail in this channel'],
  [{ member: false, private: true }, 'Type /invite @Wordtrail in this channel'],
  [{ archived: true }, 'Unarchive this channel'],
])('a channel that becomes %o pauses alone, and tells the next host why', async (change, remedy) => {
  const { bot, stage, room, host, slack, settle } = await setUp();
  const other = stage.room();
  await other.host().run('setup');
  Object.assign(slack.channels.get(room.id) ?? {}, change);
  await bot.nextDay();
  await settle();
  await bot.nextDay();
  expect(slack.callsTo('chat.postMessage').filter(({ channel }) => channel === room.id)).toHaveLength(2);
  expect(other.posts()).toHaveLength(3);
  expect((await host.run('puzzle')).text).toContain(remedy);
  expect((await host.run('setup')).text).toMatch(
    new RegExp(`cannot post here. ${remedy}.*Daily posts are paused`, 's'),
  );
});

test.each([
  'app_access_restricted',
  'posting_to_channel_denied',
  'enterprise_is_restricted',
  'access_denied',
  'two_factor_setup_required',
  'restricted_action_read_only_channel',
])('%s pauses the channel, and the host is told to ask an admin', async (error) => {
  const { bot, host, slack, settle } = await setUp();
  slack.inject('chat.postMessage', { error, times: 99 });
  await bot.nextDay();
  const tries = slack.callsTo('chat.postMessage').length;
  await settle();
  expect(slack.callsTo('chat.postMessage')).toHaveLength(tries);
  expect((await host.run('puzzle')).text).toContain('Ask an admin to let Wordtrail post');
  expect((await host.run('post')).text).toContain('Ask an admin to let Wordtrail post');
});

test.each([
  ['as invalid', (slack: SlackStandIn) => slack.refuseFilesInEdits()],
  ['by policy', (slack: SlackStandIn) => slack.inject('chat.update', { error: 'posting_to_channel_denied' })],
])('when an edit with a picture is refused %s, the post is edited at once without it', async (_, refuse) => {
  const { bot, room, ada, slack } = await setUp();
  refuse(slack);
  await ada.guess('seat');
  await bot.wait(MINUTE);
  expect(lastPost(room)).toMatchObject({ text: expect.stringMatching(/S E A T.*1 of 28 words/s), pictures: [] });

  await (await ada.press(lastPost(room), 'Guess')).submit('test');
  await bot.wait(MINUTE);
  expect(lastPost(room).text).toContain('2 of 28 words');
  expect(slack.callsTo('chat.update').map(({ result }) => result.ok)).toEqual([false, true, true]);
});

test('a platform that hangs does not hold up the other', async () => {
  const clock = clockAt();
  const [discord, slack] = [await discordStage({ now: clock.now }), await slackStage({ now: clock.now })];
  const bot = await startBot([discord, slack], clock);
  const [stuck, free] = [slack.room(), discord.room()];
  for (const room of [stuck, free]) await room.host().run('setup');
  const otherHasPosted = () => discord.standIn.until(() => free.posts().length === 2, 8000);
  slack.standIn.inject('files.getUploadURLExternal', { before: otherHasPosted });
  await bot.wait(24 * HOUR);
  expect([free.posts().length, lastPost(stuck).pictures.length]).toEqual([2, 1]);
});
