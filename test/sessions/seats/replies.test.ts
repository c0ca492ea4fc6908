// A reply is true: what is slow is answered late, what is refused has changed nothing, and a call acts once.
import { describe, expect, test } from 'vitest';
import { IN_CHAT, playOn } from '../../support/bot.ts';
import { holdWrites } from '../../support/databases.ts';
import { until } from '../../support/loopback.ts';
import { channelKeyOf, seatOf } from '../../support/seed.ts';
import { lastPost } from '../../support/stages/stage.ts';

describe.each(IN_CHAT)('on %s', (platform) => {
  test('a hint, a guess, a share and a form that miss the deadline are acknowledged, and answered late', async () => {
    const { bot, room, ada, bo, cy } = await playOn(platform);
    await bo.guess('neatest');
    await ada.run('puzzle');
    const release = await holdWrites(bot.url);
    const answers = Promise.all([ada.run('hint'), bo.run('share'), cy.run('guess'), room.person('Di').guess('seat')]);
    // These four, and the two before them.
    await until(() => bot.acknowledged.length === 6);
    await release();

    const [hint, , form, guess] = await answers;
    expect(hint.text).toMatch(/NE… has 7 letters.*2 hints left/s);
    expect(guess.text).toContain('SEAT +2');
    await expect.poll(() => room.posts().map(({ text }) => text)).toEqual([expect.stringMatching(/^Bo · Wordtrail 1/)]);
    expect(form).toMatchObject({ kind: 'private', text: expect.stringMatching(/S E A T.*Press Continue/s) });
    expect((await (await form.press('Continue')).submit('test')).text).toContain('TEST +2');
  });

  test('a setup that is saved says so, even if no board can be designed for its post', async () => {
    const { bot, host } = await playOn(platform, { design: async () => undefined });
    expect((await host.run('setup')).text).toMatch(/The puzzle is delayed.*Daily posts are on/s);
    expect(bot.faults.splice(0)).toEqual([expect.stringContaining('No board could be designed')]);
  });
});

test('a call that expires while it waits changes nothing, whatever it is', async () => {
  const { bot, room, ada } = await playOn('Discord');
  await ada.guess('sea');
  const { sessions } = bot.game();
  const expiry = new AbortController();
  const seat = { ...(await seatOf(bot.game(), channelKeyOf('discord', room), { id: ada.id })), signal: expiry.signal };
  const release = await holdWrites(bot.url);
  const calls = Promise.allSettled([
    sessions.guess(seat, 1, Array(119).fill('SEAT')),
    sessions.hint(seat, 1, false),
    sessions.allowedWords.add(seat, 'RNL'),
    sessions.settings.setUp(seat, {}),
    sessions.forget(seat),
  ]);
  const reason = new Error('The call expired');
  expiry.abort(reason);
  await release();
  expect(await calls).toEqual(Array(5).fill({ status: 'rejected', reason }));

  await bot.wait();
  expect(room.posts()).toEqual([]);
  expect((await ada.guess('sea seat rnl')).text).toMatch(/SEA: already found\n✅ SEAT \+2\n❌ RNL/);
  expect((await ada.run('hint', { show: 'again' })).text).toContain('3 hints left');
});

test('on Slack, a call that is delivered again, to another process, acts once', async () => {
  const { bot, stage, room, host, ada } = await playOn('Slack');
  await host.run('setup');
  await ada.guess('seat');
  const before = stage.standIn.acks.length;
  await ada.run('hint');
  await ada.run('share');
  await host.run('post');
  await bot.restart();
  await Promise.all(stage.standIn.acks.slice(before).map((ack) => stage.standIn.redeliver(ack)));
  await bot.restart();
  await bot.wait();
  expect(room.posts()).toHaveLength(3);
  expect((await ada.run('hint', { show: 'again' })).text).toContain('2 hints left');
});

test('on Discord, a guess that is delivered again, to another process, is not answered as already found', async () => {
  const { bot, stage, room, ada } = await playOn('Discord');
  const discord = stage.standIn;
  const guess = await discord.slash({ channelId: room.id, userId: ada.id, name: 'guess', options: { words: 'seat' } });
  await bot.restart();
  discord.redeliver(guess);
  expect((await ada.guess('test')).text).toContain('4 points');
  await bot.restart();
  expect(discord.calls.filter(({ path }) => path.includes(guess.token))).toHaveLength(1);
});

test.each([
  [{ error: 'not_in_channel' }, 'Invite Wordtrail to the channel'],
  [{ status: 429, retryAfter: 30 }, 'Please try again'],
  [{ drop: true }, 'may not have been posted'],
])('on Slack, a post from a form that meets %o is told so, and logged', async (fault, says) => {
  const { bot, stage, room, host, ada } = await playOn('Slack');
  await host.run('setup');
  const form = await (await ada.press(lastPost(room), 'Guess')).submit('seat');
  const leaderboard = await (await form.press('My words')).press('Leaderboard');
  stage.standIn.inject('chat.postMessage', fault);
  expect((await leaderboard.press('Post to channel')).text).toContain(says);
  expect(bot.faults).toEqual([expect.stringMatching(/^reply: /)]);
});
