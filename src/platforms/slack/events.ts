// News of installs and ids: as Slack sends it, and as a daily check finds whatever was missed.
import type { App, Context } from '@slack/bolt';
import type { WebClient } from '@slack/web-api';
import type { Listener } from '../../chat/platform.ts';
import type { ClientFor } from './api.ts';
import { isRevoked } from './refusals.ts';
import { refuseRotatingToken } from './setup.ts';
import { installationOf } from './sites.ts';
import type { UserIds } from './user-ids.ts';

export function listenForEvents(app: App, clientFor: ClientFor, listener: Listener, userIds: UserIds): void {
  // These two come in either order, and can come after a reinstall, so they carry their time.
  const removed = (context: Context, seconds: number) =>
    listener.event({ kind: 'removed', ...installationOf(context), at: seconds * 1000 });
  app.event('app_uninstalled', ({ context, body }) => removed(context, body.event_time));
  app.event('tokens_revoked', async ({ context, body, event }) => {
    if (event.tokens.bot?.length) await removed(context, body.event_time);
  });

  /** The event names only the workspaces that changed, and a shared game's fate depends on all of them. */
  async function accessChanged({ enterpriseId: space }: Context, granted: string[], revoked: string[]) {
    const client = space && (await clientFor(space));
    if (!space || !client) return;
    const workspaces = [...(await listWorkspaces(client)), ...granted];
    await listener.event({ kind: 'workspaces-listed', space, workspaces, revoked });
  }
  app.event('team_access_granted', ({ context, event }) => accessChanged(context, event.team_ids, []));
  app.event('team_access_revoked', ({ context, event }) => accessChanged(context, [], event.team_ids));

  app.event('channel_id_changed', ({ context, event: { old_channel_id: from, new_channel_id: to } }) =>
    listener.event({ kind: 'channel-id-changed', ...installationOf(context), from, to }),
  );
  app.event('grid_migration_finished', ({ body, event }) => userIds.follow(body.team_id, event.enterprise_id));
}

export async function checkSpace(space: string, clientFor: ClientFor, listener: Listener, userIds: UserIds) {
  let client: WebClient | undefined;
  try {
    client = await clientFor(space);
    if (!client) return;
    refuseRotatingToken(`the token of ${space}`, client.token);
    const { team_id, enterprise_id: organisation, is_enterprise_install } = await client.auth.test();
    if (!organisation) return;
    if (space !== organisation) {
      // Another space's token may be serving this one, and proves nothing of this one's organisation.
      await userIds.follow(space, team_id === space ? organisation : undefined);
    } else if (is_enterprise_install) {
      await listener.event({ kind: 'workspaces-listed', space, workspaces: await listWorkspaces(client) });
    }
  } catch (error) {
    listener.fault('check', error);
    // A reinstall may have just replaced the token.
    if (isRevoked(error) && (await clientFor(space))?.token === client?.token) {
      await listener.event({ kind: 'revoked', space });
    }
  }
}

/** The workspaces that an organisation's install reaches. */
async function listWorkspaces(client: WebClient): Promise<string[]> {
  const workspaces: string[] = [];
  let cursor: string | undefined;
  do {
    const { teams = [], response_metadata } = await client.auth.teams.list({ limit: 1000, cursor });
    workspaces.push(...teams.flatMap(({ id }) => id ?? []));
    cursor = response_metadata?.next_cursor;
  } while (cursor);
  return workspaces;
}
