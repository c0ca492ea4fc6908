// The soak's own way to the database: it sets the channels up, looks the answers up for the players, and crashes the server.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { ChannelKey } from '../src/rules/channel.ts';
import type { Kind } from '../src/rules/kinds.ts';
import { openDatabase } from '../src/store/db/database.ts';
import type { Database as Connection, Db } from '../src/store/db/db.ts';
import { splitWords } from '../src/store/schema.ts';
import { seatOf, withGame } from '../test/support/seed.ts';

/** An empty database. `restartLine` is a line of bash that crashes the server and starts it again. */
export type Storage = { dialect: 'sqlite'; url: string } | { dialect: 'postgres'; url: string; restartLine: string };

export interface OpenPuzzle {
  id: number;
  kind: Kind;
  number: number;
  closesAt: number;
  channel: string;
  owner: string | null;
  /** Its rows, joined by spaces. */
  board: string;
  /** The keystone and the theme words. */
  themeAnswers: string[];
  targets: string[];
  bonus: string[];
}

export type Database = ReturnType<typeof watchDatabase>;

export const setUpChannels = ({ url }: Storage, now: () => number, channelKeys: ChannelKey[]): Promise<void> =>
  withGame(url, now, async (game) => {
    for (const channelKey of channelKeys)
      await game.sessions.settings.setUp(await seatOf(game, channelKey, { id: 'host' }), {});
  });

/** It only reads, so that it leaves a killed bot's SQLite log where it is. */
export function watchDatabase(storage: Storage) {
  let connection: Connection | undefined;
  let open: OpenPuzzle[] = [];
  // Reads and restarts take turns, so no read fails, and players go on guessing from the last look while the server is down.
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = turn.then(work);
    turn = Promise.allSettled([result]);
    return result;
  }

  const read = <T>(work: (db: Db) => Promise<T>) =>
    inTurn(async () => {
      connection ??= await openDatabase(storage.url, { patient: true, toRead: true });
      return connection.snapshot(work);
    });

  return {
    /** `work` sees the database as of one moment. */
    read,
    /** As of the last look, newest first. */
    openPuzzles: () => open,
    look: () => read(async (db) => (open = await readOpen(db))),
    restart: () =>
      inTurn(async () => storage.dialect === 'postgres' && promisify(execFile)('bash', ['-c', storage.restartLine])),
    /** Until the next read. */
    disconnect: () =>
      inTurn(async () => {
        await connection?.close();
        connection = undefined;
      }),
  };
}

async function readOpen(db: Db): Promise<OpenPuzzle[]> {
  const rows = await db
    .selectFrom('puzzles')
    .innerJoin('channels', 'channels.id', 'channelId')
    .leftJoin('players', 'players.id', 'ownerId')
    .select(['puzzles.id', 'kind', 'number', 'closesAt', 'rows as board', 'keystone', 'themeWords', 'targets', 'bonus'])
    .select(['channels.externalId as channel', 'players.externalId as owner'])
    .where('settled', '=', 0)
    .orderBy('puzzles.id', 'desc')
    .execute();
  return rows.map(({ keystone, themeWords, ...row }) => ({
    ...row,
    themeAnswers: [...splitWords(keystone ?? ''), ...splitWords(themeWords)],
    targets: splitWords(row.targets),
    bonus: splitWords(row.bonus),
  }));
}
