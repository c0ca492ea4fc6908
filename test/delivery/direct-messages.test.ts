// Discord may block a bot that opens many direct messages at once, or that keeps trying when told to wait.
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, playOn, SECOND } from '../support/bot.ts';

const PEOPLE = 8;

/** It is 10:00 on Monday, and everyone has just asked for a reminder at 18:00. */
async function setUp() {
  const { bot, stage, room } = await playOn('Discord');
  const people = Array.from({ length: PEOPLE }, (_, nth) => room.person(`P${nth}`));
  for (const person of people) await person.run('remind', { time: '18:00', zone: 'UTC' });
  const everySecond = async (seconds: number) => {
    for (let second = 0; second < seconds; second++) await bot.wait(SECOND);
  };
  await everySecond(2 * PEOPLE);
  const untilEvening = () => bot.wait(18 * HOUR - (bot.clock.time % DAY));
  const received = () => people.map((person) => person.inbox().length);
  return { bot, standIn: stage.standIn, people, everySecond, untilEvening, received };
}

const each = (count: number) => Array(PEOPLE).fill(count);
const gapsBetween = (requests: { at: number }[]) => requests.slice(1).map(({ at }, nth) => at - requests[nth].at);

test('each is opened once, two seconds after the last, and never again', async () => {
  const { bot, standIn, untilEvening, received } = await setUp();
  expect(received()).toEqual(each(1));
  await untilEvening();
  await bot.restart();
  await bot.wait(DAY);
  expect(received()).toEqual(each(3));
  expect(gapsBetween(standIn.directOpens)).toEqual(Array(PEOPLE - 1).fill(2000));
});

test('reminders from before the upgrade have theirs opened at the same pace', async () => {
  const { bot, standIn, everySecond, untilEvening, received } = await setUp();
  await bot.game().db.write((tx) => tx.updateTable('players').set({ directChannel: null }).execute());
  await untilEvening();
  await everySecond(2 * PEOPLE);
  await bot.wait(DAY);
  expect(received()).toEqual(each(3));
  expect(gapsBetween(standIn.directOpens.slice(PEOPLE))).toEqual(Array(PEOPLE - 1).fill(2000));
});

test("a player's direct channel is forgotten with their last reminder", async () => {
  const { bot, people } = await setUp();
  await people[0].run('remind', { time: 'off' });
  await bot.wait(2 * DAY);
  const players = await bot.game().db.read.selectFrom('players').select('directChannel').orderBy('id').execute();
  expect(players.map(({ directChannel }) => directChannel !== null)).toEqual(each(true).with(0, false));
});

test('a stored channel that Discord no longer knows is opened again, and the reminder arrives', async () => {
  const { bot, standIn, people, everySecond, untilEvening } = await setUp();
  standIn.deleteChannel(standIn.dmWith(people[0].id).id);
  await untilEvening();
  await everySecond(2);
  await bot.wait(DAY);
  expect(people[0].inbox().filter(({ text }) => text.includes('is waiting'))).toHaveLength(2);
  expect(standIn.directOpens).toHaveLength(PEOPLE + 1);
});

test.each([
  ['40003', { status: 400, code: 40003 }],
  ['429', { status: 429, retryAfter: 600 }],
])('after a %s all reminders rest, with one line in the log, and then go', async (_, refusal) => {
  const { bot, standIn, everySecond, untilEvening, received } = await setUp();
  standIn.inject({ direct: 'send', ...refusal, times: Number.POSITIVE_INFINITY });
  await untilEvening();
  await everySecond(10);
  await bot.wait(MINUTE);
  expect([standIn.directSends.length, bot.takeFaults('post').length]).toEqual([PEOPLE + 1, 1]);

  standIn.clearFaults();
  // The SDK remembers a 429 in real time, which the game's clock cannot hurry.
  await bot.restart();
  await bot.wait(HOUR);
  expect(received()).toEqual(each(2));
});

test('a reminder that has rested until it is four hours late is dropped, and the next day has its own', async () => {
  const { bot, standIn, untilEvening, received } = await setUp();
  standIn.inject({ direct: 'send', status: 400, code: 40003 });
  await untilEvening();
  await bot.wait(4 * HOUR + MINUTE);
  expect(received()).toEqual(each(1));
  await bot.wait(20 * HOUR);
  expect(received()).toEqual(each(2));
});
