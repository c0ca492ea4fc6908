import type { Game } from '../sessions/index.ts';
import type { Monitor } from './monitor.ts';
import type { PlatformEvent } from './platform.ts';

type EventDependencies = Pick<Game, 'roster' | 'now'> & { monitor: Monitor };

/** Stores a platform's event about its spaces, channels or people. */
export async function recordEvent(deps: EventDependencies, platform: string, event: PlatformEvent): Promise<void> {
  const { roster, now, monitor } = deps;
  if (event.kind === 'roll-call') {
    for (const change of await roster.unheardChanges(platform, event.isIn)) await recordEvent(deps, platform, change);
    return;
  }
  const spaceKey = { platform, space: event.space };
  if ('organisation' in event && event.organisation) await roster.noteOrganisation(spaceKey, event.organisation);
  switch (event.kind) {
    case 'added':
      return roster.noteArrival(spaceKey);
    case 'removed':
      if (await roster.noteRemoval(spaceKey, event.at ?? now())) monitor.removed(platform, event.space);
      return;
    case 'revoked':
      return recordEvent(deps, platform, { kind: 'removed', space: await roster.installerOf(spaceKey) });
    case 'commands-only':
      return roster.noteCommandsOnly(spaceKey);
    case 'channel-deleted':
      return roster.noteDeletedChannel({ ...spaceKey, channel: event.channel });
    case 'channel-roll-call':
      for (const channel of await roster.channelsOf(spaceKey)) {
        if (await event.isDeleted(channel)) await roster.noteDeletedChannel({ ...spaceKey, channel });
      }
      return;
    case 'channel-id-changed':
      return roster.changeChannelId({ ...spaceKey, channel: event.from }, event.to);
    case 'person-ids-changed':
      return roster.followPersonIds(spaceKey, event.exchange);
    case 'workspaces-listed': {
      const removedSpaces = await roster.noteWorkspaces(spaceKey, event.workspaces, event.revoked);
      for (const space of removedSpaces) monitor.removed(platform, space);
      return;
    }
    case 'named':
      return roster.rename(spaceKey, event.person);
  }
}
