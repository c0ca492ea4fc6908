import type { Board } from '../puzzle/solver.ts';
import { prepared } from './prepared.ts';
import { type Db, type Row, splitWords } from './schema.ts';

export type Puzzle = Omit<Row<'puzzles'>, keyof Board> & Board;

const fromRow = (row: Row<'puzzles'>): Puzzle => ({
  ...row,
  rows: splitWords(row.rows),
  targets: splitWords(row.targets),
  bonus: splitWords(row.bonus),
});

const first = ([row]: Row<'puzzles'>[]) => row && fromRow(row);

const ofChannel = (db: Db, channelId: number) => db.selectFrom('puzzles').where('channelId', '=', channelId);

const closingAfter = prepared((db, channelId: number, time: number) =>
  ofChannel(db, channelId).selectAll().where('closesAt', '>', time).orderBy('closesAt').limit(1),
);

export const readPuzzleAt = (db: Db, channelId: number, time: number) => closingAfter(db, channelId, time).then(first);

export const readPuzzle = (db: Db, channelId: number, number: number) =>
  ofChannel(db, channelId).selectAll().where('number', '=', number).execute().then(first);

export const readLatestPuzzle = (db: Db, channelId: number) =>
  ofChannel(db, channelId).selectAll().orderBy('number', 'desc').limit(1).execute().then(first);

export const readPuzzleById = async (db: Db, id: number): Promise<Puzzle> =>
  fromRow(await db.selectFrom('puzzles').selectAll().where('id', '=', id).executeTakeFirstOrThrow());

/** Oldest first. */
export async function readUnsettled(db: Db, channelId: number): Promise<Puzzle[]> {
  const rows = await ofChannel(db, channelId).selectAll().where('settled', '=', 0).execute();
  return rows.map(fromRow).sort((a, b) => a.number - b.number);
}

/** The keystones, or the targets, of a channel's latest puzzles. */
export async function readRecentWords(db: Db, channelId: number, column: 'keystone' | 'targets', puzzles: number) {
  const rows = await ofChannel(db, channelId).select(column).orderBy('number', 'desc').limit(puzzles).execute();
  return rows.flatMap((row) => splitWords(row[column] ?? ''));
}

export async function insertPuzzle(tx: Db, puzzle: Omit<Puzzle, 'id' | 'settled'>): Promise<Puzzle> {
  const lists = { rows: puzzle.rows.join(' '), targets: puzzle.targets.join(' '), bonus: puzzle.bonus.join(' ') };
  const insert = tx.insertInto('puzzles').values({ ...puzzle, ...lists });
  return fromRow(await insert.returningAll().executeTakeFirstOrThrow());
}

const lock = prepared((tx, id: number) =>
  tx.selectFrom('puzzles').select('settled').where('id', '=', id).forNoKeyUpdate(),
);

/** Every change to a puzzle's scores holds this lock. False once its results are final. */
export const lockUnsettled = async (tx: Db, id: number): Promise<boolean> => (await lock(tx, id))[0]?.settled === 0;

export async function updatePuzzle(tx: Db, id: number, changes: { closesAt: number } | { settled: 1 }): Promise<void> {
  await tx.updateTable('puzzles').set(changes).where('id', '=', id).execute();
}
