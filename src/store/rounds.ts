import { type RawBuilder, sql } from 'kysely';
import { LIMITS } from '../rules/limits.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import type { CallOff } from '../rules/rounds.ts';
import { lockPuzzle, ofKind, puzzleFrom } from './puzzles.ts';
import type { Db, Tx } from './schema.ts';

/** As many as the hourly limit needs, latest first. */
export async function readLatestRounds(db: Db, channelId: number): Promise<(Puzzle & { wasCalledOff: boolean })[]> {
  const rows = await ofKind(db, channelId, 'round')
    .selectAll()
    .select(sql`(select refusal from posts where "puzzleId" = puzzles.id and posts.kind = 'round')`.as('refusal'))
    .orderBy('number', 'desc')
    .limit(LIMITS.rounds.most + 1)
    .execute();
  return rows.map((row) => ({ ...puzzleFrom(row), wasCalledOff: row.refusal !== null }));
}

/**
 * Ends a round whose post is in one of `states`, and voids any claim on that. Says whether it did.
 * The round is kept until the next takes its number, so that whoever is waiting for it can be told why.
 */
export async function callOff(tx: Tx, puzzleId: number, refusal: CallOff, states: ('pending' | 'sending')[]) {
  await lockPuzzle(tx, puzzleId);
  const { numUpdatedRows } = await tx
    .updateTable('posts')
    .set((eb) => ({ state: 'ended', changes: 0, refusal, claim: eb('claim', '+', 1) }))
    .where('puzzleId', '=', puzzleId)
    .where('kind', '=', 'round')
    .where('state', 'in', states)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  await sql`update puzzles set settled = 1, "closesAt" = "opensAt" where id = ${puzzleId}`.execute(tx);
  return true;
}

async function addWins(tx: Tx, ofRounds: RawBuilder<boolean>): Promise<void> {
  await sql`insert into "roundWins" ("channelId", "playerId", wins)
    select "channelId", "playerId", count(*) from results join puzzles on puzzles.id = "puzzleId"
    where place = 1 and ${ofRounds} group by 1, 2
    on conflict ("channelId", "playerId") do update set wins = "roundWins".wins + excluded.wins`.execute(tx);
}

/** From one round's stored results. */
export const addRoundWins = (tx: Tx, puzzleId: number): Promise<void> => addWins(tx, sql`puzzles.id = ${puzzleId}`);

/** For an import, since exports leave these counts out. */
export const fillRoundWins = (tx: Tx): Promise<void> => addWins(tx, sql`kind = 'round'`);

export async function readRoundWins(db: Db, channelId: number, playerId: number): Promise<number> {
  const wins = db.selectFrom('roundWins').select('wins').where('channelId', '=', channelId);
  return (await wins.where('playerId', '=', playerId).executeTakeFirst())?.wins ?? 0;
}
