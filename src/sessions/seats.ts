// People: seating them, naming them and forgetting them.
import { cleanName } from '../input/text.ts';
import type { Place, SpaceKey } from '../rules/channel.ts';
import { insertChannel } from '../store/channels.ts';
import { deletePerson, readUnsettledEntries, restoreHints } from '../store/forgotten.ts';
import { readKeystonePuzzles, readSeats, renamePlayers, type StoredSeat, upsertPlayers } from '../store/players.ts';
import { markPostsStale } from '../store/posts.ts';
import type { Db, Tx } from '../store/schema.ts';
import { upsertSpace } from '../store/spaces.ts';
import { type Person, type Seat, type Visit, writeOnce } from './calls.ts';
import type { Parts } from './parts.ts';
import { createQueue, shareTrips } from './queue.ts';
import { settleDue } from './settling.ts';
import { arrive } from './spaces.ts';

export function createSeats(parts: Parts) {
  const { db } = parts;

  const lookUp = shareTrips((visits: Visit[]) => readSeatsOf(db.read, visits));

  const enqueue = createQueue(async (place: Place, visits: Visit[]) => {
    const stored = await lookUp(visits);
    const strangers = visits.filter((visit) => !isUpToDate(stored.get(visit), visit.person));
    if (strangers.length === 0) return stored;
    const known = strangers.map((visit) => stored.get(visit)).find(Boolean);
    return db.write(async (tx) => {
      await enrol(tx, place, known, strangers);
      return readSeatsOf(tx, visits);
    });
  });

  /** Writes only when something is new: the space, the channel, the person or their name. */
  async function seat(visit: Visit): Promise<Seat> {
    const stored = await enqueue(visit.place, visit);
    if (!stored?.playerId) {
      // They were forgotten while others were being enrolled.
      visit.signal.throwIfAborted();
      return seat(visit);
    }
    const { callId, place, person, at, signal } = visit;
    const { playerId, name, channel, hasNextBoard, dailies } = stored;
    return { callId, place, person, at, signal, playerId, name, channel, hasNextBoard, dailies };
  }

  /** A live post names the keystone's finders, and may have been edited before a name was known. */
  const renameAll = createQueue(async (space: SpaceKey, people: Required<Person>[]) => {
    await db.write(async (tx) => {
      const renamed = await renamePlayers(tx, space, new Map(people.map(({ id, name }) => [id, name])));
      if (renamed.length > 0) await markPostsStale(tx, await readKeystonePuzzles(tx, renamed));
    });
    return new Map(people.map((person) => [person, undefined]));
  });

  return {
    seat,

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

async function readSeatsOf(db: Db, visits: Visit[]): Promise<Map<Visit, StoredSeat | undefined>> {
  const keys = visits.map(({ place, person }) => ({ ...place, person: person.id }));
  const seats = await readSeats(db, keys);
  return new Map(visits.map((visit, nth) => [visit, seats[nth]]));
}

function isUpToDate(stored: StoredSeat | undefined, person: Person): boolean {
  if (!stored?.playerId || stored.isRemoved) return false;
  return (cleanName(person.name) ?? stored.name) === stored.name;
}

/** Stores some people, and first their channel, unless it is `known` to be in use. */
async function enrol(tx: Tx, place: Place, known: StoredSeat | undefined, visits: Visit[]): Promise<void> {
  const spaceId = known && !known.isRemoved ? known.channel.spaceId : await storePlace(tx, place);
  const names = new Map(visits.map(({ person }) => [person.id, cleanName(person.name)]));
  await restoreHints(tx, spaceId, await upsertPlayers(tx, spaceId, names));
}

/** Returns the id of its space. */
async function storePlace(tx: Tx, place: Place): Promise<number> {
  const { id, removedAt } = await upsertSpace(tx, place);
  // A command proves that the bot is there, whatever was heard about its removal.
  if (removedAt !== null) await arrive(tx, place);
  await insertChannel(tx, id, place.channel);
  return id;
}
