import { describe, expect, test } from 'vitest';
import { ANYWHERE, DAY, EVERYWHERE, HOUR, IN_CHAT, playOn, seededBoards } from '../support/bot.ts';
import { lastPost } from '../support/stages/stage.ts';

describe.each(ANYWHERE)('hosting on %s', (platform) => {
  test('a new zone keeps the grid, finds and streaks, and gives 12 hours of notice', async () => {
    const { bot, host, ada } = await playOn(platform);
    await host.run('setup');
    await ada.guess('seat');
    await bot.nextDay();
    await ada.guess('seat');
    await host.run('setup', { zone: 'Los Angeles' });
    // 09:00 there is in 8 hours, so the close is the one after.
    expect((await ada.run('puzzle')).text).toMatch(/Wordtrail 2 · closes in 32 hours.*Found: SEAT/s);
    await bot.wait(32 * HOUR);
    expect((await ada.guess('seat')).text).toContain('Streak: 3');
  });

  test('a new size starts with the next puzzle', async () => {
    const { bot, host, ada } = await playOn(platform, { design: seededBoards() });
    const width = async () =>
      /^ *([A-Z] )+[A-Z]$/m.exec((await ada.run('puzzle')).text)?.[0].replaceAll(' ', '').length;
    await host.run('setup');
    await host.run('setup', { size: '4' });
    expect(await width()).toBe(5);
    await bot.nextDay();
    expect(await width()).toBe(4);
  });

  test("on weekdays, Friday's puzzle stays open until Monday and no streak is lost", async () => {
    const { bot, room, host, ada } = await playOn(platform, { at: '2026-03-06T10:00Z' });
    await host.run('setup', { days: 'weekdays' });
    expect((await ada.run('puzzle')).text).toContain('closes in 2 days 23 hours');
    await bot.wait(DAY);
    await bot.wait(DAY);
    await ada.guess('seat');
    expect(room.posts()).toHaveLength(1);
    await bot.nextDay();
    expect(room.posts()[1]?.text).toMatch(/Wordtrail 2 · Monday 9 March.*Ada won last week, with 2 points/s);
    expect((await ada.guess('seat')).text).toContain('Streak: 2');
  });

  test('only a host undoes posts:off', async () => {
    const { bot, room, host, ada } = await playOn(platform);
    await host.run('setup');
    expect((await host.run('setup', { posts: 'off' })).text).toContain('Daily posts are off');
    await bot.nextDay();
    await ada.guess('seat');
    await host.run('setup', { size: '6' });
    await bot.nextDay();
    expect(room.posts()).toHaveLength(1);
    await host.run('setup', { posts: 'on' });
    expect(room.posts()[1]?.text).toContain('Wordtrail 3');
  });

  test('an allowed word is a bonus word in that channel until it is taken back', async () => {
    const { stage, host, ada, bo } = await playOn(platform);
    expect((await host.run('allow', { word: 'rnl' })).text).toContain('RNL is a bonus word in this channel');
    expect((await host.run('allow', { word: 'seat' })).text).toContain('in the word list already');
    expect((await host.run('allow', { word: 'shit' })).text).toContain('cannot be allowed');
    expect((await ada.guess('rnl')).text).toContain('RNL +1: a bonus word');
    expect((await stage.room().person('Ada').guess('rnl')).text).toContain('not in the word list');
    expect((await host.run('allow')).text).toContain('RNL');
    expect((await host.run('allow', { remove: 'rnl' })).text).toContain('RNL no longer counts');
    expect((await bo.guess('rnl')).text).toContain('not in the word list');
    expect((await ada.run('puzzle')).text).toContain('1 point');
  });

  test("a host's grid is checked at once, and is the next puzzle only", async () => {
    const { bot, host, ada } = await playOn(platform);
    await ada.guess('seat');
    const refusals = {
      'CAT/DOG': '3 to 6 tiles along each side',
      'CATS/DOG/BEE': 'Row 2 has 3 letters but row 1 has 4',
      'QQQ/ZZZ/CAT': 'holds 1 common word. A puzzle needs at least 5',
      'SHIT/EATE/RNLS': 'holds a blocked word, starting at row 1, column 1',
    };
    for (const [grid, cause] of Object.entries(refusals))
      expect((await host.run('custom', { grid })).text).toContain(cause);
    expect((await host.run('custom', { grid: 'plhcs, soote, itopr, ersan, setor' })).text).toContain(
      'keystone is PRESCHOOL',
    );
    expect((await ada.guess('test')).text).toContain('TEST +2');
    await bot.nextDay();
    expect((await ada.guess('poster')).text).toContain('POSTER +4');
    await bot.nextDay();
    expect((await ada.guess('test')).text).toContain('TEST +2');
  });

  test("a board is designed around a host's word, which need not be in the dictionary", async () => {
    const { bot, host, ada } = await playOn(platform);
    await ada.guess('seat');
    expect((await host.run('custom', { word: 'shit' })).text).toContain('Blocked in this game: SHIT');
    expect((await host.run('custom', { word: 'nightowl' })).text).toContain('Its keystone is NIGHTOWL');
    await bot.nextDay();
    expect((await ada.guess('nightowl')).text).toContain('NIGHTOWL +12: the keystone');
  });

  test("the post says when the keystone is a host's word, and a custom puzzle can be cancelled", async () => {
    const { bot, room, host } = await playOn(platform);
    await host.run('setup');
    await host.run('custom', { word: 'ada' });
    await bot.nextDay();
    expect(lastPost(room).text).toContain("The keystone is your host's word, of 3 letters.");
    await host.run('custom', { word: 'ada' });
    expect((await host.run('custom', { next: 'ordinary' })).text).toContain('will be an ordinary one');
    await bot.nextDay();
    expect(lastPost(room).text).toMatch(/^Wordtrail 3.*S E A T/s);
    expect(lastPost(room).text).not.toContain("your host's word");
  });
});

