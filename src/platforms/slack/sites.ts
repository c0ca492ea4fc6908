// Which installation a payload is for, and where its channel's game is stored.
import type { Context } from '@slack/bolt';
import type { WebClient } from '@slack/web-api';
import type { ChannelKey, Listener } from '../../chat/platform.ts';
import { type ClientFor, refusalOf } from './api.ts';

export interface Site {
  channel: string;
  /** Where the app is installed: a workspace, or a whole Enterprise Grid organisation. */
  space: string;
  organisation?: string;
  /** The workspace that a command was typed in. */
  workspace?: string;
  /** A press under an organisation's install names only the workspace of the person who pressed. */
  callersWorkspace?: string;
}

/** An event about an organisation's install may name no workspace, and not say that it is one. */
export const installationOf = ({ isEnterpriseInstall, enterpriseId, teamId }: Context): Omit<Site, 'channel'> => ({
  space: (isEnterpriseInstall ? enterpriseId : teamId) || enterpriseId || '',
  organisation: enterpriseId || undefined,
});

// A form is not told its channel, and the team and organisation that come with it are a guest's own. So it keeps them.

export const keptInForm = ({ channel, organisation }: Site): string =>
  organisation ? `${channel}/${organisation}` : channel;

export function siteOfForm(view: { private_metadata: string; app_installed_team_id?: string }, context: Context): Site {
  const [channel = '', organisation] = view.private_metadata.replace(/ .*/, '').split('/');
  return { channel, organisation, space: view.app_installed_team_id ?? installationOf(context).space };
}

export const clientAt = async (clientFor: ClientFor, { space, organisation }: Site): Promise<WebClient | undefined> =>
  (await clientFor(space)) ?? (organisation ? clientFor(organisation) : undefined);

export async function locate(clientFor: ClientFor, listener: Listener, site: Site, user: string): Promise<ChannelKey> {
  const { space, channel, organisation, workspace, callersWorkspace } = site;
  const channelKey = { platform: 'slack', space, channel };
  if (!organisation) return channelKey;

  const unlessRefused = (error: unknown) => {
    if (!refusalOf(error)) throw error;
    listener.fault('organisation', error);
    return undefined;
  };
  /** The caller can vouch for a workspace whose own token ended when the organisation installed the app. */
  async function organisationOf(other: string): Promise<string | undefined> {
    const bot = await (await clientFor(other))?.auth.test().catch(unlessRefused);
    if (bot?.team_id === other) return bot.enterprise_id;
    const caller = (await (await clientAt(clientFor, site))?.users.info({ user }).catch(unlessRefused))?.user;
    const isTheirs = [caller?.team_id, ...(caller?.enterprise_user?.teams ?? [])].includes(other);
    return isTheirs ? caller?.enterprise_user?.enterprise_id : undefined;
  }
  return listener.homeOf(channelKey, { organisation, workspace, callersWorkspace, organisationOf });
}
