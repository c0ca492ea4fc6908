// A host changes their mind while a post is waiting, or on its way.
import { describe, expect, test } from 'vitest';
import { IN_CHAT, MINUTE, playOn, SEAT } from '../support/bot.ts';
import { channelKeyOf, seatOf } from '../support/seed.ts';

describe.each(IN_CHAT)('on %s', (platform) => {
  async function setUp() {
    const table = await playOn(platform);
    const { bot, stage, room, host } = table;
    await host.run('setup', { zone: 'UTC' });
    const { sessions } = bot.game();
    // Without the commands, which would wait for the very post that is being held.
    const seatIn = (where = room) => seatOf(bot.game(), channelKeyOf(platform.toLowerCase(), where), { id: host.id });
    const turnPosts = async (posts: 'on' | 'off') => sessions.settings.setUp(await seatIn(), { posts });

    /** Goes to the next day, and does `meanwhile` while the platform has the request for its post. */
    async function duringNextPost(meanwhile: () => Promise<unknown>, failure = {}) {
      const fault = { before: async () => void (await meanwhile()), ...failure };
      if (platform === 'Slack') stage.standIn.inject('chat.postMessage', fault);
      else stage.standIn.inject({ method: 'POST', path: /^\/channels\/\d+\/messages$/, ...fault });
      await bot.nextDay();
      await bot.wait(5 * MINUTE);
    }
    const boardsIn = (where = room) => where.posts().filter(({ text }) => text.startsWith('Wordtrail 2')).length;
    return { ...table, sessions, seatIn, turnPosts, duringNextPost, boardsIn };
  }

  test.each([{ game: 'off' }, { posts: 'off' }])(
    'a team-goal post that is waiting is dropped by %j',
    async (change) => {
      const { bot, room, host, ada } = await setUp();
      await ada.guess(SEAT.targets.slice(0, 20).join(' '));
      expect((await ada.guess(SEAT.targets.slice(20).join(' '))).text).toContain('goal');
      await host.run('setup', change);
      await bot.wait(MINUTE);
      expect(room.posts()).toHaveLength(1);
    },
  );

  test("the day's board is posted once through posts:off and posts:on", async () => {
    const { turnPosts, duringNextPost, boardsIn } = await setUp();
    await duringNextPost(() => turnPosts('off').then(() => turnPosts('on')));
    expect(boardsIn()).toBe(1);
  });

  test('a board that fails to arrive after posts:off is not sent again, but post still sends one', async () => {
    const { host, turnPosts, duringNextPost, boardsIn } = await setUp();
    await duringNextPost(() => turnPosts('off'), { status: 429, retryAfter: 0 });
    expect(boardsIn()).toBe(0);
    await host.run('post');
    expect(boardsIn()).toBe(1);
  });

  test("the day's board is only in the new channel after a move", async () => {
    const { stage, room, sessions, seatIn, duringNextPost, boardsIn } = await setUp();
    const next = stage.room();
    await duringNextPost(async () => sessions.move.here(await seatIn(next), room.id));
    expect([boardsIn(room), boardsIn(next)]).toEqual([0, 1]);
  });
});
