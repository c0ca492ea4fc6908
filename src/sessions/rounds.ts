// Starting a round. Its post sets its clock going, in `daily`, and from there it is played and settled like any puzzle.
import { dayAt } from '../rules/calendar.ts';
import { scheduleOf } from '../rules/channel.ts';
import { stillCounted, waitFor } from '../rules/limits.ts';
import { takesMoveFrom } from '../rules/puzzle.ts';
import type { RoundOptions } from '../rules/rounds.ts';
import { lockChannel } from '../store/channels.ts';
import type { Db } from '../store/db.ts';
import { AT_ONCE, queuePost } from '../store/posts.ts';
import { deletePuzzle, insertPuzzle } from '../store/puzzles.ts';
import { readLatestRounds } from '../store/rounds.ts';
import { Refusal, type Seat, writeOnce } from './calls.ts';
import { designOnRequest } from './designs.ts';
import type { Limits } from './limits.ts';
import type { Parts } from './parts.ts';

/** Designs outside any transaction. Of people who race, the first starts the round and the others find it. */
export async function startRound(parts: Parts, limits: Limits, seat: Seat, { minutes, size }: RoundOptions) {
  const { db, now, defaults } = parts;
  const channelId = seat.channel.id;
  const { running } = await checkRounds(db.read, channelId, now());
  if (running) return running.id;

  const board = await designOnRequest(parts, limits, seat, size);
  return writeOnce(parts, seat, async (tx) => {
    const channel = await lockChannel(tx, channelId);
    const opensAt = now();
    const { running, calledOff, lastNumber } = await checkRounds(tx, channelId, opensAt);
    if (running) return running.id;
    if (calledOff) await deletePuzzle(tx, calledOff.id);
    const slot = { day: dayAt(scheduleOf(channel, defaults), opensAt), opensAt, closesAt: opensAt + minutes * 60_000 };
    const round = { kind: 'round', channelId, ownerId: null, number: lastNumber + 1, threshold: 1 } as const;
    const { id } = await insertPuzzle(tx, { ...board, ...slot, ...round });
    await queuePost(tx, { puzzleId: id, kind: 'round', sequence: 0 }, AT_ONCE);
    return id;
  });
}

/** Refuses if there is none to join, and one more would be past the hourly limit. */
async function checkRounds(db: Db, channelId: number, now: number) {
  const all = await readLatestRounds(db, channelId);
  const held = all.filter(({ wasCalledOff }) => !wasCalledOff);
  const running = held.find((round) => takesMoveFrom(round, now));
  const starts = held.map(({ opensAt }) => opensAt).reverse();
  const waitMs = waitFor('rounds', stillCounted('rounds', starts, now), 1, now);
  if (!running && waitMs > 0) throw new Refusal({ kind: 'over-limit', limit: 'rounds', waitMs });
  return { running, calledOff: all.find(({ wasCalledOff }) => wasCalledOff), lastNumber: held[0]?.number ?? 0 };
}
