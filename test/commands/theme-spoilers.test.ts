// BREAKFAST's keystone is MARMALADE, and its theme words are BAGEL, MELON, ROLL and TOAST.
import { describe, expect, test } from 'vitest';
import type { Board } from '../../src/engine/designer/solver.ts';
import { linkOf, themes } from '../../src/engine/words/themes.ts';
import { BREAKFAST } from '../support/boards.ts';
import { ANYWHERE, HOUR, IN_CHAT, MINUTE, playOn, SEAT } from '../support/bot.ts';
import { fail, lastPost, type Post } from '../support/stages/stage.ts';

const LINK = linkOf('The most important meal', 'en') ?? fail('BREAKFAST needs the title of a theme that exists');
const SECRETS = new RegExp(`marmalade|bagel|melon|roll|toast|${LINK}`, 'gi');

/** One of its theme words is BREAKFAST's too, and its keystone holds that word. */
const FRUIT: Board = {
  rows: ['WATER', 'NOLEM', 'PEARS', 'LIMES'],
  keystone: 'WATERMELON',
  theme: { title: 'Five a day', words: ['LIME', 'MELON', 'PEAR'] },
  targets: ['LIME', 'MELON', 'PEAR', 'WATER', 'WATERMELON'],
  bonus: [],
};

const secretsIn = (posts: Post[]) => posts.flatMap(({ raw }) => raw.match(SECRETS) ?? []);

/** Gives the boards in turn, to whichever puzzle asks. */
const inTurn = (...boards: Board[]) => ({ design: async () => boards.shift() ?? SEAT });

describe.each(IN_CHAT)('on %s, nothing public holds an answer or the link of an open theme', (platform) => {
  test('while it is played, solved and shared', async () => {
    const { bot, room, host, ada, bo } = await playOn(platform, inTurn(BREAKFAST, BREAKFAST));
    await host.run('setup');
    for (const words of [BREAKFAST.targets.slice(0, 20), BREAKFAST.targets.slice(20)]) await ada.guess(words.join(' '));
    await ada.run('share');
    await ada.run('leaderboard', { to: 'channel' });
    await host.run('post');
    await bo.run('round');
    await bo.guess('marmalade bagel melon roll toast');
    await bot.wait(MINUTE);
    const shown = room.posts().map(({ text }) => text);
    expect(shown.join()).toMatch(/🗝️ ⭐⭐⭐⭐ · 27 of 27 words.*Theme solved by Ada.*1st Bo · 36 points/s);
    expect(shown.join()).toContain('Team goal reached');
    expect(secretsIn(room.posts())).toEqual([]);
  });

  test("when yesterday's board shares a word with it", async () => {
    const { bot, room, host, ada } = await playOn(platform, inTurn(FRUIT, BREAKFAST));
    await host.run('setup');
    await ada.guess('pear');
    await bot.nextDay();
    expect(lastPost(room).text).toMatch(/“Five a day”: LIME, PEAR\.\nNobody found: WATER$/m);
    expect(secretsIn(room.posts())).toEqual([]);
  });

  test('when a round that ends shares a word with it', async () => {
    const { bot, room, host, ada } = await playOn(platform, inTurn(BREAKFAST, FRUIT));
    await host.run('setup');
    await ada.run('round');
    await ada.guess('watermelon melon');
    await bot.wait(HOUR);
    expect(lastPost(room).text).toMatch(/1st Ada · 22 points.*“Five a day”: LIME, PEAR\./s);
    expect(secretsIn(room.posts())).toEqual([]);
  });
});

describe.each(ANYWHERE)('on %s', (platform) => {
  test("yesterday's results hide the words of a round that runs through the changeover", async () => {
    const { bot, room, host, ada } = await playOn(platform, inTurn(FRUIT, BREAKFAST));
    await host.run('setup');
    await bot.wait(23 * HOUR - MINUTE);
    await ada.run('round');
    await bot.nextDay();
    expect(lastPost(room).text).toContain('“Five a day”: LIME, PEAR.');
    expect(secretsIn(room.posts())).toEqual([]);
  });

  test("results hide a title that holds one of a host's words for today", async () => {
    const { bot, room, host, ada } = await playOn(
      platform,
      inTurn({ ...FRUIT, theme: { title: 'Raise a toast', words: ['PEAR'] } }),
    );
    await host.run('setup');
    await host.run('custom', { grid: BREAKFAST.rows.join('/'), word: 'marmalade, toast' });
    await bot.nextDay();
    expect(lastPost(room).text).toContain('🧩 The theme: PEAR.');
    expect(lastPost(room).raw).not.toMatch(/toast/i);
    expect((await ada.run('recap')).text).toContain('“Raise a toast”: PEAR.');
  });

  test('results hide the link of a theme that an open board has too', async () => {
    const { bot, room, host } = await playOn(platform, inTurn(BREAKFAST, BREAKFAST));
    await host.run('setup');
    await bot.nextDay();
    expect(lastPost(room).text).toContain('Results of Wordtrail 1');
    expect(secretsIn(room.posts())).toEqual([]);
  });

  test("results hide a link that holds one of today's theme words", async () => {
    const { title, link } = themes('en').find(({ link }) => /^[a-z]{5,}$/.test(link)) ?? fail('no link of one word');
    const word = link.toUpperCase();
    const today = { ...SEAT, targets: [...SEAT.targets, word], theme: { title: 'Today', words: [word] } };
    const yesterday = { ...FRUIT, theme: { title, words: ['PEAR'] } };
    const { bot, room, host, ada } = await playOn(platform, inTurn(yesterday, today));
    await host.run('setup');
    await bot.nextDay();
    expect(lastPost(room).text).toContain(`“${title}”: PEAR.`);
    expect((await ada.run('recap')).text).toContain(`“${title}” (${link}): PEAR.`);
  });

  test.each([
    ['the daily', [BREAKFAST, SEAT]],
    ['a round', [SEAT, BREAKFAST]],
  ])("a season's name may not hold a theme word of %s", async (_, boards) => {
    const { host } = await playOn(platform, inTurn(...boards));
    await host.run('puzzle');
    await host.run('round');
    for (const name of ['Toast Cup', 'On a roll', 'Watermelons', 'B A G E L', 'Marmalade']) {
      expect((await host.run('season', { name, confirm: 'yes' })).text, name).toContain('gives away an answer');
    }
    expect((await host.run('season', { name: 'Stroll Cup' })).text).toMatch(/^Start “Stroll Cup”/);
  });
});
