import { EventEmitter, once } from 'node:events';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { createService } from '../../src/app/service.ts';
import { slackConfig } from '../../src/app/settings.ts';
import type { Listener } from '../../src/chat/platform.ts';
import { createSlack } from '../../src/platforms/slack/index.ts';
import { socketConnection } from '../../src/platforms/slack/socket.ts';
import { TIMINGS } from '../../src/platforms/slack/timings.ts';
import { clockAt, MINUTE, playOn, SECOND, startBot } from '../support/bot.ts';
import { channelKeyOf } from '../support/seed.ts';
import { slackStage } from '../support/stages/slack.ts';
import { fail, lastPost } from '../support/stages/stage.ts';

async function setUp() {
  const table = await playOn('Slack');
  const slack = table.stage.standIn;
  const type = async (user: string, command: string, text = '') =>
    (await slack.command({ channel: table.room.id, user, command, text })).reply?.text;
  return { ...table, slack, type };
}

test('a guess is answered in the acknowledgement, with its grid in the text that screen readers get', async () => {
  const { slack, room, type } = await setUp();
  Object.assign(slack.channels.get(room.id), { member: false });
  expect(await type('U1', '/guess', 'seat')).toMatch(/SEAT \+2\nS E A T\nR N L E/);
  expect(room.posts()).toEqual([]);
});

test('/wordtrail reaches every command, under any name, and is help by itself', async () => {
  const { type } = await setUp();
  expect(await type('U1', '/wordtrail', ' Guess  seat')).toContain('SEAT +2');
  expect(await type('U1', '/renamed', '/puzzle')).toContain('Found: SEAT');
  expect(await type('U1', '/wordtrail')).toContain('How to play');
  expect(await type('U1', '/wordtrail', '&lt;!channel&gt;')).toContain('There is no “&lt;!channel&gt;” command');
});

test('a full member may be first to set a channel up, in their own zone, and is then its host', async () => {
  const { slack, host, ada, bo, cy, room } = await setUp();
  slack.addUser(ada.id, { tz: 'Asia/Tokyo' });
  slack.addUser(cy.id, { is_restricted: true });
  expect((await cy.run('setup')).text).toContain('Only a host');
  expect((await ada.run('post')).text).toContain('Only a host');
  expect(room.posts()).toEqual([]);
  expect((await ada.run('setup')).text).toContain('09:00 Asia/Tokyo');
  for (const command of ['setup', 'post', 'allow', 'custom']) {
    expect((await bo.run(command)).text).toContain('Only a host');
    for (const allowed of [ada, host]) expect((await allowed.run(command)).text).not.toContain('Only a host');
  }
});

test('nobody hosts on the strength of a lookup that failed, or of being an admin elsewhere', async () => {
  const { bot, slack, host, ada, room } = await setUp();
  slack.addUser(ada.id, { team: 'T2', is_admin: true, is_stranger: false });
  expect((await ada.run('setup')).text).toContain('Only a host');
  slack.inject('users.info', { status: 500, times: 2 });
  expect((await host.run('setup')).text).toContain('Please try again');
  expect(room.posts()).toEqual([]);
  expect(bot.faults.splice(0)).toContainEqual(expect.stringContaining('command: '));
});

test("a Slack Connect guest plays the host workspace's game through the form", async () => {
  const { bot, slack, host, ada, room } = await setUp();
  await host.run('setup');
  slack.addUser(ada.id, { team: 'T2', profile: { real_name: 'Guest' } });
  await (await ada.press(lastPost(room), 'Guess')).submit('neatest');
  expect((await host.run('leaderboard')).text).toContain('1st Guest · 10 points');
  await bot.wait(MINUTE);
  expect(lastPost(room).text).toContain('found by Guest');
});

test('the field is emptied after a guess, and kept after a refusal', async () => {
  const { slack, ada } = await setUp();
  const typed = () => Object.values(slack.viewOf(ada.id)?.state.values ?? {}).map(({ answer }) => answer?.value);
  const form = await (await ada.run('guess')).submit('seat');
  expect(typed()).toEqual([null]);
  await form.submit('a'.repeat(401));
  expect(typed()).toEqual(['a'.repeat(401)]);
});

test('the leaderboard keeps the name of someone who has left, and has a place for someone unknown', async () => {
  const { bot, slack, ada, bo, cy } = await setUp();
  await ada.guess('impose');
  slack.inject('users.info', { error: 'user_not_found', times: 9 });
  await bot.restart();
  await bo.guess('seat');
  expect((await cy.run('leaderboard')).text).toContain('1st Ada · 4 points\n2nd A player · 2 points');
});

