import { expect, test } from 'vitest';
import { playOn } from '../../../support/bot.ts';
import { databaseUrl, proxiedDatabase } from '../../../support/databases.ts';
import { POSTGRES } from '../../../support/postgres.ts';
import { closeWithTeams } from '../../../support/statements.ts';

test('closing a puzzle of eight teams takes the same statements for 120 players as for 8', async () => {
  const [few, many] = [await closeWithTeams(await databaseUrl(), 8), await closeWithTeams(await databaseUrl(), 120)];
  expect(many.table.top.filter(({ points }) => points > 12)).toHaveLength(8);
  expect(many.statements).toBe(few.statements);
  expect(few.statements).toBeGreaterThan(10);
});

test.runIf(POSTGRES)(
  'a guess is still five round trips, with the offer of teams, a Suggest button or a team to score for',
  async () => {
    const proxy = await proxiedDatabase(0);
    const { host, ada } = await playOn('Discord', { url: proxy.url });
    await host.run('setup', { teams: 'London, Tokyo' });
    await ada.run('puzzle');
    async function roundTrips(words: string, button: string) {
      const before = proxy.requests.length;
      expect((await ada.guess(words)).buttons).toContain(button);
      return proxy.requests.slice(before).filter((request) => /^[PQ]/.test(request)).length;
    }
    expect(await roundTrips('seat', 'Tokyo')).toBe(5);
    await ada.run('team', { name: 'Tokyo' });
    expect(await roundTrips('test rnl', 'Suggest RNL')).toBe(5);
  },
);
