// What the adapter makes of Discord's answers about direct messages. Their pace is tested with the reminders.
import { expect, test } from 'vitest';
import { card, text } from '../../src/chat/card.ts';
import { DIRECT_MESSAGES_WAIT_MS } from '../../src/platforms/discord/refusals.ts';
import { DAY, HOUR, playOn } from '../support/bot.ts';
import { channelKeyOf } from '../support/seed.ts';
import { fail } from '../support/stages/stage.ts';

async function setUp() {
  const table = await playOn('Discord');
  const { bot, stage, room, ada } = table;
  const { platform } = bot.services()[0] ?? fail('no service');
  const open = async () => platform.openDirect?.(ada.id);
  const send = (directChannel?: string, post = 'first') => {
    const to = { ...channelKeyOf('discord', room), person: ada.id, directChannel };
    return platform.post(to, card(text('Hello')), { post, since: bot.clock.time });
  };
  return { ...table, discord: stage.standIn, open, send, direct: stage.standIn.dmWith(ada.id).id };
}

test('a direct channel is opened on request, and never by sending', async () => {
  const { room, ada, discord, open, send, direct } = await setUp();
  expect(await open()).toEqual({ kind: 'opened', channel: direct });
  for (const post of ['first', 'second']) expect(await send(direct, post)).toMatchObject({ kind: 'sent' });
  expect(await send(undefined)).not.toMatchObject({ kind: 'sent' });
  expect([discord.directOpens.length, ada.inbox().length, room.posts().length]).toEqual([1, 2, 0]);
});

test.each([
  ['40003 as a 400', { status: 400, code: 40003 }, DIRECT_MESSAGES_WAIT_MS],
  ['40003 as a 403', { status: 403, code: 40003 }, DIRECT_MESSAGES_WAIT_MS],
  ['20026', { status: 403, code: 20026 }, DIRECT_MESSAGES_WAIT_MS],
  ['a 429', { status: 429, retryAfter: 1800 }, 1_800_000],
] as const)('%s asks for a rest, after one request and with one log line', async (_, fault, restMs) => {
  const { bot, discord, open, send, direct } = await setUp();
  const rest = { kind: 'retry', afterMs: expect.closeTo(restMs, -3) };
  discord.inject({ direct: 'open', ...fault, times: 9 });
  expect(await open()).toEqual(rest);
  expect([discord.directOpens.length, bot.faults.length]).toEqual([1, 1]);
  discord.inject({ direct: 'send', ...fault, times: 9 });
  expect(await send(direct)).toEqual(rest);
  expect([discord.directSends.length, bot.faults.length]).toEqual([1, 2]);
});

test('a reminder whose direct channel has gone arrives in a new one', async () => {
  const { bot, ada, discord, direct } = await setUp();
  await ada.run('remind', { time: '18:00', zone: 'UTC' });
  discord.deleteChannel(direct);
  await bot.wait(8 * HOUR);
  expect(ada.inbox().map(({ text }) => text)).toEqual([expect.stringContaining('is waiting for you')]);
  expect(discord.directOpens).toHaveLength(2);
});

test('an open whose answer is lost may be repeated', async () => {
  const { discord, open } = await setUp();
  discord.inject({ direct: 'open', drop: 'reset', applied: true });
  expect(await open()).toEqual({ kind: 'retry' });
});

test("an unknown direct channel is not taken for the deletion of the game's channel", async () => {
  const { bot, ada, discord, send, direct } = await setUp();
  await ada.guess('seat');
  discord.deleteChannel(direct);
  expect(await send(direct)).toMatchObject({ kind: 'refused' });
  await bot.wait(31 * DAY);
  expect((await ada.run('leaderboard', { period: 'all' })).text).toContain('2 points');
  expect(discord.directOpens).toEqual([]);
});