test('a slow name holds up no answer, and reaches a post that was edited without it', async () => {
  const { bot, slack, host, ada, room, type } = await setUp();
  await host.run('setup');
  const lookup = new EventEmitter();
  const released = once(lookup, 'release');
  slack.inject('users.info', { before: () => released });
  expect(await type(ada.id, '/guess', 'neatest')).toContain('NEATEST +10');
  await bot.wait(MINUTE);
  expect(lastPost(room).text).toContain('found by A player');

  lookup.emit('release');
  await expect.poll(async () => (await host.run('leaderboard')).text).toContain('1st Ada');
  await bot.wait(MINUTE);
  expect(lastPost(room).text).toContain('found by Ada');
});

test('a command that is delivered twice acts once', async () => {
  const { slack, room, ada } = await setUp();
  const first = await slack.command({ channel: room.id, user: ada.id, command: '/wordtrail', text: 'hint' });
  const { ok, body } = await slack.redeliver(first);
  expect([ok, body]).toEqual([true, {}]);
  expect((await ada.run('hint', { show: 'again' })).text).toContain('2 hints left');
});

test('the socket comes back after a cut, even if Slack fails at first', async () => {
  const stage = await slackStage({}, { reconnectMs: SECOND });
  const bot = await startBot([stage], clockAt());
  const [slack, ada] = [stage.standIn, stage.room().person('Ada')];
  const isUp = () => bot.services()[0]?.platform.isUp();
  slack.inject('apps.connections.open', { status: 503 });
  slack.dropConnections();
  await expect.poll(isUp).toBe(false);
  await expect.poll(isUp).toBe(true);
  expect((await ada.guess('seat')).text).toContain('SEAT +2');
});

test('a picture that takes 12 seconds to scan is waited for', async () => {
  const stage = await slackStage(
    { fileReadyMs: (12 * SECOND) / 20 },
    { postScanWaitsMs: TIMINGS.postScanWaitsMs.map((ms) => ms / 20) },
  );
  await startBot([stage], clockAt());
  const room = stage.room();
  await room.host().run('setup');
  expect(room.posts().map(({ pictures }) => pictures.length)).toEqual([1]);
});

test.each([
  { refusals: 2, picturesInEachTry: [1, 1, 1] },
  { refusals: 3, picturesInEachTry: [1, 1, 1, 0] },
])('a reply tries its picture three times, then its text alone: $refusals refusals', async (expected) => {
  const replyScanBackoff = { ...TIMINGS.replyScanBackoff, minTimeout: 0 };
  const stage = await slackStage({}, { replyScanMs: 0, replyScanBackoff });
  const bot = await startBot([stage], clockAt());
  const [slack, room] = [stage.standIn, stage.room()];
  const host = room.host();
  await host.guess('seat');
  slack.inject('response_url', { status: 500, times: expected.refusals });
  await slack.command({ channel: room.id, user: host.id, command: '/wordtrail', text: 'report' });
  await slack.until(() => slack.ephemerals.some(({ text }) => text?.includes('1 player: 1 new')));

  const tries = slack.callsTo('response_url').map(({ args }) => JSON.stringify(args.blocks));
  expect(tries.map((blocks) => blocks.match(/slack_file/g)?.length ?? 0)).toEqual(expected.picturesInEachTry);
  expect(bot.takeFaults('picture')).toHaveLength(expected.refusals);
});

test('a guess is still answered when the lookup of its installation hangs', async () => {
  const stage = await slackStage();
  const config = slackConfig(stage.env) ?? fail('no tokens');
  let hangsNext = false;
  function adapter(listener: Listener) {
    const connection = socketConnection(config, listener);
    function clientFor(space: string) {
      if (!hangsNext) return connection.clientFor(space);
      hangsNext = false;
      return new Promise<never>(() => {});
    }
    const timings = { ...TIMINGS, installationMs: 1 };
    return createSlack(config.apiUrl, { ...connection, clientFor }, commands, listener, timings);
  }
  stage.services = async (game, monitor) => [createService(game, monitor, 'slack', adapter)];
  const bot = await startBot([stage], clockAt());

  hangsNext = true;
  expect((await stage.room().person('Ada').guess('seat')).text).toContain('SEAT +2');
  expect(bot.takeFaults('installation')).toEqual([expect.stringContaining('No answer within 1 ms')]);
});

test('when a form does not open, the player is told to press again, and can', async () => {
  const { slack, host, ada, room } = await setUp();
  await host.run('setup');
  for (const open of [() => ada.run('guess'), () => ada.press(lastPost(room), 'Guess')]) {
    slack.inject('views.open', { error: 'expired_trigger_id' });
    const told = await open();
    expect(told).toMatchObject({ kind: 'private', text: expect.stringContaining('Please press again') });
    expect((await told.press('Continue')).kind).toBe('form');
  }
});

