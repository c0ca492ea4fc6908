// A player's one practice in a channel: a new board, or a copy of a closed daily.

import type { Size } from '../../../engine/designer/rules.ts';
import type { WhichDaily } from '../../../rules/days.ts';
import { type BoardIn, NEVER, type Puzzle } from '../../../rules/puzzle.ts';
import { lockChannel } from '../../../store/channels.ts';
import type { Tx } from '../../../store/db/db.ts';
import { setOpened } from '../../../store/opened.ts';
import { copyFinds } from '../../../store/play.ts';
import { deletePuzzle, insertPuzzle, readDaily, readPractice, updatePuzzle } from '../../../store/puzzles.ts';
import type { Parts } from '../../dependencies.ts';
import { closedNumber, type Dailies } from '../../play/dailies.ts';
import { designOnRequest } from '../../play/designs.ts';
import { openBoard } from '../../play/opened.ts';
import { Refusal, type Seat, writeOnce } from '../../seats/calls.ts';
import type { Limits } from '../../seats/limits.ts';

export interface PracticeWanted {
  puzzle?: WhichDaily;
  size?: Size;
}

export function createPractice(parts: Parts, limits: Limits, { today }: Dailies) {
  const { db } = parts;

  async function unfinishedPractice({ channel, playerId }: Seat): Promise<Puzzle | undefined> {
    const practice = await readPractice(db.read, channel.id, playerId);
    return practice?.settled ? undefined : practice;
  }

  return {
    unfinishedPractice: async (seat: Seat) => (await unfinishedPractice(seat))?.id,

    async practise(seat: Seat, { puzzle, size }: PracticeWanted): Promise<number> {
      const daily = await today(seat);
      const copyOf = puzzle === undefined ? undefined : closedNumber(daily, puzzle);
      const unfinished = await unfinishedPractice(seat);
      if (unfinished && (copyOf === undefined ? size === undefined : copyOf === unfinished.copyOf)) {
        await openBoard(parts, seat, unfinished.id);
        return unfinished.id;
      }
      if (copyOf === undefined) {
        const board = await designOnRequest(parts, limits, seat, size ?? seat.channel.size);
        return writeOnce(parts, seat, async (tx) => {
          await lockChannel(tx, seat.channel.id);
          return replacePractice(tx, seat, board, daily.day);
        });
      }
      const original = await readDaily(db.read, seat.channel.id, copyOf);
      if (!original) throw new Refusal({ kind: 'no-such-puzzle' });
      return writeOnce(parts, seat, async (tx) => {
        await lockChannel(tx, seat.channel.id);
        // A double press asks for the same copy twice.
        const twin = await readPractice(tx, seat.channel.id, seat.playerId);
        if (twin?.copyOf === copyOf && !twin.settled) return twin.id;
        const id = await replacePractice(tx, seat, original, daily.day, copyOf);
        const found = await copyFinds(tx, seat.playerId, original.id, id);
        const hasFoundAll = original.targets.every((word) => found.includes(word));
        if (hasFoundAll) await updatePuzzle(tx, id, { closesAt: seat.at, settled: true });
        return id;
      });
    },
  };
}

/** Under the channel's lock. */
async function replacePractice(tx: Tx, seat: Seat, board: BoardIn, day: string, copyOf?: number): Promise<number> {
  const { channel, playerId, at } = seat;
  const last = await readPractice(tx, channel.id, playerId);
  if (last) await deletePuzzle(tx, last.id);
  const { language, rows, keystone, targets, bonus } = board;
  const slot = { day, opensAt: at, closesAt: NEVER };
  const practice = { kind: 'practice', channelId: channel.id, ownerId: playerId, number: playerId, copyOf } as const;
  const { id } = await insertPuzzle(tx, {
    language,
    rows,
    keystone,
    targets,
    bonus,
    ...slot,
    ...practice,
    threshold: 1,
  });
  await setOpened(tx, { channelId: channel.id, playerId, puzzleId: id, activeAt: at });
  return id;
}
