import { expect, test } from 'vitest';
import { EVERYWHERE, MINUTE, playOn, SEAT, sideBoards } from '../../../support/bot.ts';

const PNG = Buffer.from('89504e47', 'hex');

test.each(EVERYWHERE)('on %s, a report counts the last four weeks', async (platform) => {
  const { bot, room, host, ada, bo, cy } = await playOn(platform, { at: '2026-02-27T10:00Z', design: sideBoards });
  const di = room.person('Di');
  expect((await host.run('report')).text).toContain('Nobody has played here');
  await host.run('setup', { days: 'mon,fri' });
  const turnouts = [[ada], [ada, bo], [bo], [ada, di], [], [cy, di], [ada, bo, cy], [cy], [bo]];
  for (const [nth, players] of turnouts.entries()) {
    if (nth > 0) await bot.nextDay(nth % 2 === 1 ? 3 : 4);
    for (const player of players) await player.guess('seat');
    if (nth === 2)
      for (const words of [SEAT.targets.slice(0, 20), SEAT.targets.slice(20)]) await bo.guess(words.join(' '));
    if (nth % 4 > 0) continue;
    await ada.run('round');
    if (nth !== 4) await ada.guess('soot');
    await bot.wait(4 * MINUTE);
  }
  await host.run('exclude', { player: di.mention });

  const { text, pictures } = await host.run('report');
  expect(text.split(/\n+/)).toEqual([
    'The last four weeks · Saturday 28 February to Friday 27 March',
    '3 players: 2 new, and 1 returning from before',
    'Came back a week later: 100% (3 of 3 players)',
    'Team goals reached: 1 of 8',
    'Rounds played: 1',
    'Players each day',
    'From Sat 28 Feb: – · – · 2 (1 new) · – · – · – · 1 ✓',
    'From Sat 7 Mar: – · – · 1 · – · – · – · 0',
    'From Sat 14 Mar: – · – · 1 (1 new) · – · – · – · 3',
    'From Sat 21 Mar: – · – · 1 · – · – · – · 1',
    '✓ team goal reached, – no puzzle',
  ]);
  const chart = { alt: expect.stringContaining('bar chart'), starts: PNG };
  expect(pictures.map(({ alt, bytes }) => ({ alt, starts: bytes?.subarray(0, 4) }))).toEqual(
    platform === 'the terminal' ? [] : [chart],
  );
});

test('a chart that is refused leaves the figures', async () => {
  const [discord, slack] = [await playOn('Discord'), await playOn('Slack')];
  discord.stage.standIn.inject({ method: 'PATCH', status: 400, code: 40005 });
  slack.stage.standIn.inject('files.getUploadURLExternal', { error: 'missing_scope' });
  for (const { bot, host, ada } of [discord, slack]) {
    await ada.guess('seat');
    expect(await host.run('report')).toMatchObject({ text: expect.stringContaining('1 player: 1 new'), pictures: [] });
    expect(bot.takeFaults('picture')).toHaveLength(1);
  }
});

test('only those who have had a week are asked to have come back, and the next day does not count', async () => {
  const { bot, host, ada, bo, cy } = await playOn('the terminal');
  const cameBack = async () => /week later: (.*)/.exec((await host.run('report')).text)?.[1];
  for (const player of [ada, bo]) await player.guess('seat');
  await bot.nextDay();
  for (const player of [bo, cy]) await player.guess('seat');
  await bot.nextDay(6);
  await ada.guess('seat');
  expect(await cameBack()).toBe('too soon to say');
  await bot.nextDay();
  expect(await cameBack()).toBe('50% (1 of 2 players)');
});
