// Triggers copy each find and receipt as it is committed. The game deletes old receipts and replaced practices, and
// the copies still show which call stored which find.
import { sql } from 'kysely';
import type { Kind } from '../src/rules/kinds.ts';
import { openDatabase } from '../src/store/db/database.ts';
import type { Db } from '../src/store/db/db.ts';
import type { Storage } from './database.ts';

export interface StoredFind {
  puzzleId: number;
  kind: Kind;
  /** Its rows, joined by spaces. */
  board: string;
  person: string;
  word: string;
  points: number;
  /** By the machine's own clock, or 0 for a find that came with a restore. */
  storedAt: number;
  /** The calls that were received at its time, and left a receipt in its commit. */
  callIds: string[];
  /** Null if the find is no longer there. */
  pointsNow: number | null;
  /** It was on a practice, and its player has begun another. */
  wasReplaced: boolean;
}

const FIND = '"puzzleId", "playerId", word, points, "foundAt"';

const copyReceipt = (commit: string) => `insert into journal_receipts values (new."callId", new.at, ${commit})`;
const copyFind = (commit: string, now: string) => `
  insert into journal_finds select ${FIND.replace(/\S+/g, 'new.$&')}, kind, rows, ${now}, ${commit}
  from puzzles where id = new."puzzleId"`;

/** SQLite does not number its commits, so there a find is matched with its receipt by time alone. */
const sqliteTrigger = (table: string, copy: string) => [
  `create trigger if not exists journal_${table}_copy after insert on ${table} begin ${copy}; end`,
];
const postgresTrigger = (table: string, copy: string) => [
  `create or replace function journal_${table}_copy() returns trigger language plpgsql as $$ begin ${copy}; return null; end $$`,
  `create or replace trigger journal after insert on ${table} for each row execute function journal_${table}_copy()`,
];

const TRIGGERS = {
  sqlite: [
    ...sqliteTrigger('receipts', copyReceipt('0')),
    ...sqliteTrigger('finds', copyFind('0', `floor(1000 * unixepoch('subsec'))`)),
  ],
  postgres: [
    ...postgresTrigger('receipts', copyReceipt('txid_current()')),
    ...postgresTrigger('finds', copyFind('txid_current()', 'floor(1000 * extract(epoch from clock_timestamp()))')),
  ],
};

/** Starts a new journal, with the finds that are stored already. */
export async function startJournal({ url, dialect }: Storage): Promise<void> {
  const statements = [
    'create table if not exists journal_receipts ("callId" text, at bigint, "commit" bigint)',
    `create table if not exists journal_finds ("puzzleId" bigint, "playerId" bigint, word text, points bigint,
      "foundAt" bigint, kind text, board text, "storedAt" bigint, "commit" bigint)`,
    'delete from journal_receipts',
    'delete from journal_finds',
    `insert into journal_finds select ${FIND}, kind, rows, 0, 0 from finds join puzzles on id = "puzzleId"`,
    ...TRIGGERS[dialect],
  ];
  const db = await openDatabase(url, { patient: true });
  for (const statement of statements) await sql.raw(statement).execute(db.read);
  await db.close();
}

/** Every find that was committed since the journal started, or was there before. */
export async function readJournal(db: Db): Promise<StoredFind[]> {
  const { rows } = await sql<Omit<StoredFind, 'callIds'> & { calls: string | null }>`
    select copy."puzzleId", copy.kind, board, players."externalId" as person, word, copy.points, "storedAt", calls,
      finds.points as "pointsNow",
      copy.kind = 'practice' and coalesce(practice.id > copy."puzzleId", false) as "wasReplaced"
    from journal_finds copy
    left join finds using ("puzzleId", "playerId", word)
    join players on players.id = copy."playerId"
    left join puzzles practice on practice."ownerId" = players.id
    left join (
      select "commit", at, string_agg("callId", ',') as calls from journal_receipts group by "commit", at
    ) receipts on receipts."commit" = copy."commit" and receipts.at = copy."foundAt"
  `.execute(db);
  return rows.map(({ calls, ...find }) => ({
    ...find,
    // The page's id for a call comes last in its receipt.
    callIds: calls?.split(',').map((id) => id.replace(/^.* /, '')) ?? [],
  }));
}