test('a private reply is tried again after any fault, and a public one only if it cannot double', async () => {
  const { slack, ada, room } = await setUp();
  const mine = await ada.guess('seat');
  const actionId = `${JSON.stringify(slack.ephemerals.at(-1)).match(/hint\?[^"]*/)}`;
  const press = () => slack.action({ channel: room.id, user: ada.id, ts: mine.id, actionId });
  const share = () => slack.command({ channel: room.id, user: ada.id, command: '/wordtrail', text: 'share' });
  const isTold = (words: string) => slack.until(() => slack.ephemerals.some(({ text }) => text?.includes(words)));

  slack.inject('response_url', { status: 502 });
  await press();
  await isTold('Hint:');
  slack.inject('response_url', { status: 408 });
  await share();
  await slack.until(() => room.posts().length === 1);
  slack.inject('response_url', { status: 504, applied: true });
  await share();
  await isTold('may not have been posted');
  expect(room.posts()).toHaveLength(2);
});

test.each([500, 503])('a public reply that Slack takes and answers %i is not sent again', async (status) => {
  const { slack, ada, room } = await setUp();
  await ada.guess('seat');
  slack.inject('response_url', { status, applied: true });
  await slack.command({ channel: room.id, user: ada.id, command: '/wordtrail', text: 'share' });
  await slack.until(() => slack.ephemerals.some(({ text }) => text?.includes('may not have been posted')));
  expect(room.posts()).toHaveLength(1);
});

test("a post's notification is plain text, which Slack is told not to parse in a post or an edit", async () => {
  const { bot, slack, host, ada } = await setUp();
  slack.addUser(ada.id, { profile: { display_name: '<!here> @here a.com' } });
  await host.run('setup');
  await ada.guess('neatest');
  await bot.wait(MINUTE);
  const [post, edit] = [slack.callsTo('chat.postMessage')[0], slack.callsTo('chat.update')[0]];
  for (const call of [post, edit]) {
    expect(call?.args).toMatchObject({ mrkdwn: 'false', parse: 'none', link_names: 'false' });
    expect(call?.args.text).toContain('2026-03-03 09:00 UTC');
    expect(call?.args.text).not.toMatch(/[<>]/);
  }
  expect(edit?.args.text).toContain('found by &lt;!here&gt; @here a.com');
});

test('a post can be withdrawn, and a failure to is only reported', async () => {
  const { bot, host, room } = await setUp();
  await host.run('setup');
  const [channelKey, { id }] = [channelKeyOf('slack', room), lastPost(room)];
  await bot.services()[0]?.platform.withdraw?.(channelKey, id);
  expect(room.posts()).toEqual([]);
  await bot.services()[0]?.platform.withdraw?.(channelKey, id);
  expect(bot.faults.splice(0)).toEqual([expect.stringMatching(/^withdraw: .*message_not_found/)]);
});

test("a guest's press inside a form stays in the host's game, whatever their own team and organisation", async () => {
  const { slack, host, ada, room } = await setUp();
  await host.run('setup');
  slack.addUser(ada.id, { team: 'T2' });
  slack.joinEnterprise('T2', 'E2');
  slack.install({ enterprise: 'E2' });
  const form = await (await ada.press(lastPost(room), 'Guess')).submit('seat');
  expect((await form.press('My words')).text).toContain('Found: SEAT');
  expect((await host.run('leaderboard')).text).toContain('2 points');
});

test('pasted commands and linked words are read as they were typed', async () => {
  const { type } = await setUp();
  expect(await type('U1', '/guess', '`/guess seat`')).toMatch(/^✅ SEAT \+2\nS E A T/);
  expect(await type('U1', '/guess', '<http://test.neat|test.neat>')).toMatch(/TEST \+2\n✅ NEAT/);
  expect(await type('U1', '/wordtrail', '`/wordtrail puzzle`')).toContain('Found: NEAT, SEAT, TEST');
});

test.each([
  ['setings', '/wordtrail setup?'],
  ['unban', '/wordtrail exclude?'],
  ['stop', '/wordtrail setup posts:off?'],
  ['leaderbord', '/wordtrail leaderboard?'],
  ['hlep', '/wordtrail help?'],
  ['banana', undefined],
  ['seat', undefined],
])('%s is no command, and the nearest is %s', async (typed, nearest) => {
  const { type } = await setUp();
  const reply = await type('U1', '/wordtrail', typed);
  expect(reply).toContain(`There is no “${typed}” command`);
  expect(reply?.match(/(?<=Did you mean ).*/)?.[0]).toBe(nearest);
});

test('a command runs without the words that it does not take, and says so privately', async () => {
  const { slack, room, type } = await setUp();
  await type('U1', '/guess', 'seat');
  expect(await type('U1', '/puzzle', 'banana')).toMatch(/“banana” was left out.*Found: SEAT/s);
  expect(await type('U1', '/wordtrail', 'share neatest')).toContain('“neatest” was left out');
  await slack.until(() => room.posts().length === 1);
  expect(lastPost(room).raw).not.toMatch(/neatest/i);
});
