import assert from 'node:assert/strict';
import { spanOf } from '../../src/rules/time/calendar.ts';
import type { Db } from '../../src/store/db/db.ts';
import type { Row } from '../../src/store/schema.ts';

const add = (sums: Record<string, number>, key: string, amount: number) => {
  sums[key] = (sums[key] ?? 0) + amount;
};

/** The rank that some words earn on a stored board, from 0, and 1 if they solve its theme. */
export function featsOf({ targets, themeWords, keystone }: Row<'puzzles'>, words: string[]) {
  const answers = [...themeWords.split(' '), keystone];
  const worth = (some: string[]) =>
    some.reduce((sum, word) => sum + (word.length - 2) * (answers.includes(word) ? 2 : 1), 0);
  const share = worth(targets.split(' ').filter((word) => words.includes(word))) / worth(targets.split(' '));
  return {
    rank: [0.1, 0.25, 0.4, 0.6, 0.8, 1].filter((needed) => share >= needed).length,
    solvedTheme: Number(themeWords !== '' && answers.every((word) => words.includes(word ?? ''))),
  };
}

/**
 * Works out the totals, the spans and the rounds won afresh from the stored results, and expects to find those stored.
 * It shares no rule with the game.
 */
export async function expectTotalsToFollowResults(db: Db): Promise<void> {
  const puzzles = await db.selectFrom('puzzles').selectAll().orderBy('number').execute();
  const results = await db.selectFrom('results').selectAll().execute();
  const exclusions = await db.selectFrom('exclusions').selectAll().execute();
  const seasons = await db.selectFrom('seasons').selectAll().execute();
  const finds = await db.selectFrom('finds').selectAll().execute();
  const totals: Record<string, Omit<Row<'totals'>, 'channelId' | 'playerId'>> = {};
  const [spans, roundWins] = [{}, {}];

  for (const puzzle of puzzles) {
    const { id, channelId, kind, number, day, breaksStreaks, settled } = puzzle;
    const own = results.filter(({ puzzleId }) => puzzleId === id);
    const isExcluded = (result: Row<'results'>) =>
      exclusions.some((one) => one.channelId === channelId && one.playerId === result.playerId);
    const starts = seasons.filter((one) => one.channelId === channelId && one.firstNumber <= number);
    const season = `season ${Math.max(1, ...starts.map(({ firstNumber }) => firstNumber))}`;
    for (const result of own) {
      const key = `${channelId} ${result.playerId}`;
      const struckOut = own.filter((other) => isExcluded(other) && other.place > 0 && other.points > result.points);
      const wins = Number(!isExcluded(result) && result.place > 0 && result.place - struckOut.length === 1);
      const ownFinds = finds.filter((find) => find.puzzleId === id && find.playerId === result.playerId);
      const { rank, solvedTheme } = featsOf(
        puzzle,
        ownFinds.map(({ word }) => word),
      );
      assert.deepEqual([result.rank, result.solvedTheme], [rank, solvedTheme]);
      if (kind === 'round' && wins) add(roundWins, key, 1);
      if (kind === 'round') continue;
      const before = totals[key] ?? {
        points: 0,
        played: 0,
        wins: 0,
        keystones: 0,
        themes: 0,
        bestScore: 0,
        ranks: '0 0 0 0 0 0 0',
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
        themes: before.themes + (isSetter ? 0 : solvedTheme),
        bestScore: Math.max(before.bestScore, isSetter ? 0 : result.points),
        ranks: before.ranks
          .split(' ')
          .map((times, nth) => Number(times) + Number(!isSetter && nth === rank))
          .join(' '),
        streak: before.streak + 1,
        bestStreak: Math.max(before.bestStreak, before.streak + 1),
        longest: result.longest.length > before.longest.length ? result.longest : before.longest,
      };
      const names = isSetter ? [] : [spanOf(day, 'week').name, spanOf(day, 'month').name, season];
      for (const name of names) {
        const sums = { points: result.points, wins, themes: solvedTheme };
        for (const [figure, amount] of Object.entries(sums)) add(spans, `${key} ${name} ${figure}`, amount);
      }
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
    spans: Object.fromEntries(
      spans.flatMap((row) =>
        (['points', 'wins', 'themes'] as const).map((figure) => [
          `${row.channelId} ${row.playerId} ${row.name} ${figure}`,
          row[figure],
        ]),
      ),
    ),
    roundWins: Object.fromEntries(roundWins.map((row) => [`${row.channelId} ${row.playerId}`, row.wins])),
  };
}
