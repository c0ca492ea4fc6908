// Counts of wins. Daily wins are stored in `totals`, and round wins in `roundWins`.
import { sql } from 'kysely';
import { UNPLACED, winnerIdsOf } from '../rules/results.ts';
import type { Db, Tx } from './db/db.ts';
import { gather, given, insertGiven } from './db/sql.ts';
import { isExcludedIn, readExcluded } from './exclusions.ts';

const WINS = { channelId: 'bigint', playerId: 'bigint', wins: 'bigint' } as const;

type Wins = { playerId: number; wins: number };

const winsJson = (channelId: number, counts: Wins[]) => JSON.stringify(counts.map((wins) => ({ ...wins, channelId })));

/** Reads the winners' stored place in each daily or round. It is not 1 if an excluded player scored more. */
async function readWinningPlaces(db: Db, channelId: number, kind: 'daily' | 'round') {
  const excluded = await readExcluded(db, channelId);
  // Reading one row more than there are excluded players always reaches the best player who is not excluded.
  const { rows } = await sql<{ puzzleId: number; top: string }>`
    select id as "puzzleId", (select ${gather(db, '"playerId", points, place')} from (
      select * from results where "puzzleId" = puzzles.id and place > ${UNPLACED} order by place limit ${excluded.size + 1}
    ) as best) as top
    from puzzles where "channelId" = ${channelId} and kind = ${kind}`.execute(db);
  return rows.flatMap(({ puzzleId, top }) => {
    const stored: [playerId: number, points: number, place: number][] = JSON.parse(top);
    const results = stored.map(([playerId, points, place]) => ({ playerId, points, place }));
    const [winnerId] = winnerIdsOf(results, excluded);
    const winner = results.find(({ playerId }) => playerId === winnerId);
    return winner ? { puzzleId, place: winner.place } : [];
  });
}

async function countWins(db: Db, channelId: number, kind: 'daily' | 'round'): Promise<Wins[]> {
  const places = JSON.stringify(await readWinningPlaces(db, channelId, kind));
  const { rows } = await sql<Wins>`
    select "playerId", count(*) as wins from ${given(db, places, { puzzleId: 'bigint', place: 'bigint' })} cross join results
    where results."puzzleId" = given."puzzleId" and results.place = given.place and not ${isExcludedIn(channelId)}
    group by "playerId"`.execute(db);
  return rows;
}

export async function recountDailyWins(tx: Tx, channelId: number): Promise<void> {
  const wins = winsJson(channelId, await countWins(tx, channelId, 'daily'));
  await tx.updateTable('totals').set({ wins: 0 }).where('channelId', '=', channelId).where('wins', '>', 0).execute();
  // With the whole key taken from `given`, SQLite reads the JSON once, and not once for each player.
  await sql`update totals set wins = given.wins from ${given(tx, wins, WINS)}
    where totals."channelId" = given."channelId" and totals."playerId" = given."playerId"`.execute(tx);
}

async function addToRoundWins(tx: Tx, channelId: number, wins: Wins[]): Promise<void> {
  await sql`${insertGiven(tx, 'roundWins', winsJson(channelId, wins), WINS)}
    on conflict ("channelId", "playerId") do update set wins = "roundWins".wins + excluded.wins`.execute(tx);
}

export async function addRoundWins(tx: Tx, channelId: number, winnerIds: number[]): Promise<void> {
  const wins = winnerIds.map((playerId) => ({ playerId, wins: 1 }));
  await addToRoundWins(tx, channelId, wins);
}

export async function recountRoundWins(tx: Tx, channelId: number): Promise<void> {
  await tx.deleteFrom('roundWins').where('channelId', '=', channelId).execute();
  await addToRoundWins(tx, channelId, await countWins(tx, channelId, 'round'));
}

/** Counts every channel's round wins after an import, since exports leave these counts out. */
export async function fillRoundWins(tx: Tx): Promise<void> {
  const channels = await tx.selectFrom('puzzles').select('channelId').distinct().where('kind', '=', 'round').execute();
  for (const { channelId } of channels) await recountRoundWins(tx, channelId);
}

export async function readRoundWins(db: Db, channelId: number, playerId: number): Promise<number> {
  const wins = db.selectFrom('roundWins').select('wins').where('channelId', '=', channelId);
  return (await wins.where('playerId', '=', playerId).executeTakeFirst())?.wins ?? 0;
}
