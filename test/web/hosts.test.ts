// What a host's changes do to the page's routes, and that the routes have none of a host's powers.
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { playWithPage } from '../support/page-calls.ts';

test.each(['pageOf', 'signedIn'] as const)(
  "not even a host's link or browser reaches a host's command: %s",
  async (way) => {
    const table = await playWithPage();
    const page = await table[way](table.host);
    expect(await page.guess('seat')).toMatchObject({ status: 200 });
    for (const { name } of commands.filter(({ hosts }) => hosts)) {
      expect([await page.statusOf(name), await page.statusOf(name, '{}')], name).toEqual([404, 404]);
    }
  },
);

test('while the game is off the page takes no word, and afterwards the same link does', async () => {
  const { host, ada, pageOf, finds } = await playWithPage();
  const page = await pageOf(ada);
  await host.run('setup', { game: 'off' });
  for (const reply of [await page.today(), await page.guess('seat'), await page.move('practice', {})]) {
    expect(reply).toMatchObject({ status: 403, refusal: 'game-off' });
  }
  expect(await finds()).toEqual([]);
  await host.run('setup', { game: 'on' });
  expect(await page.guess('seat')).toMatchObject({ view: { points: 2 } });
});

test("an excluded player is in nobody's table, and is not named as the keystone's finder", async () => {
  const { host, ada, bo, pageOf } = await playWithPage();
  const page = await pageOf(ada);
  for (const player of [ada, bo]) await player.guess('neatest');
  await host.run('exclude', { player: bo.mention });
  expect(await page.send('keystone')).toMatchObject({ finders: ['Ada'] });
  for (const period of ['today', 'week', 'season', 'all']) {
    expect(await page.send(`standings?period=${period}`)).toMatchObject({ players: 1, top: [{ name: 'Ada' }] });
  }
});