describe.each(EVERYWHERE)('hosting on %s', (platform) => {
  test('the first setup posts the board; a later one only shows or changes settings', async () => {
    const { room, host } = await playOn(platform);
    const first = await host.run('setup', { time: '9.30 pm', zone: 'new york' });
    expect(first.text).toMatch(/The puzzle is posted.*Daily posts are on.*every day at 21:30 America\/New_York/s);
    expect((await host.run('setup')).text).toMatch(/^Daily posts are on.*21:30/s);
    expect((await host.run('setup', { zone: 'CST' })).text).toContain('could mean America/Chicago, ');
    expect((await host.run('setup', { time: '25:00' })).text).toContain('“25:00” is not a time of day');
    expect(room.posts()).toHaveLength(1);
    expect((await host.run('post')).text).toBe('The puzzle is posted.');
    expect(room.posts()).toHaveLength(2);
  });
});

test.each(IN_CHAT)(
  'on %s, a guess in the wrong channel points to the game, and puzzle starts another',
  async (platform) => {
    const { stage, room, host } = await playOn(platform);
    await host.run('setup');
    const lost = stage.room().person('Ada');
    expect((await lost.guess('seat')).text).toContain(`Wordtrail is played in <#${room.id}>.`);
    await lost.run('puzzle');
    expect((await lost.guess('seat')).text).toContain('SEAT +2');
  },
);

test('the reply to posts:off promises no post', async () => {
  const { host } = await playOn('the terminal');
  expect((await host.run('setup', { posts: 'off' })).text.split('\n')).toEqual([
    'Daily posts are off.',
    'Nothing is posted here, but everyone can still play with /puzzle. Its 5×5 board changes every day at 09:00 UTC.',
    'Messages and boards are in English.',
    'Anyone can start a timed round.',
    'To turn the posts on: /setup posts:on',
  ]);
});
