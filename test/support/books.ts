import assert from 'node:assert/strict';
import type { Totals } from '../../src/rules/rankings/results.ts';
import { spanOf } from '../../src/rules/time/calendar.ts';
import type { Db } from '../../src/store/db/db.ts';
import type { Row } from '../../src/store/schema.ts';

const add = (sums: Record<string, number>, key: string, amount: number) => {
  sums[key] = (sums[key] ?? 0) + amount;
};

/**
 * Works out the totals, the spans and the rounds won afresh from the stored results, and expects to find those stored.
 * It shares no rule with the game.
 */
export async function expectTotalsToFollowResults(db: Db): Promise<void> {
  const puzzles = await db.selectFrom('puzzles').selectAll().orderBy('number').execute();
  const results = await db.selectFrom('results').selectAll().execute();
  const exclusions = await db.selectFrom('exclusions').selectAll().execute();
  const seasons = await db.selectFrom('seasons').selectAll().execute();
  const totals: Record<string, Totals> = {};
  const [spans, roundWins] = [{}, {}];

  for (const { id, channelId, kind, number, day, breaksStreaks, settled } of puzzles) {
    const own = results.filter(({ puzzleId }) => puzzleId === id);
    const isExcluded = (result: Row<'results'>) =>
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
    for (const [key, total] of Object.entries(totals)) {
      if (key.startsWith(`${channelId} `) && total.through < number) total.streak = 0;
    }
  }

  assert.ok(results.length > 0, 'There are no results');
  assert.deepEqual(await readBooks(db), { totals, spans, roundWins });
}

async function readBooks(db: Db) {
  const totals = await db.selectFrom('totals').selectAll().execute();
  const spans = await db.selectFrom('spans').selectAll().execute();
  const roundWins = await db.selectFrom('roundWins').selectAll().execute();
  return {
    totals: Object.fromEntries(totals.map(({ channelId, playerId, ...row }) => [`${channelId} ${playerId}`, row])),
    spans: Object.fromEntries(spans.map((row) => [`${row.channelId} ${row.playerId} ${row.name}`, row.points])),
    roundWins: Object.fromEntries(roundWins.map((row) => [`${row.channelId} ${row.playerId}`, row.wins])),
  };
}
