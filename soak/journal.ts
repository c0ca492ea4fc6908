// Triggers copy each find and receipt as it is committed. The game deletes old receipts and replaced practices, and
// the copies still show which call stored which find.
import { sql } from 'kysely';
import type { Kind } from '../src/rules/puzzle.ts';
import type { Db } from '../src/store/db.ts';

export interface StoredFind {
  puzzleId: number;
  kind: Kind;
  /** Its rows, joined by spaces. */
  board: string;
  person: string;
  word: string;
  points: number;
  /** By the machine's own clock. */
  storedAt: number;
  /** The calls that were received at its time, and left a receipt in its commit. */
  callIds: string[];
  /** Null if the find is no longer there. */
  pointsNow: number | null;
  /** It was on a practice, and its player has begun another. */
  wasReplaced: boolean;
}

export async function startJournal(db: Db): Promise<void> {
  await sql`
    create schema journal;
    create table journal.receipts ("callId" text, at bigint, commit bigint default txid_current());
    create table journal.finds (
      like finds, kind text, board text, "storedAt" bigint, commit bigint default txid_current()
    );

    create function journal.copy_receipt() returns trigger language plpgsql as $$ begin
      insert into journal.receipts values (new."callId", new.at);
      return null;
    end $$;
    create function journal.copy_find() returns trigger language plpgsql as $$ begin
      insert into journal.finds
        select new.*, kind, rows, floor(1000 * extract(epoch from clock_timestamp()))
        from puzzles where id = new."puzzleId";
      return null;
    end $$;

    create trigger journal after insert on receipts for each row execute function journal.copy_receipt();
    create trigger journal after insert on finds for each row execute function journal.copy_find();
  `.execute(db);
}

/** Every find that was ever committed. */
export async function readJournal(db: Db): Promise<StoredFind[]> {
  const { rows } = await sql<StoredFind>`
    select copy."puzzleId", copy.kind, board, players."externalId" as person, word, copy.points, "storedAt",
      coalesce(calls.ids, '{}') as "callIds",
      finds.points as "pointsNow",
      copy.kind = 'practice' and coalesce(practice.id > copy."puzzleId", false) as "wasReplaced"
    from journal.finds copy
    left join finds using ("puzzleId", "playerId", word)
    join players on players.id = copy."playerId"
    left join puzzles practice on practice."ownerId" = players.id
    left join (
      -- The page's id for a call comes last in its receipt.
      select commit, at, array_agg(regexp_replace("callId", '^.* ', '')) as ids from journal.receipts group by commit, at
    ) calls on calls.commit = copy.commit and calls.at = copy."foundAt"
  `.execute(db);
  return rows;
}
