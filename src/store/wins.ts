// First places, counted: the dailies' in `totals`, and the rounds' in `roundWins`.
import { sql } from 'kysely';
import { winnerIdsOf } from '../rules/results.ts';
import type { Db, Tx } from './db.ts';
import { readExcluded } from './exclusions.ts';
import { gather, given, insertGiven } from './sql.ts';

const WINS = { channelId: 'bigint', playerId: 'bigint', wins: 'bigint' } as const;

/** Takes a player's id once for each win. */
function tally(channelId: number, winnerIds: number[]): string {
  const wins = new Map<number, number>();
  for (const id of winnerIds) wins.set(id, (wins.get(id) ?? 0) + 1);
  return JSON.stringify([...wins].map(([playerId, wins]) => ({ channelId, playerId, wins })));
}

/** The winners of every one of a channel's dailies or rounds, from their results. */
async function readWinnerIds(db: Db, channelId: number, kind: 'daily' | 'round'): Promise<number[]> {
  const excluded = await readExcluded(db, channelId);
  // Nobody from further down could come first, even if every excluded player beat them.
  const { rows } = await sql<{ top: string }>`
    select (select ${gather(db, '"playerId", points, place')} from results
      where "puzzleId" = puzzles.id and place <= ${excluded.size + 1}) as top
    from puzzles where "channelId" = ${channelId} and kind = ${kind}`.execute(db);
  return rows.flatMap(({ top }) => {
    const results: [playerId: number, points: number, place: number][] = JSON.parse(top);
    return winnerIdsOf(
      results.map(([playerId, points, place]) => ({ playerId, points, place })),
      excluded,
    );
  });
}

export async function recountDailyWins(tx: Tx, channelId: number): Promise<void> {
  const wins = tally(channelId, await readWinnerIds(tx, channelId, 'daily'));
  await tx.updateTable('totals').set({ wins: 0 }).where('channelId', '=', channelId).where('wins', '>', 0).execute();
  await sql`update totals set wins = given.wins from ${given(tx, wins, WINS)}
    where totals."channelId" = ${channelId} and totals."playerId" = given."playerId"`.execute(tx);
}

export async function addRoundWins(tx: Tx, channelId: number, winnerIds: number[]): Promise<void> {
  await sql`${insertGiven(tx, 'roundWins', tally(channelId, winnerIds), WINS)}
    on conflict ("channelId", "playerId") do update set wins = "roundWins".wins + excluded.wins`.execute(tx);
}

export async function recountRoundWins(tx: Tx, channelId: number): Promise<void> {
  await tx.deleteFrom('roundWins').where('channelId', '=', channelId).execute();
  await addRoundWins(tx, channelId, await readWinnerIds(tx, channelId, 'round'));
}

/** For an import, since exports leave these counts out. */
export async function fillRoundWins(tx: Tx): Promise<void> {
  const channels = await tx.selectFrom('puzzles').select('channelId').distinct().where('kind', '=', 'round').execute();
  for (const { channelId } of channels) await recountRoundWins(tx, channelId);
}

export async function readRoundWins(db: Db, channelId: number, playerId: number): Promise<number> {
  const wins = db.selectFrom('roundWins').select('wins').where('channelId', '=', channelId);
  return (await wins.where('playerId', '=', playerId).executeTakeFirst())?.wins ?? 0;
}
