// People: seating them, naming them and forgetting them.
import { cleanName } from '../input/text.ts';
import type { Place, SpaceKey } from '../rules/channel.ts';
import { upsertChannel } from '../store/channels.ts';
import { deletePerson, readUnsettledEntries, restoreHints } from '../store/forgotten.ts';
import {
  type Player,
  readKeystonePuzzles,
  readTable,
  renamePlayers,
  type Table,
  upsertPlayers,
} from '../store/players.ts';
import { markPostsStale } from '../store/posts.ts';
import type { Tx } from '../store/schema.ts';
import { upsertSpace } from '../store/spaces.ts';
import { type Person, type Seat, type Visit, writeOnce } from './calls.ts';
import type { Parts } from './parts.ts';
import { createQueue } from './queue.ts';
import { settleDue } from './settling.ts';
import { arrive } from './spaces.ts';

export function createSeats(parts: Parts) {
  const { db } = parts;

  /** Writes only when something is new: the space, the channel, a person or a name. */
  const seatAll = createQueue(async (place: Place, visits: Visit[]) => {
    const names = new Map(visits.map(({ person }) => [person.id, cleanName(person.name)]));
    const known = await readTable(db.read, place, [...names.keys()]);
    for (const { externalId, name } of known?.players ?? []) {
      if ((names.get(externalId) ?? name) === name) names.delete(externalId);
    }
    const isUpToDate = known && !known.isRemoved && names.size === 0;
    const table = isUpToDate ? known : await db.write((tx) => enrol(tx, place, known, names));
    const players = new Map(table.players.map((player) => [player.externalId, player]));
    return new Map(visits.map((visit) => [visit, seatOf(visit, table, players.get(visit.person.id))]));
  });

  /** A live post names the keystone's finders, and may have been edited before a name was known. */
  const renameAll = createQueue(async (space: SpaceKey, people: Required<Person>[]) => {
    await db.write(async (tx) => {
      const renamed = await renamePlayers(tx, space, new Map(people.map(({ id, name }) => [id, name])));
      if (renamed.length > 0) await markPostsStale(tx, await readKeystonePuzzles(tx, renamed));
    });
    return new Map(people.map((person) => [person, undefined]));
  });

  return {
    seat: (visit: Visit): Promise<Seat> => seatAll(visit.place, visit),

    async rename(space: SpaceKey, person: Person): Promise<void> {
      const name = cleanName(person.name);
      if (name) await renameAll(space, { id: person.id, name });
    },

    async forget(seat: Seat): Promise<void> {
      const [{ platform }, { id }] = [seat.place, seat.person];
      // A puzzle that has closed is settled with them in it, or their going would promote somebody.
      for (const { channelId } of await readUnsettledEntries(db.read, platform, id)) await settleDue(parts, channelId);
      await writeOnce(parts, seat, async (tx) => markPostsStale(tx, await deletePerson(tx, platform, id)));
    },
  };
}

/** Stores the people in `names`, and first their channel if that is new. */
async function enrol(tx: Tx, place: Place, known: Table | undefined, names: Map<string, string | undefined>) {
  const table = known && !known.isRemoved ? known : await layTable(tx, place);
  const { spaceId } = table.channel;
  const enrolled = await upsertPlayers(tx, spaceId, names);
  await restoreHints(tx, spaceId, enrolled);
  const others = known?.players ?? [];
  return { ...table, players: [...others, ...enrolled] };
}

async function layTable(tx: Tx, place: Place): Promise<Table> {
  const { id: spaceId, removedAt } = await upsertSpace(tx, place);
  // A command proves that the bot is there, whatever was heard about its removal.
  if (removedAt !== null) await arrive(tx, place);
  await upsertChannel(tx, spaceId, place.channel);
  const table = await readTable(tx, place, []);
  if (!table) throw new Error('A channel that was just stored is missing');
  return table;
}

function seatOf(visit: Visit, { channel, hasNextBoard, dailies }: Table, player: Player | undefined): Seat {
  if (!player) throw new Error('A player who was just stored is missing');
  return { ...visit, playerId: player.id, name: player.name, channel, hasNextBoard, dailies };
}
