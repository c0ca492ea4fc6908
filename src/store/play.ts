// One statement loads a puzzle for any number of turns, and one saves what they did.
import { type RawBuilder, sql } from 'kysely';
import type { Entry, PuzzleState } from '../rules/puzzle.ts';
import type { Find } from '../rules/scoring.ts';
import { postChange, postInsertion } from './posts.ts';
import { puzzleFrom } from './puzzles.ts';
import { type Db, type PuzzleTx, type Row, splitWords } from './schema.ts';
import { gather, insertGiven, isAmong, keepRows, prepared, runTogether } from './sql.ts';

export interface Loaded {
  /** It has no entry for a player who no longer exists. */
  state: PuzzleState;
  /** The calls that have already been acted on. */
  repeats: string[];
  /** An earlier daily is not yet in the totals, so neither is it in the entries' streaks. */
  followsUnsettled: boolean;
}

type Lists = Record<'entries' | 'finds' | 'finders' | 'scores' | 'allowed' | 'repeats', string>;

const loading = (lock: (db: Db) => RawBuilder<unknown>) =>
  prepared(
    (db, id: number, playerIds: number[], callIds: string[]) => sql<Row<'puzzles'> & Lists & { unsettled: number }>`
      select puzzles.*,
        (select ${gather(db, 'movers.id, hints, "forgottenHints", streak')}
          from (select id from players where ${isAmong(db, 'id', playerIds)} ${lock(db)}) as movers
          left join scores on scores."puzzleId" = ${id} and scores."playerId" = movers.id
          left join totals on totals."channelId" = puzzles."channelId" and totals."playerId" = movers.id) as entries,
        (select ${gather(db, '"playerId", word, points')}
          from finds where "puzzleId" = ${id} and ${isAmong(db, 'playerId', playerIds)}) as finds,
        (select ${gather(db, 'word, players')}
          from (select word, count(*) as players from finds where "puzzleId" = ${id} group by word) as counts) as finders,
        (select ${gather(db, 'points, players')}
          from (select points, count(*) as players from scores where "puzzleId" = ${id} group by points) as counts) as scores,
        (select ${gather(db, 'word')} from allowed where "channelId" = puzzles."channelId") as allowed,
        (select ${gather(db, '"callId"')} from receipts where ${isAmong(db, 'callId', callIds)}) as repeats,
        (select count(*) from puzzles as earlier
          where "channelId" = puzzles."channelId" and settled = 0 and kind = 'daily' and id < puzzles.id) as unsettled
      from puzzles where id = ${id}`,
  );

const [toLook, toChange] = [loading(() => sql``), loading(keepRows)];

export const loadToLook = (db: Db, id: number, playerIds: number[]): Promise<Loaded | undefined> =>
  toLook(db, id, playerIds, []).then(loadedFrom);

/** Also holds off any `forget` of these players until the commit. */
export const loadToChange = (tx: PuzzleTx, id: number, playerIds: number[], callIds: string[]) =>
  toChange(tx, id, playerIds, callIds).then(loadedFrom);

function loadedFrom([row]: Awaited<ReturnType<typeof toLook>>): Loaded | undefined {
  if (!row) return undefined;
  const movers: [number, string | null, number | null, number | null][] = JSON.parse(row.entries);
  const finds: [number, string, number][] = JSON.parse(row.finds);

  const entries = new Map<number, Entry>();
  for (const [playerId, hints, forgottenHints, streak] of movers) {
    entries.set(playerId, {
      finds: [],
      hints: splitWords(hints ?? ''),
      forgottenHints: forgottenHints ?? 0,
      streak: streak ?? 0,
    });
  }
  for (const [playerId, word, points] of finds) entries.get(playerId)?.finds.push({ word, points });

  return {
    state: {
      puzzle: puzzleFrom(row),
      allowed: JSON.parse(row.allowed).flat(),
      entries,
      finders: new Map(JSON.parse(row.finders)),
      scores: new Map(JSON.parse(row.scores)),
    },
    repeats: JSON.parse(row.repeats).flat(),
    followsUnsettled: row.unsettled > 0,
  };
}

export interface Changes {
  /** Each player once. */
  scores: { playerId: number; points: number; hints: string[] }[];
  finds: (Find & { playerId: number; foundAt: number })[];
  receipts: { callId: string; at: number }[];
  isPostStale: boolean;
  /** When to post that the team has reached its goal. */
  goalPostAt?: number;
}

const ENTRY = { puzzleId: 'bigint', playerId: 'bigint', points: 'bigint' } as const;

const upsertScores = prepared(
  (db, json: string) => sql`
    ${insertGiven(db, 'scores', json, { ...ENTRY, hints: 'text' })}
    on conflict ("puzzleId", "playerId") do update set points = excluded.points, hints = excluded.hints`,
);
const insertFinds = prepared((db, json: string) =>
  insertGiven(db, 'finds', json, { ...ENTRY, word: 'text', foundAt: 'bigint' }),
);
const insertReceipts = prepared(
  (db, json: string) =>
    sql`${insertGiven(db, 'receipts', json, { callId: 'text', at: 'bigint' })} on conflict do nothing`,
);

export function saveChanges(tx: PuzzleTx, puzzleId: number, changes: Changes): Promise<void> {
  const { receipts, isPostStale, goalPostAt } = changes;
  const scores = changes.scores.map((score) => ({ ...score, puzzleId, hints: score.hints.join(' ') }));
  const finds = changes.finds.map((find) => ({ ...find, puzzleId }));
  const writes = [];
  if (scores.length > 0) writes.push(upsertScores.bind(tx, JSON.stringify(scores)));
  if (finds.length > 0) writes.push(insertFinds.bind(tx, JSON.stringify(finds)));
  if (receipts.length > 0) writes.push(insertReceipts.bind(tx, JSON.stringify(receipts)));
  if (isPostStale) writes.push(postChange.bind(tx, [puzzleId]));
  if (goalPostAt !== undefined) writes.push(postInsertion.bind(tx, puzzleId, 'goal', 0, goalPostAt));
  return runTogether(tx, writes);
}
