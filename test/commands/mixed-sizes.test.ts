import { describe, expect, test } from 'vitest';
import type { Dependencies } from '../../src/sessions/index.ts';
import { ANYWHERE, DAY, EVERYWHERE, HOUR, playOn, SEAT } from '../support/bot.ts';

/** Monday 2 March, 07:30 in Auckland, where it is still Sunday in UTC. */
const at = '2026-03-01T18:30Z';
const AUCKLAND = { size: 'mixed', zone: 'Auckland', time: '7am' };

/** Every board is SEAT, and `sizes` lists the sizes that the designer was asked for. */
function recordSizes() {
  const sizes: unknown[] = [];
  const design: Dependencies['design'] = async ({ size }) => {
    sizes.push(size);
    return SEAT;
  };
  return { sizes, design };
}

describe.each(ANYWHERE)('size:mixed on %s', (platform) => {
  test.each([
    ['Auckland', '7am', at],
    // Monday 2 March, 20:30 in Honolulu, where it is already Tuesday in UTC.
    ['Honolulu', '8pm', '2026-03-03T06:30Z'],
  ])('follows the days of the week in %s', async (zone, time, at) => {
    const { sizes, design } = recordSizes();
    const { bot, room, host } = await playOn(platform, { at, design });
    await host.run('setup', { size: 'mixed', zone, time });
    for (let day = 0; day < 7; day++) await bot.wait(DAY);
    const days = room.posts().map(({ text }) => /Wordtrail \d · (\w{3})/.exec(text)?.[1]);
    expect(days).toEqual(['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun', 'Mon']);
    expect(sizes).toEqual([4, 5, 5, 5, 5, 6, 5, 4]);
  });

  test("a practice has the size of the day's puzzle unless it asks for another, and a round keeps its own", async () => {
    const { sizes, design } = recordSizes();
    const { bot, host, ada, bo } = await playOn(platform, { at, design });
    await host.run('setup', AUCKLAND);
    // It is now Tuesday in Auckland, but Monday's puzzle is still open.
    await bot.wait(22 * HOUR);
    await ada.run('practice');
    await bo.run('practice', { size: '6' });
    expect(sizes.splice(0)).toEqual([4, 4, 6]);

    await bot.wait(4 * DAY + 2 * HOUR);
    await ada.run('practice', { reveal: 'yes' });
    await ada.run('practice');
    await ada.run('round');
    expect(sizes).toEqual([6, 6, 4]);
  });

  test("on weekdays only, there is no 6×6, even if Friday's puzzle is first opened on Saturday", async () => {
    const { sizes, design } = recordSizes();
    const { bot, host, ada } = await playOn(platform, { at, design });
    await host.run('setup', { ...AUCKLAND, days: 'weekdays', posts: 'off' });
    for (const days of [0, 5, 2]) {
      await bot.wait(days * DAY);
      await ada.run('puzzle');
    }
    expect(sizes).toEqual([4, 5, 4]);
  });
});

test.each(EVERYWHERE)(
  'on %s, setup explains size:mixed, which lasts until another size is chosen',
  async (platform) => {
    const { host } = await playOn(platform);
    const explained = 'Boards are 4×4 on Mondays, 6×6 on Saturdays and 5×5 on other days.';
    for (const options of [{ size: 'mixed' }, { time: '10am' }, { posts: 'off' }]) {
      expect((await host.run('setup', options)).text).toContain(explained);
    }
    expect((await host.run('setup', { size: '6' })).text).toMatch(/Its 6×6 board changes [^×]*$/);
  },
);

test('Discord offers mixed for a channel, but not for a round or a practice', async () => {
  const { stage } = await playOn('Discord');
  const choicesOf = (command: string) => {
    const { options = [] } = stage.standIn.commands.find(({ name }) => name === command) ?? {};
    return options.find(({ name }) => name === 'size')?.choices?.map(({ value }) => value);
  };
  expect(['setup', 'round', 'practice'].map(choicesOf)).toEqual([
    ['4', '5', '6', 'mixed'],
    ['4', '5', '6'],
    ['4', '5', '6'],
  ]);
});
