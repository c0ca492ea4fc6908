// A player's one practice in a channel: a new board, or a copy of a closed daily.

import type { Size } from '../../../engine/designer/rules.ts';
import type { WhichDaily } from '../../../rules/days.ts';
import { type BoardWithLanguage, NEVER, type Puzzle } from '../../../rules/puzzle.ts';
import { lockChannel } from '../../../store/channels.ts';
import type { Tx } from '../../../store/db/db.ts';
import { setOpened } from '../../../store/opened.ts';
import { deletePuzzle, insertPuzzle, readDaily, updatePuzzle } from '../../../store/puzzles.ts';
import type { Core } from '../../dependencies.ts';
import { closedNumber, type Dailies } from '../../play/dailies.ts';
import { designOnRequest } from '../../play/designs.ts';
import { openBoard } from '../../play/opened.ts';
import { Refusal, type Seat, writeOnce } from '../../seats/calls.ts';
import { copyFinds, readPractice } from './queries.ts';

export interface PracticeWanted {
  puzzle?: WhichDaily;
  size?: Size;
}

export function createPractice(core: Core, { today }: Dailies) {
  const { db } = core;

  async function unfinishedPractice({ channel, playerId }: Seat): Promise<Puzzle | undefined> {
    const practice = await readPractice(db.read, channel.id, playerId);
    return practice?.settled ? undefined : practice;
  }

  return {
    /** The id of the player's unfinished practice, if they have one. */
    unfinished: async (seat: Seat) => (await unfinishedPractice(seat))?.id,

    /** Opens the player's unfinished practice if that is what they asked for, and otherwise replaces it. Returns its id. */
    async start(seat: Seat, { puzzle, size }: PracticeWanted): Promise<number> {
      const daily = await today(seat);
      const copyOf = puzzle === undefined ? undefined : closedNumber(daily, puzzle);
      const unfinished = await unfinishedPractice(seat);
      if (unfinished && (copyOf === undefined ? size === undefined : copyOf === unfinished.copyOf)) {
        await openBoard(core, seat, unfinished.id);
        return unfinished.id;
      }
      if (copyOf === undefined) {
        const board = await designOnRequest(core, seat, size ?? seat.channel.size);
        return writeOnce(core, seat, async (tx) => {
          await lockChannel(tx, seat.channel.id);
          return replacePractice(tx, seat, board, daily.day);
        });
      }
      const original = await readDaily(db.read, seat.channel.id, copyOf);
      if (!original) throw new Refusal({ kind: 'no-such-puzzle' });
      return writeOnce(core, seat, async (tx) => {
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
async function replacePractice(
  tx: Tx,
  seat: Seat,
  board: BoardWithLanguage,
  day: string,
  copyOf?: number,
): Promise<number> {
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
