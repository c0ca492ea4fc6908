import { describe, expect, test } from 'vitest';
import { IN_CHAT, playOn } from '../support/bot.ts';
import { lastPost } from '../support/stages/stage.ts';

describe.each(IN_CHAT)('buttons on %s', (platform) => {
  test('a game needs no command, stays in one private place, and leaves the post alone', async () => {
    const { room, host, ada } = await playOn(platform);
    await host.run('setup');
    const post = lastPost(room);
    expect(post.buttons).toEqual(['Guess', 'My words', 'Hint', 'Leaderboard', 'Help']);

    const form = await ada.press(post, 'Guess');
    expect(form).toMatchObject({ kind: 'form', text: expect.stringContaining('S E A T\nR N L E') });
    const first = await form.submit('seat line');
    const again = first.kind === 'form' ? first : await first.press('Guess');
    expect(again.text).toMatch(/SEAT \+2\n❌ LINE needs a diagonal.*S E A T/s);
    const second = await again.submit('test');
    const hint = await second.press('Hint');
    const deeper = await hint.press('Tell me more');
    const words = await deeper.press('My words');
    const week = await (await words.press('Leaderboard')).press('This week');
    expect([second.text, deeper.text, words.text, week.text]).toEqual([
      expect.stringContaining('TEST +2'),
      expect.stringContaining('Clue: '),
      expect.stringContaining('Found: SEAT, TEST'),
      expect.stringContaining('This week · 1 player\n1st Ada (you) · 4 points'),
    ]);
    expect(new Set([first, second, hint, deeper, words, week].map(({ id }) => id)).size).toBe(1);
    expect(room.posts()).toEqual([post]);

    await week.press('Post to channel');
    expect(lastPost(room).text).toBe('Leaderboard · This week · 1 player\n1st Ada · 4 points');
  });

  test('every button on the post answers in private, and later presses update that answer', async () => {
    const { room, host, ada } = await playOn(platform);
    await host.run('setup');
    const post = lastPost(room);
    for (const label of ['My words', 'Hint', 'Leaderboard', 'Help'])
      expect((await ada.press(post, label)).kind).toBe('private');
    const words = await ada.press(post, 'My words');
    const help = await words.press('Help');
    expect(help.buttons).toEqual(['Play', 'More commands', 'For hosts']);
    const more = await help.press('More commands');
    expect(more.buttons).toEqual(['How to play', 'For hosts', 'Define a word', 'Privacy', 'Delete my data']);
    const deleted = await (await more.press('Delete my data')).press('Delete my data');
    expect(deleted).toMatchObject({ id: words.id, text: expect.stringContaining('Your data is deleted') });
    expect(room.posts()).toEqual([post]);
  });

  test("yesterday's button, or a form left open overnight, scores nothing and shows today's puzzle", async () => {
    const { bot, room, host, ada, bo } = await playOn(platform);
    await host.run('setup');
    const post = lastPost(room);
    const form = await ada.press(post, 'Guess');
    await bot.nextDay();
    for (const answer of [await form.submit('seat'), await bo.press(post, 'Guess'), await bo.press(post, 'Hint')]) {
      expect(answer.text).toMatch(/^Wordtrail 1 has closed. Here is the new one.*Wordtrail 2.*0 points/s);
    }
    expect((await bo.press(post, 'Guess')).kind).toBe('private');
  });

  test("yesterday's Leaderboard button shows the leaderboard, and its My words the new puzzle", async () => {
    const { bot, room, host, ada } = await playOn(platform);
    await host.run('setup');
    const post = lastPost(room);
    await bot.nextDay();
    await ada.guess('seat');
    expect((await ada.press(post, 'Leaderboard')).text).toBe(
      'Leaderboard · This puzzle · 1 player\n1st Ada (you) · 2 points',
    );
    expect((await ada.press(post, 'My words')).text).toMatch(
      /^Wordtrail 1 has closed. Here is the new one.*Found: SEAT/s,
    );
  });

  test('a form that is refused or sent blank loses nothing', async () => {
    const { ada } = await playOn(platform);
    const refused = await (await ada.run('guess')).submit('seat '.repeat(21));
    expect(refused.text).toContain('Nothing was scored');
    // On Discord one form cannot answer another.
    expect(await (await ada.run('guess')).submit('  ')).toMatchObject(
      platform === 'Discord'
        ? { kind: 'private', text: 'That was blank. Type something first.' }
        : { kind: 'form', text: expect.stringContaining('S E A T') },
    );
    expect((await ada.guess('seat')).text).toContain('SEAT +2');
  });

  test('a host takes a word back through a form', async () => {
    const { host } = await playOn(platform);
    await host.run('allow', { word: 'rnl' });
    const form = await (await host.run('allow')).press('Take one back');
    expect((await form.submit('RNL')).text).toContain('RNL no longer counts');
  });
});
