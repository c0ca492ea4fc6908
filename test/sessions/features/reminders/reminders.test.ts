// The clock starts on Monday at 10:00 UTC, and the changeover is at 09:00.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, IN_CHAT, MINUTE, playOn, SEAT, startBot } from '../../../support/bot.ts';
import { spoilNextPost } from '../../../support/faults.ts';
import { fail, type Person } from '../../../support/stages/stage.ts';

/** Their direct messages, less the greetings. */
const remindersOf = (person: Person) => person.inbox().filter(({ text }) => text.includes('is waiting for you'));

describe.each(IN_CHAT)('a reminder on %s', (platform) => {
  async function setUp(at?: string) {
    const table = await playOn(platform, { at });
    const { bot, host, ada } = table;
    await host.run('setup', { zone: 'UTC' });
    await ada.run('remind', { time: '6pm', zone: 'UTC' });
    /** To the next 18:00 UTC, by way of any changeover. */
    async function evening() {
      if (bot.clock.time % DAY >= 18 * HOUR) await bot.nextDay();
      await bot.wait(18 * HOUR - (bot.clock.time % DAY));
    }
    const someMinutes = async () => {
      for (let minute = 0; minute < 6; minute++) await bot.wait(MINUTE);
    };
    return { ...table, evening, someMinutes };
  }

  test('comes on days without play, with the channel and the streak, until Stop', async () => {
    const { bot, room, ada, bo, evening } = await setUp();
    for (let day = 0; day < 2; day++) {
      await ada.guess('seat');
      await evening();
      await bot.nextDay();
    }
    await bot.wait(8 * HOUR + 59 * MINUTE);
    expect(remindersOf(ada)).toEqual([]);
    await evening();
    const [reminder = fail('none came')] = remindersOf(ada);
    expect(reminder.text).toBe(
      `Wordtrail 3 is waiting for you in <#${room.id}>.\nIt closes [2026-03-05T09:00Z].\n🔥 One word keeps your streak of 2 puzzles going.`,
    );
    expect((await ada.press(reminder, 'Stop reminders')).text).toBe('Your reminders for that channel are off.');
    await evening();
    expect([remindersOf(ada).length, remindersOf(bo).length]).toEqual([1, 0]);
    expect((await ada.run('remind')).text).toMatch(/^Your reminders are off/);
    const { read } = bot.game().db;
    expect(await read.selectFrom('channels').select('id').execute()).toHaveLength(1);
    await evening();
    expect(await read.selectFrom('reminders').selectAll().execute()).toEqual([]);
    expect(await read.selectFrom('posts').selectAll().where('kind', '=', 'reminder').execute()).toEqual([]);
  });

  test('comes once a day, whatever is changed', async () => {
    const { bot, ada, evening } = await setUp();
    await evening();
    await ada.run('remind', { time: '7pm', zone: 'UTC' });
    await bot.wait(HOUR);
    await ada.run('remind', { time: 'off' });
    await bot.wait(20 * MINUTE);
    await ada.run('remind', { time: '8pm', zone: 'UTC' });
    await bot.wait(HOUR);
    expect(remindersOf(ada)).toHaveLength(1);
    await bot.wait(DAY);
    expect(remindersOf(ada)).toHaveLength(2);
  });

  test('keeps its local time through daylight saving', async () => {
    const { bot, ada } = await setUp('2026-03-07T10:00Z');
    await ada.run('remind', { time: '6pm', zone: 'New York' });
    const arrivals = [];
    for (let hour = 0; hour < 48; hour++) {
      await bot.wait(HOUR);
      if (remindersOf(ada).length > arrivals.length) arrivals.push(new Date(bot.clock.time).toISOString().slice(5, 16));
    }
    expect(arrivals).toEqual(['03-07T23:00', '03-08T22:00']);
  });

  test('ends after seven in a row go unplayed, and the player is told once', async () => {
    const { ada, evening } = await setUp();
    for (let day = 0; day < 3; day++) await evening();
    await ada.guess('seat');
    for (let day = 0; day < 9; day++) await evening();
    expect(remindersOf(ada).map(({ text }) => text.includes('last reminder'))).toEqual([...Array(9).fill(false), true]);
    expect((await ada.run('puzzle')).text).toContain('Your reminders stopped, after 7 in a row went unplayed.');
    expect((await ada.run('puzzle')).text).not.toContain('reminders');
  });

  test('that is refused ends them, and pauses no channel', async () => {
    const { room, ada, evening } = await setUp();
    ada.closeInbox();
    await evening();
    await evening();
    expect(room.posts()).toHaveLength(2);
    expect((await ada.guess('seat')).text).toMatch(/^✅ SEAT.*not allowed to send you a direct message/s);

    expect((await ada.run('remind', { time: '6pm', zone: 'UTC' })).text).toMatch(
      /^Your reminders are off.*not allowed.*Allow them/,
    );
    expect((await ada.run('puzzle')).text).not.toContain('reminders');
  });

  test('that is refused is explained by remind itself, once', async () => {
    const { ada, evening } = await setUp();
    ada.closeInbox();
    await evening();
    expect((await ada.run('remind')).text).toContain('not allowed');
    expect((await ada.run('puzzle')).text).not.toContain('reminders');
  });

  test('is announced by one greeting, which can stop it', async () => {
    const { room, ada, evening } = await setUp();
    await ada.run('remind', { time: '5pm' });
    expect(ada.inbox().map(({ text }) => text)).toEqual([
      `Your reminders for <#${room.id}> will arrive here at 18:00 UTC, on days when you have not played.`,
    ]);
    await ada.press(ada.inbox()[0], 'Stop reminders');
    await evening();
    expect(ada.inbox()).toHaveLength(1);
  });

  test('is announced at once, even while a post to the channel is waiting', async () => {
    const { bot, bo } = await setUp();
    await bot.wait(MINUTE);
    for (const words of [SEAT.targets.slice(0, 20), SEAT.targets.slice(20)]) await bo.guess(words.join(' '));
    await bo.run('remind', { time: '6pm' });
    expect(bo.inbox()).toHaveLength(1);
  });

  test('that was put off is dropped if the game is switched off meanwhile', async () => {
    const { stage, host, ada, evening, someMinutes } = await setUp();
    spoilNextPost(stage, 'put off');
    await evening();
    await host.run('setup', { game: 'off' });
    await someMinutes();
    expect(remindersOf(ada)).toEqual([]);
  });

  test.each(['put off', 'answer lost'] as const)('comes once after being %s', async (how) => {
    const { bot, stage, ada, evening, someMinutes } = await setUp();
    spoilNextPost(stage, how);
    await evening();
    expect(bot.faults).toContainEqual(expect.stringMatching(/^post: /));
    await someMinutes();
    expect(remindersOf(ada)).toHaveLength(1);
  });

  test('that was put off is dropped if they play meanwhile', async () => {
    const { stage, ada, evening, someMinutes } = await setUp();
    spoilNextPost(stage, 'put off');
    await evening();
    await ada.guess('seat');
    await someMinutes();
    expect(remindersOf(ada)).toEqual([]);
    expect((await ada.run('remind')).text).toMatch(/^Your reminders are on/);
  });

  test('comes once if the bot is killed as it lands, late after a short outage, and not after a long one', async () => {
    const { bot, stage, ada, evening, someMinutes } = await setUp();
    spoilNextPost(stage, 'answer lost', { after: bot.kill });
    await evening();
    bot.faults.length = 0;
    const counts = [];
    for (const downMs of [0, DAY + HOUR, DAY + 8 * HOUR]) {
      await bot.restart();
      bot.clock.time += downMs;
      await someMinutes();
      counts.push(remindersOf(ada).length);
    }
    expect(counts).toEqual([1, 2, 2]);
  });

  test('comes once from two processes', async () => {
    const { bot, stage, room, ada } = await setUp();
    const others = ['Bo', 'Cy', 'Di'].map(room.person);
    for (const person of others) {
      await bot.wait(2000);
      await person.run('remind', { time: '18:00', zone: 'UTC' });
    }
    const second = await startBot([{ ...stage, stop: async () => {} }], bot.clock, { url: bot.url });
    bot.clock.time += 8 * HOUR;
    await Promise.all([bot.wait(), second.wait()]);
    expect([ada, ...others].map((person) => remindersOf(person).length)).toEqual([1, 1, 1, 1]);
  });

  test('that falls at the changeover goes after the daily post, even if it has waited longer', async () => {
    const { bot, ada } = await setUp();
    await ada.run('remind', { time: '9:00', zone: 'UTC' });
    await bot.wait(23 * HOUR);
    expect(remindersOf(ada)).toEqual([]);
    const { db } = bot.game();
    await db.write((tx) => tx.updateTable('posts').set({ dueAt: 0 }).where('kind', '=', 'reminder').execute());
    bot.clock.time += MINUTE;
    const outbox = bot.game().outboxFor({ name: platform.toLowerCase(), editGapMs: 0 });
    expect(await outbox.claimDirect(true)).toBeUndefined();
    await bot.wait();
    expect(remindersOf(ada)).toHaveLength(1);
  });
});

