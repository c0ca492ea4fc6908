// A site is where a Slack payload came from. It decides which token to use, and which space stores the channel's game.
import type { Context } from '@slack/bolt';
import type { WebClient } from '@slack/web-api';
import type { ChannelKey } from '../../chat/platform.ts';
import { type ClientFor, refusalOf, type SlackDeps } from './api.ts';

export interface Site {
  channel: string;
  /** Where the app is installed: a workspace, or a whole Enterprise Grid organisation. */
  space: string;
  organisation?: string;
  /** The workspace that a command was typed in. */
  workspace?: string;
  /** The caller's own workspace. Under an organisation-wide installation, a button press names no other workspace. */
  callersWorkspace?: string;
}

/** Returns where the app is installed. An organisation's events may have no workspace and no `isEnterpriseInstall`. */
export const installationOf = ({ isEnterpriseInstall, enterpriseId, teamId }: Context): Omit<Site, 'channel'> => ({
  space: (isEnterpriseInstall ? enterpriseId : teamId) || enterpriseId || '',
  organisation: enterpriseId || undefined,
});

/**
 * Encodes a site for a form's `private_metadata`. Slack sends no channel with a submitted form, and for a Slack Connect
 * guest it sends the guest's own workspace and organisation.
 */
export const encodeSite = ({ channel, organisation }: Site): string =>
  organisation ? `${channel}/${organisation}` : channel;

export function siteOfForm(view: { private_metadata: string; app_installed_team_id?: string }, context: Context): Site {
  const [channel = '', organisation] = view.private_metadata.replace(/ .*/, '').split('/');
  return { channel, organisation, space: view.app_installed_team_id ?? installationOf(context).space };
}

export const clientAt = async (clientFor: ClientFor, { space, organisation }: Site): Promise<WebClient | undefined> =>
  (await clientFor(space)) ?? (organisation ? clientFor(organisation) : undefined);

export async function locate({ clientFor, listener }: SlackDeps, site: Site, user: string): Promise<ChannelKey> {
  const { space, channel, organisation, workspace, callersWorkspace } = site;
  const channelKey = { platform: 'slack', space, channel };
  if (!organisation) return channelKey;

  const ignoreRefusal = (error: unknown) => {
    if (!refusalOf(error)) throw error;
    listener.fault('organisation', error);
    return undefined;
  };
  /** Asks Slack for a workspace's organisation. The caller's profile is the fallback, for a workspace with no token. */
  async function organisationOf(otherSpace: string): Promise<string | undefined> {
    const bot = await (await clientFor(otherSpace))?.auth.test().catch(ignoreRefusal);
    if (bot?.team_id === otherSpace) return bot.enterprise_id;
    const caller = (await (await clientAt(clientFor, site))?.users.info({ user }).catch(ignoreRefusal))?.user;
    const isCallersWorkspace = [caller?.team_id, ...(caller?.enterprise_user?.teams ?? [])].includes(otherSpace);
    return isCallersWorkspace ? caller?.enterprise_user?.enterprise_id : undefined;
  }
  return listener.homeOf(channelKey, { organisation, workspace, callersWorkspace, organisationOf });
}
