import { describe, expect, test } from 'vitest';
import { ANY_CHAT, ANYWHERE, EVERYWHERE, IN_CHAT, MINUTE, playOn, SEAT } from '../support/bot.ts';
import { lastPost } from '../support/stages/stage.ts';

describe.each(ANYWHERE)('on %s', (platform) => {
  test("there are leaderboards of yesterday, last week and last month, and a month's first post names its winner", async () => {
    const { bot, room, host, ada, bo } = await playOn(platform, { at: '2026-02-28T10:00Z' });
    const leaders = async (period: string) => (await bo.run('leaderboard', { period })).text.split('\n\n')[0];
    await host.run('setup');
    expect(await leaders('yesterday')).toBe('No puzzle has closed here yet: this one is the first.');
    await ada.guess('neatest');
    await bot.nextDay();
    expect(lastPost(room).text).toContain('Ada won last month, with 10 points.');
    await bo.guess('seat');
    await bot.nextDay();
    expect(lastPost(room).text).not.toContain('won last month');
    await bo.guess('impose');

    expect(await leaders('yesterday')).toBe('Leaderboard · Last puzzle · 1 player\n1st Bo (you) · 2 points');
    expect(await leaders('last week')).toMatch(
      /Last week · 2 players\n1st Ada · 10 points\n2nd Bo \(you\) · 2 points$/,
    );
    expect(await leaders('last month')).toBe('Leaderboard · Last month · 1 player\n1st Ada · 10 points');
  });

  test('hints and spare bonus words do not order a tie, and a crowd of finishers is counted', async () => {
    const { bot, room, host, ada, bo, cy } = await playOn(platform);
    await host.run('setup');
    await ada.run('hint');
    for (const player of [ada, bo, cy, room.person('Di')]) {
      await player.guess(SEAT.targets.slice(0, 20).join(' '));
      await player.guess(SEAT.targets.slice(20).join(' '));
      await player.guess(SEAT.bonus.slice(0, player === cy ? 7 : player === ada ? 9 : 5).join(' '));
    }
    const lines = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => `1st ${name} · 81 points\n`).join('');
    expect((await host.run('leaderboard')).text).toContain(lines);
    await bot.nextDay();
    expect(lastPost(room).text).toContain('🏆 4 found every word.\n1st Ada, Bo, Cy and Di · 81 points\n');
  });
});

describe.each(EVERYWHERE)('on %s', (platform) => {
  test("stats shows a colleague's beside yours, and none of their words", async () => {
    const { ada, bo, cy } = await playOn(platform);
    await ada.guess('seat');
    await bo.guess('neatest');
    const { text } = await ada.run('stats', { player: bo.mention });
    expect(text).toMatch(/^You and Bo in this channel\n.*Points: you 2 · Bo 10\n.*Rounds won: you 0 · Bo 0/s);
    expect(text).not.toContain('NEATEST');
    expect((await ada.run('stats', { player: ada.mention })).text).toMatch(/^Your stats/);
    expect((await ada.run('stats', { player: cy.mention })).text).toMatch(/^.*played in this channel\.\n+Your stats/);
  });
});

describe.each(ANY_CHAT)('on %s', (platform) => {
  test('a recap steps through the closed puzzles, and offers each as practice', async () => {
    const { bot, host, ada } = await playOn(platform);
    await host.run('setup');
    await ada.guess('seat');
    for (let day = 0; day < 3; day++) await bot.nextDay();
    const last = await ada.run('recap');
    expect([last.text.slice(0, 11), last.buttons.includes('Next')]).toEqual(['Wordtrail 3', false]);
    const first = await (await last.press('Previous')).press('Previous');
    expect([first.text.slice(0, 11), first.buttons.slice(0, 2)]).toEqual(['Wordtrail 1', ['Next', 'Practise it']]);
    expect((await (await ada.run('recap')).press('Current puzzle')).text).toMatch(/^Wordtrail 4/);
    expect((await first.press('Practise it')).text).toMatch(/^Practice of Wordtrail 1.*Found: SEAT/s);
  });

  test('stats offers Share this puzzle only when there is something that may be shared', async () => {
    const { bot, host, ada } = await playOn(platform);
    const offers = async () => (await ada.run('stats')).buttons.includes('Share this puzzle');
    await ada.guess('seat');
    await bot.nextDay();
    expect(await offers()).toBe(false);
    await ada.guess('seat');
    expect(await offers()).toBe(true);
    await host.run('exclude', { player: ada.mention });
    expect(await offers()).toBe(false);
  });

  test('the daily post counts its players, and after the third puzzle leaves the rules to Help', async () => {
    const { bot, room, host, ada, bo } = await playOn(platform);
    await host.run('setup');
    await ada.guess('seat');
    await bo.guess('seat');
    await bot.wait(MINUTE);
    expect(lastPost(room).text).toContain('35 words · 2 playing · open until');
    for (let day = 0; day < 2; day++) await bot.nextDay();
    expect(lastPost(room).text).toContain(
      'Join tiles up, down, left or right to spell words. Press Help for the rules.',
    );
    expect(lastPost(room).buttons.at(-1)).toBe('Help');
    await bot.nextDay();
    expect(lastPost(room).text).not.toContain('Join tiles');
    expect(lastPost(room).raw).toMatch(/^\["\**Wordtrail 4/);
    const help = await ada.press(lastPost(room), 'Help');
    expect(help.text).toContain('no tile twice');
    expect((await help.press('For hosts')).text).toContain('/setup');
  });
});

describe.each(IN_CHAT)('on %s', (platform) => {
  test('Compare opens a picker of people', async () => {
    const { ada, bo } = await playOn(platform);
    await bo.guess('seat');
    const form = await (await ada.run('stats')).press('Compare');
    expect((await form.submit(bo.id)).text).toMatch(/^You and Bo/);
  });
});

test('on Slack, a bare @name opens the picker, since an app from the first manifest is not told whose it is', async () => {
  const { ada, bo } = await playOn('Slack');
  await bo.guess('seat');
  const form = await ada.run('stats', { player: '@Bo' });
  expect([form.kind, form.text]).toEqual(['form', expect.stringContaining('“@Bo”')]);
  expect((await form.submit(bo.id)).text).toMatch(/^You and Bo/);
  expect((await ada.run('stats', { player: 'bo' })).text).toMatch(/^You and Bo/);
});

test('a month whose winner has been forgotten passes to nobody', async () => {
  const { bot, room, host, ada, bo } = await playOn('Discord', { at: '2026-02-28T10:00Z' });
  await host.run('setup');
  await ada.guess('neatest');
  await bo.guess('seat');
  await bot.nextDay();
  await ada.run('forget', { confirm: 'yes' });
  await host.run('post');
  expect(lastPost(room).text).toMatch(/2nd Bo/);
  expect(lastPost(room).text).not.toContain('won last month');
});
