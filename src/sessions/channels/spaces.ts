// The bot's coming and going in servers and workspaces.
import type { SpaceKey } from '../../rules/channel.ts';
import { DAY_MS } from '../../rules/retention.ts';
import { lockFamily, readFamily, readInstaller } from '../../store/organisations/organisations.ts';
import { dropInstallation, readSpace, readSpaces, upsertSpace } from '../../store/spaces.ts';
import type { Core } from '../dependencies.ts';
import { arrive, followAccess, isCoveredByOrganisation, leave, readServed } from './access.ts';

export interface SpaceChange {
  kind: 'added' | 'removed';
  space: string;
}

export function createSpaces(core: Core) {
  const { db, now } = core;
  return {
    noteArrival: (key: SpaceKey): Promise<void> =>
      db.write(async (tx) => {
        await lockFamily(tx, key);
        const { organisation } = await upsertSpace(tx, key, { commandsOnly: 0 });
        await arrive(tx, key);
        if (organisation) await followAccess(core, tx, key, await readServed(tx, key, key.space), now());
      }),

    async noteCommandsOnly(space: SpaceKey): Promise<void> {
      const stored = await readSpace(db.read, space);
      const isNoted = stored?.commandsOnly && Math.abs(now() - (stored.calledAt ?? 0)) < DAY_MS;
      if (!isNoted) await db.write((tx) => upsertSpace(tx, space, { commandsOnly: 1, calledAt: now() }));
    },

    installerOf: async (key: SpaceKey): Promise<string> => (await readInstaller(db.read, key))?.space ?? key.space,

    noteRemoval: (key: SpaceKey, at: number): Promise<boolean> =>
      db.write(async (tx) => {
        if (!(await readSpace(tx, key))?.organisation) return leave(core, tx, key, at);
        await lockFamily(tx, key);
        if (await isCoveredByOrganisation(tx, key)) {
          await upsertSpace(tx, key, { installation: null });
          return false;
        }
        if (!(await dropInstallation(tx, key, at))) return false;
        await followAccess(core, tx, key, await readServed(tx, key), at);
        return true;
      }),

    async noteUninstall(platform: string): Promise<void> {
      const spaces = await readSpaces(db.read, platform);
      const owners = new Set(spaces.map(({ organisation, externalId }) => organisation ?? externalId));
      // A refused token does not say whose it was, so nothing is removed unless it can only have been this workspace's.
      if (owners.size > 1 || spaces.some(({ installedAt }) => installedAt !== null)) return;
      for (const { externalId: space } of spaces) await db.write((tx) => leave(core, tx, { platform, space }, now()));
    },

    noteWorkspaces: (key: SpaceKey, workspaces: string[], revoked: string[] = []): Promise<string[]> =>
      db.write(async (tx) => {
        await lockFamily(tx, key);
        await upsertSpace(tx, key, { organisation: key.space });
        // A new install for the organisation reaches no workspace yet, and those that have tokens of their own keep them.
        const installed = (await readFamily(tx, key)).filter(
          ({ space, installation }) => installation !== null && space !== key.space,
        );
        const served = [...workspaces, ...installed.map(({ space }) => space)].filter(
          (space) => !revoked.includes(space),
        );
        return followAccess(core, tx, key, served, now());
      }),

    async unheardChanges(platform: string, isIn: (space: string) => boolean | undefined): Promise<SpaceChange[]> {
      const changes: SpaceChange[] = [];
      for (const { externalId: space, removedAt, commandsOnly } of await readSpaces(db.read, platform)) {
        const wasIn = removedAt === null && !commandsOnly;
        if (wasIn && isIn(space) === false) changes.push({ kind: 'removed', space });
        if (!wasIn && isIn(space) === true) changes.push({ kind: 'added', space });
      }
      return changes;
    },
  };
}
