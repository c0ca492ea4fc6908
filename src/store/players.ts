import { sql } from 'kysely';
import type { Channel, Place, SpaceKey } from '../rules/channel.ts';
import type { PuzzleHeading } from '../rules/puzzle.ts';
import type { Db, Tx } from './schema.ts';
import { gather, given, insertGiven, isAmong, prepared } from './sql.ts';

export interface Player {
  id: number;
  /** The platform's id for them. */
  externalId: string;
  name: string | null;
}

/** A channel as a command first meets it. */
export interface Table {
  channel: Channel;
  isRemoved: boolean;
  hasNextBoard: boolean;
  /** The last two, latest first. */
  dailies: PuzzleHeading[];
  /** Those who were asked for and are known. */
  players: Player[];
}

type TableRow = Channel & { removedAt: number | null; nextBoards: number; dailies: string; players: string };

const tables = prepared(
  (db, platform: string, space: string, channel: string, people: string[]) => sql<TableRow>`
    select channels.id, "spaceId", time, zone, days, size, posts, host, paused, idle, "removedAt",
      case when "nextBoard" is null then 0 else 1 end as "nextBoards",
      (select ${gather(db, 'id, number, day, "opensAt", "closesAt", settled')} from (
        select * from puzzles where "channelId" = channels.id and kind = 'daily' order by number desc limit 2
      ) as latest) as dailies,
      (select ${gather(db, 'id, "externalId", name')}
        from players where "spaceId" = spaces.id and ${isAmong(db, 'externalId', people)}) as players
    from spaces join channels on "spaceId" = spaces.id
    where platform = ${platform} and spaces."externalId" = ${space} and channels."externalId" = ${channel}`,
);

/** The one query that every command needs, for any number of people in one channel. */
export async function readTable(db: Db, place: Place, people: string[]): Promise<Table | undefined> {
  const [row] = await tables(db, place.platform, place.space, place.channel, people);
  if (!row) return undefined;
  const { removedAt, nextBoards, dailies, players, ...channel } = row;
  const headings: [number, number, string, number, number, 0 | 1][] = JSON.parse(dailies);
  const known: [number, string, string | null][] = JSON.parse(players);
  return {
    channel,
    isRemoved: removedAt !== null,
    hasNextBoard: nextBoards > 0,
    dailies: headings
      .map(([id, number, day, opensAt, closesAt, settled]) => ({
        id,
        number,
        day,
        opensAt,
        closesAt,
        settled: !!settled,
      }))
      .sort((a, b) => b.number - a.number),
    players: known.map(([id, externalId, name]) => ({ id, externalId, name })),
  };
}

const PERSON = { spaceId: 'bigint', externalId: 'text', name: 'text' } as const;

const playersUpsert = prepared(
  (tx, json: string) => sql<Player>`${insertGiven(tx, 'players', json, PERSON)}
    on conflict ("spaceId", "externalId") do update set name = coalesce(excluded.name, players.name)
    returning id, "externalId", name`,
);

/** Takes names by the platform's id. Someone whose name is not given keeps the one that they had. */
export function upsertPlayers(tx: Tx, spaceId: number, names: Map<string, string | undefined>): Promise<Player[]> {
  // In one order, so that two processes cannot each wait for a row that the other has made.
  const rows = [...names.keys()].sort().map((externalId) => ({ spaceId, externalId, name: names.get(externalId) }));
  return playersUpsert(tx, JSON.stringify(rows));
}

const renaming = prepared(
  (tx, platform: string, space: string, people: string[], json: string) => sql<{ id: number }>`
    update players set name = given.name from ${given(tx, json, { externalId: 'text', name: 'text' })}
    where "spaceId" = (select id from spaces where platform = ${platform} and "externalId" = ${space})
      and ${isAmong(tx, 'players.externalId', people)}
      and players."externalId" = given."externalId" and players.name is distinct from given.name
    returning id`,
);

/** Never creates a player, so a name that arrives late cannot undo `forget`. Returns those whose name is new. */
export async function renamePlayers(tx: Tx, { platform, space }: SpaceKey, names: Map<string, string>) {
  const rows = [...names].map(([externalId, name]) => ({ externalId, name }));
  return (await renaming(tx, platform, space, [...names.keys()], JSON.stringify(rows))).map(({ id }) => id);
}

const keystonePuzzles = prepared((db, playerIds: number[]) =>
  db
    .selectFrom('scores')
    .innerJoin('puzzles', 'puzzles.id', 'scores.puzzleId')
    .innerJoin('finds', (join) =>
      join.onRef('finds.puzzleId', '=', 'scores.puzzleId').onRef('finds.playerId', '=', 'scores.playerId'),
    )
    .where(isAmong(db, 'scores.playerId', playerIds))
    .where('puzzles.settled', '=', 0)
    .whereRef('finds.word', '=', 'puzzles.keystone')
    .select('puzzles.id'),
);

/** The unsettled puzzles whose keystone any of these players has found. */
export const readKeystonePuzzles = async (db: Db, playerIds: number[]): Promise<number[]> =>
  (await keystonePuzzles(db, playerIds)).map(({ id }) => id);
