// The soak's own way to the database: it sets the channels up, looks the answers up for the players, and crashes it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Place } from '../src/rules/channel.ts';
import type { Kind } from '../src/rules/puzzle.ts';
import { openDatabase } from '../src/store/database.ts';
import type { Db } from '../src/store/db.ts';
import { splitWords } from '../src/store/schema.ts';
import { seatOf, withGame } from '../test/support/seed.ts';
import { startJournal } from './journal.ts';

export interface OpenPuzzle {
  id: number;
  kind: Kind;
  channel: string;
  owner: string | null;
  targets: string[];
  bonus: string[];
}

export type Database = Awaited<ReturnType<typeof prepareDatabase>>;

/** `restartLine` is a line of bash. */
export async function prepareDatabase(url: string, restartLine: string, now: () => number, places: Place[]) {
  await withGame(url, now, async (game) => {
    for (const place of places) await game.sessions.setUp(await seatOf(game, place, { id: 'host' }), {});
  });
  const { read: db, close } = await openDatabase(url, { patient: true });
  await startJournal(db);

  let open: OpenPuzzle[] = [];
  // Looks and restarts take turns, so no look fails, and players go on guessing from the last while the server is down.
  let turn: Promise<unknown> = Promise.resolve();
  const inTurn = (work: () => Promise<unknown>) => (turn = turn.then(work));

  return {
    db,
    close,
    /** As of the last look, newest first. */
    openPuzzles: () => open,
    look: () => inTurn(async () => (open = await readOpen(db))),
    restart: () => inTurn(() => promisify(execFile)('bash', ['-c', restartLine])),
  };
}

async function readOpen(db: Db): Promise<OpenPuzzle[]> {
  const rows = await db
    .selectFrom('puzzles')
    .innerJoin('channels', 'channels.id', 'channelId')
    .leftJoin('players', 'players.id', 'ownerId')
    .select(['puzzles.id', 'kind', 'channels.externalId as channel', 'players.externalId as owner', 'targets', 'bonus'])
    .where('settled', '=', 0)
    .orderBy('puzzles.id', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, targets: splitWords(row.targets), bonus: splitWords(row.bonus) }));
}
