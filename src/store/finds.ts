import { prepared } from './prepared.ts';
import { type Db, splitWords } from './schema.ts';

export interface Find {
  word: string;
  points: number;
}

/** One player in one puzzle. */
export interface Entry {
  puzzleId: number;
  playerId: number;
}

const findsOf = prepared((db, puzzleId: number, playerId: number) =>
  db.selectFrom('finds').select(['word', 'points']).where('puzzleId', '=', puzzleId).where('playerId', '=', playerId),
);

export const readFinds = (db: Db, { puzzleId, playerId }: Entry): Promise<Find[]> => findsOf(db, puzzleId, playerId);

export const readAllFinds = (db: Db, puzzleId: number) =>
  db.selectFrom('finds').select(['playerId', 'word', 'points']).where('puzzleId', '=', puzzleId).execute();

const upsertScore = prepared((tx, puzzleId: number, playerId: number, points: number) =>
  tx
    .insertInto('scores')
    .values({ puzzleId, playerId, points })
    .onConflict((conflict) => conflict.columns(['puzzleId', 'playerId']).doUpdateSet({ points })),
);

/** `score` is the player's points with these finds in it. */
export async function insertFinds(tx: Db, entry: Entry, finds: Find[], score: number, foundAt: number): Promise<void> {
  await upsertScore(tx, entry.puzzleId, entry.playerId, score);
  await tx
    .insertInto('finds')
    .values(finds.map((find) => ({ ...entry, ...find, foundAt })))
    .execute();
}

/** How many players have found each of `words`. A word that nobody has found is absent. */
export async function countFinders(db: Db, puzzleId: number, words: string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('finds')
    .select((eb) => ['word', eb.fn.countAll<number>().as('finders')])
    .where('puzzleId', '=', puzzleId)
    .where('word', 'in', words)
    .groupBy('word')
    .execute();
  return new Map(rows.map(({ word, finders }) => [word, finders]));
}

/** Earliest first. */
export async function readFinders(db: Db, puzzleId: number, word: string): Promise<(string | null)[]> {
  const rows = await db
    .selectFrom('finds')
    .innerJoin('players', 'players.id', 'finds.playerId')
    .select('players.name')
    .where('puzzleId', '=', puzzleId)
    .where('word', '=', word)
    .orderBy('foundAt')
    .orderBy('playerId')
    .execute();
  return rows.map(({ name }) => name);
}

export async function readHints(db: Db, { puzzleId, playerId }: Entry): Promise<string[]> {
  const row = await db
    .selectFrom('scores')
    .select('hints')
    .where('puzzleId', '=', puzzleId)
    .where('playerId', '=', playerId)
    .executeTakeFirst();
  return splitWords(row?.hints ?? '');
}

export async function writeHints(tx: Db, entry: Entry, words: string[]): Promise<void> {
  const hints = words.join(' ');
  await tx
    .insertInto('scores')
    .values({ ...entry, points: 0, hints })
    .onConflict((conflict) => conflict.columns(['puzzleId', 'playerId']).doUpdateSet({ hints }))
    .execute();
}
