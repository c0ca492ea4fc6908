import { type Find, readAllFinds } from '../store/finds.ts';
import { readDailyPosts } from '../store/posts.ts';
import { lockUnsettled, type Puzzle, readUnsettled, updatePuzzle } from '../store/puzzles.ts';
import type { Db } from '../store/schema.ts';
import { endStreaks, readAllTotals, type Totals, writeTotals } from '../store/totals.ts';
import type { Game } from './game.ts';
import { pointsOf } from './scoring.ts';

/** How long after a close a guess received in time may still be handled. */
export const GRACE_MS = 5000;

export const noTotals = (channelId: number, playerId: number): Totals => ({
  channelId,
  playerId,
  through: 0,
  points: 0,
  played: 0,
  wins: 0,
  keystones: 0,
  streak: 0,
  bestStreak: 0,
  longest: '',
});

/** A player's totals with one more puzzle played. */
export function addPuzzle(totals: Totals, puzzle: Puzzle, finds: Find[], won: boolean): Totals {
  const words = finds.map(({ word }) => word).sort();
  return {
    ...totals,
    through: puzzle.number,
    points: totals.points + pointsOf(finds),
    played: totals.played + 1,
    wins: totals.wins + (won ? 1 : 0),
    keystones: totals.keystones + (words.some((word) => word === puzzle.keystone) ? 1 : 0),
    streak: totals.streak + 1,
    bestStreak: Math.max(totals.bestStreak, totals.streak + 1),
    longest: words.reduce((longest, word) => (word.length > longest.length ? word : longest), totals.longest),
  };
}

/** Makes closed puzzles final, oldest first, and adds them to the totals. Returns the puzzles still unsettled. */
export async function settle(game: Game, channelId: number, time: number): Promise<Puzzle[]> {
  const unsettled = await readUnsettled(game.db.read, channelId);
  for (;;) {
    const [puzzle, next] = unsettled;
    if (!puzzle || !next || time < puzzle.closesAt + GRACE_MS) return unsettled;
    await game.db.write((tx) => settleOne(tx, puzzle, next));
    unsettled.shift();
  }
}

async function settleOne(tx: Db, puzzle: Puzzle, next: Puzzle): Promise<void> {
  if (!(await lockUnsettled(tx, puzzle.id))) return;
  await updatePuzzle(tx, puzzle.id, { settled: 1 });

  const findsOf = new Map<number, Find[]>();
  for (const { playerId, ...find } of await readAllFinds(tx, puzzle.id)) {
    findsOf.set(playerId, [...(findsOf.get(playerId) ?? []), find]);
  }
  const best = [...findsOf.values()].reduce((most, finds) => Math.max(most, pointsOf(finds)), 0);
  const totalsOf = new Map((await readAllTotals(tx, puzzle.channelId)).map((totals) => [totals.playerId, totals]));
  for (const [playerId, finds] of findsOf) {
    const totals = totalsOf.get(playerId) ?? noTotals(puzzle.channelId, playerId);
    await writeTotals(tx, addPuzzle(totals, puzzle, finds, pointsOf(finds) === best));
  }

  const wasPosted = (await readDailyPosts(tx, puzzle.id)).some(({ message }) => message !== null);
  // Whole days missing after a posted puzzle mean an outage or a pause, which may have begun before someone could play.
  const breaksStreaks = wasPosted ? next.opensAt === puzzle.closesAt : findsOf.size > 0;
  if (breaksStreaks) await endStreaks(tx, puzzle.channelId, puzzle.number);
}
