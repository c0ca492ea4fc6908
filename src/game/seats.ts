import { type Channel, type Place, readSeat, readSetUpChannels, upsertChannel } from '../store/channels.ts';
import { deletePerson, renamePlayer, upsertPlayer } from '../store/players.ts';
import { markPostStale } from '../store/posts.ts';
import { readLatestPuzzle } from '../store/puzzles.ts';
import { type SpaceKey, upsertSpace } from '../store/spaces.ts';
import type { Game } from './game.ts';
import { cleanName } from './reading.ts';
import { arrive } from './removal.ts';

export interface Person {
  id: string;
  /** Absent where the platform does not send it with a command. */
  name?: string;
}

/** One person in one channel. */
export interface Seat {
  channel: Channel;
  playerId: number;
  name: string | null;
}

/** Writes only when something is new: the space, the channel, the person or their name. */
export async function takeSeat(game: Game, place: Place, person: Person): Promise<Seat> {
  const name = cleanName(person.name ?? '');
  const known = await readSeat(game.db.read, place, person.id);
  if (known && known.removedAt === null && (!name || name === known.name)) {
    return { channel: known, playerId: known.playerId, name: known.name };
  }
  return game.db.write(async (tx) => {
    const { id: spaceId, removedAt } = await upsertSpace(tx, place);
    // A command proves that the bot is there, whatever was heard about its removal.
    if (removedAt !== null) await arrive(tx, place);
    const channel = await upsertChannel(tx, spaceId, place.channel);
    const player = await upsertPlayer(tx, spaceId, person.id, name);
    return { channel, playerId: player.id, name: player.name };
  });
}

/** A live post names the keystone's finders, and may have been edited before the name was known. */
export async function rename(game: Game, space: SpaceKey, person: Person): Promise<void> {
  const name = cleanName(person.name ?? '');
  if (!name) return;
  await game.db.write(async (tx) => {
    for (const puzzleId of await renamePlayer(tx, space, person.id, name)) await markPostStale(tx, puzzleId);
  });
}

/** Deletes a person everywhere on a platform, and has their name taken off live posts. */
export const forget = (game: Game, platform: string, personId: string): Promise<void> =>
  game.db.write(async (tx) => {
    for (const puzzleId of await deletePerson(tx, platform, personId)) await markPostStale(tx, puzzleId);
  });

/** Where the game is played, if this channel has never had a puzzle and others have been set up. */
export async function homesOfGame({ db }: Game, channel: Channel): Promise<string[]> {
  if (channel.posts !== null || (await readLatestPuzzle(db.read, channel.id))) return [];
  return readSetUpChannels(db.read, channel.spaceId, 3);
}
