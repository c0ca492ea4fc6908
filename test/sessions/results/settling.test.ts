import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/engine/designer/random.ts';
import { expectTotalsToFollowResults } from '../../support/books.ts';
import { DAY, HOUR, playOn, SEAT } from '../../support/bot.ts';

test('no read settles a puzzle, and each is right without it', async () => {
  const { bot, ada, bo } = await playOn('Discord');
  const results = () => bot.game().db.read.selectFrom('results').select('place').orderBy('place').execute();
  for (const person of [ada, bo]) await person.guess('seat');
  bot.clock.time += DAY;
  await ada.guess('neatest');
  bot.clock.time += DAY;

  expect((await ada.guess('sea')).text).toContain('Streak: 3');
  expect((await bo.run('stats')).text).toContain('Streak: 0 (best 1)');
  expect((await bo.guess('sea')).text).not.toContain('Streak');
  expect((await ada.run('recap')).text).toContain('10 points · 1st of 1');
  expect((await ada.run('leaderboard', { period: 'week' })).text).toContain('1st Ada (you) · 13 points');
  expect(await results()).toEqual([]);

  await bot.wait();
  expect(await results()).toEqual(Array(3).fill({ place: 1 }));
  expect((await ada.run('stats')).text).toMatch(/3 puzzles played · 2 wins · 1 keystone\n.*\nStreak: 3/);
  expect((await ada.run('leaderboard', { period: 'week' })).text).toContain('1st Ada (you) · 13 points');
});

test('a month leaderboard reads its sums, and not the scores of settled puzzles', async () => {
  const { bot, ada } = await playOn('Discord');
  for (const word of ['seat', 'neatest']) {
    await ada.guess(word);
    await bot.nextDay(7);
  }
  await bot.game().db.write((tx) => tx.deleteFrom('scores').execute());
  await ada.guess('sea');
  expect((await ada.run('leaderboard', { period: 'month' })).text).toContain('Ada (you) · 13 points');
});

test('through play, gaps, pauses and forgetting, the totals are those that the results give', async () => {
  const random = seededRandom('books');
  const { bot, stage, room, host } = await playOn('Discord', { at: '2026-02-20T10:00Z' });
  const rooms = [room, stage.room()];
  await host.run('setup');
  await rooms[1]?.person('Ada').run('puzzle');
  for (let step = 0; step < 200; step++) {
    const person = pick(rooms, random).person(pick(['Ada', 'Bo', 'Cy'], random));
    const roll = random();
    if (roll < 0.02) await person.run('forget', { confirm: 'yes' });
    else if (roll < 0.06) await host.run('setup', { posts: pick(['on', 'off'], random) });
    else if (roll < 0.12) bot.clock.time += pick([DAY, 3 * DAY], random);
    else if (roll < 0.3) await bot.wait(13 * HOUR);
    else await person.guess(pick(SEAT.targets, random));
  }
  await bot.wait();
  await expectTotalsToFollowResults(bot.game().db.read);
});
