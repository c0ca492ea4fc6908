// A channel that an organisation's workspaces share has one game, which stays in the space where it was begun.
import { LRUCache } from 'lru-cache';
import { isPosting, type Place, type SpaceKey } from '../rules/channel.ts';
import { lockChannel } from '../store/channels.ts';
import type { Tx } from '../store/db.ts';
import { countFinds, type GameInSpace, readGamesIn } from '../store/organisations.ts';
import { readOpenDaily } from '../store/puzzles.ts';
import { readSpace, upsertSpace } from '../store/spaces.ts';
import type { Parts } from './parts.ts';
import { queueDailyPost, reschedule } from './posts.ts';
import { arrive, isCoveredByOrganisation } from './spaces.ts';

export interface Membership {
  organisation: string;
  /** One that is known to be in it, beside the place's own space. */
  workspace?: string;
  /** Asks the platform. Other organisations can be in the channel too, and have games of their own. */
  organisationOf(space: string): Promise<string | undefined>;
}

const HOME_KEPT_MS = 60_000;

export function createOrganisations({ db, now }: Parts) {
  const homes = new LRUCache<string, Promise<string>>({ max: 5000, ttl: HOME_KEPT_MS });

  async function noteOrganisation(space: SpaceKey, organisation: string): Promise<void> {
    if ((await readSpace(db.read, space))?.organisation === organisation) return;
    await db.write(async (tx) => {
      await upsertSpace(tx, space, { organisation });
      // Its own token's end may have been taken for a removal.
      if (await isCoveredByOrganisation(tx, space)) await arrive(tx, space);
    });
  }

  async function gamesOf(place: Place, membership: Membership): Promise<GameInSpace[]> {
    const { organisation, workspace = place.space, organisationOf } = membership;
    const { platform } = place;
    for (const space of new Set([place.space, workspace, organisation])) {
      await noteOrganisation({ platform, space }, organisation);
    }
    const games = await readGamesIn(db.read, platform, place.channel);
    for (const game of games.filter((game) => game.organisation === null)) {
      game.organisation = (await organisationOf(game.space)) ?? null;
      if (game.organisation) await noteOrganisation({ platform, space: game.space }, game.organisation);
    }
    return games.filter((game) => game.organisation === organisation);
  }

  async function findHome(place: Place, membership: Membership): Promise<string> {
    const games = await gamesOf(place, membership);
    const live = games.filter(({ setAside }) => !setAside);
    if (games.length === 0 || live.length === 1) return live[0]?.space ?? place.space;
    return (await db.write((tx) => keepOne(tx, live.length > 0 ? live : games, now()))) ?? place.space;
  }

  return {
    noteOrganisation,

    async homeOf(place: Place, membership: Membership): Promise<Place> {
      const key = `${place.platform} ${membership.organisation} ${place.channel}`;
      // Callers share one search, so that two workspaces' first commands cannot begin a game each.
      const home = homes.get(key) ?? findHome(place, membership);
      if (!homes.has(key)) homes.set(key, home);
      try {
        return { ...place, space: await home };
      } catch (error) {
        homes.delete(key);
        throw error;
      }
    },
  };
}

/** The game with most finds goes on, with another's settings if it has none. The others stay stored, and post no more. */
async function keepOne(tx: Tx, games: GameInSpace[], now: number): Promise<string | undefined> {
  const counted = [];
  for (const { id, space } of games) {
    counted.push({ space, channel: await lockChannel(tx, id), finds: await countFinds(tx, id) });
  }
  const [kept, ...others] = counted.sort((a, b) => b.finds - a.finds);
  if (!kept) return undefined;
  const setUp = counted.find(({ channel }) => channel.posts) ?? kept;
  const { time, zone, days, size, posts, rounds, ping, host } = setUp.channel;
  const channel = await reschedule(tx, kept.channel, {
    time,
    zone,
    days,
    size,
    posts,
    rounds,
    ping,
    host,
    setAside: 0,
  });
  const today = await readOpenDaily(tx, channel.id, now);
  if (today && isPosting(channel) && !isPosting(kept.channel)) await queueDailyPost(tx, today);
  for (const { channel: other } of others) await reschedule(tx, other, { posts: other.posts && 'off', setAside: 1 });
  return kept.space;
}
