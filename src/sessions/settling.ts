// Making a closed puzzle final.
import { spanOf } from '../rules/calendar.ts';
import { isDueToSettle, type Puzzle, type PuzzleHeading } from '../rules/puzzle.ts';
import { addResult, breaksStreaks, NO_TOTALS, type Result, resultsOf } from '../rules/results.ts';
import { withLoneFindsDoubled } from '../rules/rounds.ts';
import { lockChannel } from '../store/channels.ts';
import { deleteForgotten } from '../store/forgotten.ts';
import { AT_ONCE, markPostsStale, queuePost } from '../store/posts.ts';
import { lockPuzzle, readDaily, readPuzzle, readUnsettled, updatePuzzle } from '../store/puzzles.ts';
import {
  addToSpan,
  endStreaks,
  insertResults,
  readAttendance,
  readFinalHauls,
  readTotals,
  storeBests,
  writeTotals,
} from '../store/results.ts';
import { addRoundWins, callOff } from '../store/rounds.ts';
import type { Db, PuzzleTx, Tx } from '../store/schema.ts';
import { readPlaces } from '../store/scores.ts';
import type { Parts } from './parts.ts';

export async function settleDue({ db, now }: Parts, channelId: number): Promise<void> {
  const readDue = async (from: Db) => (await readUnsettled(from, channelId)).filter((one) => isDueToSettle(one, now()));
  if ((await readDue(db.read)).length === 0) return;
  await db.write(async (tx) => {
    // The channel's lock keeps its dailies settling in order, and apart from the opening of the next.
    await lockChannel(tx, channelId);
    for (const puzzle of await readDue(tx)) await settle(await lockPuzzle(tx, puzzle.id), puzzle);
  });
}

/** The same few statements, however many played. */
async function settle(tx: PuzzleTx, puzzle: Puzzle): Promise<void> {
  const hauls = await readFinalHauls(tx, puzzle.id);
  const results = resultsOf(puzzle, puzzle.kind === 'round' ? withLoneFindsDoubled(puzzle, hauls) : hauls);
  await insertResults(tx, puzzle.id, results);
  await updatePuzzle(tx, puzzle.id, { settled: true });
  await deleteForgotten(tx, puzzle.id);
  if (puzzle.kind === 'round') return announceRound(tx, puzzle);

  await addToTotals(tx, puzzle, results);
  await addToSpans(tx, puzzle);
  const next = await readDaily(tx, puzzle.channelId, puzzle.number + 1);
  if (next) await decideStreaks(tx, puzzle, next);
}

async function announceRound(tx: Tx, { id }: Puzzle): Promise<void> {
  // The bot may have been down from before its post was sent until now.
  if (await callOff(tx, id, 'delayed', ['pending'])) return;
  await addRoundWins(tx, id);
  await markPostsStale(tx, [id]);
  await queuePost(tx, { puzzleId: id, kind: 'result', sequence: 0 }, AT_ONCE);
}

async function addToTotals(tx: Tx, { channelId, number }: Puzzle, results: Result[]): Promise<void> {
  const playerIds = results.map(({ playerId }) => playerId);
  const before = await readTotals(tx, channelId, playerIds);
  const after = results.map((result) => ({
    ...addResult(before.get(result.playerId) ?? NO_TOTALS, number, result),
    playerId: result.playerId,
  }));
  await writeTotals(tx, channelId, after);
}

async function addToSpans(tx: Tx, { id, channelId, day }: Puzzle): Promise<void> {
  const [week, month] = [spanOf(day, 'week'), spanOf(day, 'month')];
  await addToSpan(tx, channelId, week, id);
  await addToSpan(tx, channelId, month, id);
  await storeBests(tx, channelId, week, month, id);
}

/** Runs once a daily has both its results and a successor, whichever comes second. */
export async function decideStreaks(tx: Tx, settled: Puzzle, next: PuzzleHeading): Promise<void> {
  const breaks = breaksStreaks(settled, await readAttendance(tx, settled.id), next);
  await updatePuzzle(tx, settled.id, { breaksStreaks: breaks });
  if (breaks) await endStreaks(tx, settled.channelId, settled.number);
}

/** For a daily that the first release settled, or opened a successor to. It added to the totals, but stored no results. */
export async function finishSettling(tx: Tx, puzzleId: number): Promise<void> {
  const { channelId, number } = await readPuzzle(tx, puzzleId);
  await lockChannel(tx, channelId);
  const [puzzle, next] = [await readPuzzle(tx, puzzleId), await readDaily(tx, channelId, number + 1)];
  if (!next || puzzle.breaksStreaks !== null) return;
  if ((await readPlaces(tx, puzzleId)).length === 0) {
    const locked = await lockPuzzle(tx, puzzleId);
    await insertResults(locked, puzzleId, resultsOf(puzzle, await readFinalHauls(locked, puzzleId)));
    await addToSpans(tx, puzzle);
  }
  await decideStreaks(tx, puzzle, next);
}
