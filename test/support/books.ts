import { expect } from 'vitest';
import { spanOf } from '../../src/rules/calendar.ts';
import type { Db } from '../../src/store/db.ts';
import type { Schema } from '../../src/store/schema.ts';

const add = (sums: Record<string, number>, key: string, amount: number) => {
  sums[key] = (sums[key] ?? 0) + amount;
};

/**
 * Works out the totals, the spans and the rounds won afresh from the stored results, and expects to find those stored.
 * It shares no rule with the game.
 */
export async function expectTotalsToFollowResults(db: Db): Promise<void> {
  const all = <Table extends keyof Schema>(table: Table) => db.selectFrom(table).selectAll().execute();
  const puzzles = (await all('puzzles')).sort((a, b) => a.number - b.number);
  const [results, exclusions, seasons] = [await all('results'), await all('exclusions'), await all('seasons')];
  const totals = {};
  const [spans, roundWins] = [{}, {}];

  for (const { id, channelId, kind, number, day, breaksStreaks, settled } of puzzles) {
    const own = results.filter(({ puzzleId }) => puzzleId === id);
    const isExcluded = (result) =>
      exclusions.some((one) => one.channelId === channelId && one.playerId === result.playerId);
    const starts = seasons.filter((one) => one.channelId === channelId && one.firstNumber <= number);
    const season = `season ${Math.max(1, ...starts.map(({ firstNumber }) => firstNumber))}`;
    for (const result of own) {
      const key = `${channelId} ${result.playerId}`;
      const struckOut = own.filter((other) => isExcluded(other) && other.place > 0 && other.points > result.points);
      const wins = Number(!isExcluded(result) && result.place > 0 && result.place - struckOut.length === 1);
      if (kind === 'round' && wins) add(roundWins, key, 1);
      if (kind === 'round') continue;
      const before = totals[key] ?? {
        points: 0,
        played: 0,
        wins: 0,
        keystones: 0,
        streak: 0,
        bestStreak: 0,
        longest: '',
      };
      const isSetter = result.place === 0;
      totals[key] = {
        through: number,
        points: before.points + (isSetter ? 0 : result.points),
        played: before.played + 1,
        wins: before.wins + wins,
        keystones: before.keystones + (isSetter ? 0 : result.foundKeystone),
        streak: before.streak + 1,
        bestStreak: Math.max(before.bestStreak, before.streak + 1),
        longest: result.longest.length > before.longest.length ? result.longest : before.longest,
      };
      const names = isSetter ? [] : [spanOf(day, 'week').name, spanOf(day, 'month').name, season];
      for (const name of names) add(spans, `${key} ${name}`, result.points);
    }
    if (kind !== 'daily' || !settled || !breaksStreaks) continue;
    for (const key of Object.keys(totals)) {
      if (key.startsWith(`${channelId} `) && totals[key].through < number) totals[key].streak = 0;
    }
  }

  expect(results.length).toBeGreaterThan(0);
  const stored = async (table: keyof Schema, figureOf: (row) => unknown) =>
    Object.fromEntries(
      (await all(table)).map(({ channelId, playerId, name, ...row }) => [
        [channelId, playerId, name].join(' ').trim(),
        figureOf(row),
      ]),
    );
  expect(await stored('totals', (row) => row)).toEqual(totals);
  expect(await stored('spans', ({ points }) => points)).toEqual(spans);
  expect(await stored('roundWins', ({ wins }) => wins)).toEqual(roundWins);
}
