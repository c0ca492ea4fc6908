// A channel that an organisation's workspaces share has one game, which stays in the space where it was begun.
import { LRUCache } from 'lru-cache';
import type { ChannelKey, SpaceKey } from '../../rules/channel.ts';
import { insertChannels } from '../../store/channels.ts';
import {
  findFamilyChannels,
  type GameInSpace,
  insertSetAside,
  lockFamily,
  readGamesIn,
} from '../../store/organisations/organisations.ts';
import { readSpace, upsertSpace } from '../../store/spaces.ts';
import type { Core } from '../dependencies.ts';
import { arrive, followAccess, isCoveredByOrganisation, readServed } from './access.ts';
import { keepOneGame } from './merging-games.ts';

export interface Membership {
  organisation: string;
  /** The workspace that a command was typed in, which is known to be in the organisation. */
  workspace?: string;
  /** For a call that names no workspace: the caller's own, which may be in another organisation. */
  callersWorkspace?: string;
  /** Asks the platform. Other organisations can be in the channel too, and have games of their own. */
  organisationOf(space: string): Promise<string | undefined>;
}

const HOME_KEPT_MS = 60_000;

export function createOrganisations(core: Core) {
  const { db, now } = core;
  const homes = new LRUCache<string, Promise<string>>({ max: 5000, ttl: HOME_KEPT_MS });
  const notedWorkspaces = new LRUCache<string, Promise<void>>({ max: 5000, ttl: HOME_KEPT_MS });

  async function noteOrganisation(space: SpaceKey, organisation: string): Promise<void> {
    if ((await readSpace(db.read, space))?.organisation === organisation) return;
    await db.write(async (tx) => {
      await upsertSpace(tx, space, { organisation });
      // Its own token's end may have been taken for a removal.
      if (await isCoveredByOrganisation(tx, space)) await arrive(tx, space);
    });
  }

  async function gamesOf(channelKey: ChannelKey, membership: Membership): Promise<GameInSpace[]> {
    const { organisation, workspace = channelKey.space, organisationOf } = membership;
    const { platform } = channelKey;
    for (const space of new Set([channelKey.space, workspace, organisation])) {
      await noteOrganisation({ platform, space }, organisation);
    }
    const games = await readGamesIn(db.read, platform, channelKey.channel);
    for (const game of games.filter((game) => game.organisation === null)) {
      game.organisation = (await organisationOf(game.space)) ?? null;
      if (game.organisation) await noteOrganisation({ platform, space: game.space }, game.organisation);
    }
    return games.filter((game) => game.organisation === organisation);
  }

  async function findHome(channelKey: ChannelKey, membership: Membership): Promise<string> {
    const games = await gamesOf(channelKey, membership);
    const live = games.filter(({ setAside }) => !setAside);
    if (games.length === 0 || live.length === 1) return live[0]?.space ?? channelKey.space;
    return (
      (await db.write((tx) => keepOneGame(core, tx, channelKey.platform, live.length > 0 ? live : games))) ??
      channelKey.space
    );
  }

  /** Records who else plays a game, so that the game outlives one workspace's removal of the app. */
  async function noteWorkspace(home: ChannelKey, workspace: string, membership: Membership): Promise<void> {
    const { organisation, callersWorkspace, organisationOf } = membership;
    if (workspace === home.space || workspace === organisation) return;
    if ((await findFamilyChannels(db.read, home, [home.channel])).some(({ space }) => space === workspace)) return;
    if (workspace === callersWorkspace && (await organisationOf(workspace)) !== organisation) return;

    const key = { platform: home.platform, space: workspace };
    await noteOrganisation(key, organisation);
    await db.write(async (tx) => {
      await lockFamily(tx, key);
      // The game's own row is stored too, or the next search for a home would find only the row that is set aside.
      await insertChannels(tx, (await upsertSpace(tx, home)).id, [home.channel]);
      await insertSetAside(tx, (await upsertSpace(tx, key)).id, home.channel);
      // The game may have been given up for want of this record. Which workspaces an organisation's install
      // reaches is not stored, so there the next daily check brings it back.
      const served = await readServed(tx, key);
      if (served.includes(workspace) && !served.includes(organisation))
        await followAccess(core, tx, key, served, now());
    });
  }

  return {
    noteOrganisation,

    async homeOf(channelKey: ChannelKey, membership: Membership): Promise<ChannelKey> {
      const key = `${channelKey.platform} ${membership.organisation} ${channelKey.channel}`;
      // Callers share one search, so that two workspaces' first commands cannot begin a game each.
      const home = { ...channelKey, space: await shared(homes, key, () => findHome(channelKey, membership)) };
      const workspace = membership.workspace ?? membership.callersWorkspace ?? channelKey.space;
      await shared(notedWorkspaces, `${key} ${workspace}`, () => noteWorkspace(home, workspace, membership));
      return home;
    },
  };
}

/** Does `work` once for all who ask under one key, and again only if it failed or the cache has dropped it. */
async function shared<T>(cache: LRUCache<string, Promise<T>>, key: string, work: () => Promise<T>): Promise<T> {
  const result = cache.get(key) ?? work();
  if (!cache.has(key)) cache.set(key, result);
  try {
    return await result;
  } catch (error) {
    cache.delete(key);
    throw error;
  }
}
