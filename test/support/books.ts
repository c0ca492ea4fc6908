import { expect } from 'vitest';
import { spanOf } from '../../src/rules/calendar.ts';
import { addResult, endStreak, NO_TOTALS, type Totals } from '../../src/rules/results.ts';
import type { Db } from '../../src/store/schema.ts';

/** Works out the totals and the spans afresh from the stored results, and expects to find those stored. */
export async function expectTotalsToFollowResults(db: Db): Promise<void> {
  const dailies = await db.selectFrom('puzzles').selectAll().where('kind', '=', 'daily').orderBy('number').execute();
  const results = await db.selectFrom('results').selectAll().execute();
  const totals: Record<string, Totals> = {};
  const spans: Record<string, number> = {};
  for (const { id, channelId, number, day, breaksStreaks } of dailies) {
    for (const result of results.filter(({ puzzleId }) => puzzleId === id)) {
      const key = `${channelId} ${result.playerId}`;
      totals[key] = addResult(totals[key] ?? NO_TOTALS, number, {
        ...result,
        foundKeystone: result.foundKeystone === 1,
      });
      for (const { name } of [spanOf(day, 'week'), spanOf(day, 'month')]) {
        spans[`${key} ${name}`] = (spans[`${key} ${name}`] ?? 0) + result.points;
      }
    }
    for (const [key, one] of Object.entries(totals)) {
      if (breaksStreaks && key.startsWith(`${channelId} `) && one.through < number) totals[key] = endStreak(one);
    }
  }

  expect(results.length).toBeGreaterThan(0);
  const storedTotals = await db.selectFrom('totals').selectAll().execute();
  const storedSpans = await db.selectFrom('spans').selectAll().execute();
  expect(
    Object.fromEntries(storedTotals.map(({ channelId, playerId, ...one }) => [`${channelId} ${playerId}`, one])),
  ).toEqual(totals);
  expect(
    Object.fromEntries(storedSpans.map((one) => [`${one.channelId} ${one.playerId} ${one.name}`, one.points])),
  ).toEqual(spans);
}
