import { KEYSTONE_MEMORY, TARGET_MEMORY } from '../puzzle/rules.ts';
import type { Board } from '../puzzle/solver.ts';
import { type Channel, lockChannel } from '../store/channels.ts';
import { queuePost } from '../store/posts.ts';
import { insertPuzzle, readLatestPuzzle, readRecentWords } from '../store/puzzles.ts';
import { countScoresAbove } from '../store/scores.ts';
import { lastChangeover, nextChangeover, type Schedule } from './calendar.ts';
import type { Game } from './game.ts';
import { isPosting, queueDailyPost, reschedule } from './posting.ts';
import { GRACE_MS, settle } from './results.ts';
import { thresholdFor } from './team.ts';

export const scheduleOf = (game: Game, { time, zone, days }: Channel): Schedule => ({
  time: time ?? game.defaults.time,
  zone: zone ?? game.defaults.zone,
  days,
});

/** A board that is fresh to this channel. Only a host's own word can prove impossible. */
export async function designFor(game: Game, channel: Channel, word?: string): Promise<Board | undefined> {
  const recentKeystones = await readRecentWords(game.db.read, channel.id, 'keystone', KEYSTONE_MEMORY);
  const recentTargets = await readRecentWords(game.db.read, channel.id, 'targets', TARGET_MEMORY);
  return game.design({ size: channel.size, recentKeystones, recentTargets, word });
}

/** Designs outside any transaction, then stores the puzzle and its post together. The loser of a race does nothing. */
export async function openPuzzle(game: Game, unlocked: Channel, time: number): Promise<void> {
  const designed = await designFor(game, unlocked);
  await game.db.write(async (tx) => {
    const channel = await lockChannel(tx, unlocked.id);
    const last = await readLatestPuzzle(tx, channel.id);
    if (last && last.closesAt > time) return;

    const board: Board | undefined = channel.nextBoard ? JSON.parse(channel.nextBoard) : designed;
    if (!board) throw new Error('No board could be designed');
    const schedule = scheduleOf(game, channel);
    const { day, at } = lastChangeover(schedule, time);
    const lastPlayers = last ? await countScoresAbove(tx, last.id, 0) : 0;
    const puzzle = await insertPuzzle(tx, {
      ...board,
      channelId: channel.id,
      number: (last?.number ?? 0) + 1,
      day,
      opensAt: Math.max(at, last?.closesAt ?? 0),
      closesAt: nextChangeover(schedule, time).at,
      threshold: thresholdFor(lastPlayers),
    });

    const wasPosting = isPosting(channel);
    const idle = last && lastPlayers === 0 ? channel.idle + (wasPosting ? 1 : 0) : 0;
    if (isPosting(await reschedule(tx, channel, { nextBoard: null, idle }))) {
      await queueDailyPost(tx, puzzle);
    } else if (wasPosting) {
      await queuePost(tx, { puzzleId: puzzle.id, kind: 'farewell', sequence: 0 }, puzzle.opensAt + GRACE_MS);
    }
  });
  // Keeps the unsettled puzzles few in a channel that never asks for results.
  await settle(game, unlocked.id, time);
}