test("the zone is the one given, else the player's own on Slack, else the channel's", async () => {
  const slack = await playOn('Slack');
  slack.stage.standIn.addUser(slack.ada.id, { tz: 'Asia/Tokyo' });
  expect((await slack.ada.run('remind', { time: '8' })).text).toContain('08:00 Asia/Tokyo');
  expect((await slack.ada.run('remind', { zone: 'Paris' })).text).toContain('08:00 Europe/Paris');

  const { host, ada } = await playOn('Discord');
  await host.run('setup', { zone: 'London' });
  expect((await ada.run('remind', { zone: 'Paris' })).text).toBe('Give a time as well, such as 6pm.');
  const form = await (await ada.run('remind')).press('Choose a time');
  expect((await form.submit('6.30 pm')).text).toContain('18:30 Europe/London');
  await ada.run('remind', { zone: 'Paris' });
  expect((await ada.run('remind', { time: '7pm' })).text).toContain('19:00 Europe/Paris');
});

test('a terminal has none', async () => {
  const { ada } = await playOn('the terminal');
  expect((await ada.run('remind', { time: '6pm' })).text).toContain('a terminal has none');
});

test('a puzzle that lasts a weekend gets one reminder, even if reminders are stopped and started again', async () => {
  const { bot, host, ada } = await playOn('Slack', { at: '2026-03-06T10:00Z' });
  await host.run('setup', { zone: 'UTC', days: 'weekdays' });
  await ada.run('remind', { time: '6pm', zone: 'UTC' });
  await bot.wait(8 * HOUR);
  await ada.run('remind', { time: 'off' });
  await bot.wait(DAY + HOUR);
  await ada.run('remind', { time: '6pm', zone: 'UTC' });
  await bot.wait(23 * HOUR);
  expect(remindersOf(ada)).toHaveLength(1);
});
