import type { Language } from '../../engine/words/languages.ts';
import type { ChannelKey, SpaceKey } from '../../rules/channel.ts';
import type { Core } from '../dependencies.ts';
import type { Person } from '../seats/calls.ts';
import { followPersonIds, type IdExchange } from '../seats/person-ids.ts';
import { changeChannelId } from './channel-ids.ts';
import { createDeletedChannels } from './deleting.ts';
import { setLanguage } from './languages.ts';
import { createOrganisations, type Membership } from './organisations.ts';
import { createSpaces, type SpaceChange } from './spaces.ts';

/** What the platforms report without being asked. */
export interface Roster {
  noteArrival(space: SpaceKey): Promise<void>;
  /** Says whether it was news. */
  noteRemoval(space: SpaceKey, at: number): Promise<boolean>;
  /** The one token of a bot that serves one workspace has been revoked. */
  noteUninstall(platform: string): Promise<void>;
  /** Removals and returns that nobody was there to hear. `isIn` is undefined for a space that it cannot speak for. */
  unheardChanges(platform: string, isIn: (space: string) => boolean | undefined): Promise<SpaceChange[]>;
  /** The space has the commands and no bot, so being left out of a roll call is no removal. */
  noteCommandsOnly(space: SpaceKey): Promise<void>;
  /** The platform's ids for a space's stored channels, less those known to be deleted. */
  channelsOf(space: SpaceKey): Promise<string[]>;
  /** Stops the channel's game, and starts the time until its data is deleted. */
  noteDeletedChannel(channelKey: ChannelKey): Promise<void>;
  /** The space whose token serves this one. */
  installerOf(space: SpaceKey): Promise<string>;
  noteOrganisation(space: SpaceKey, organisation: string): Promise<void>;
  /** Takes the workspaces that an organisation's install reaches, and any just taken out of it. Returns those removed. */
  noteWorkspaces(organisation: SpaceKey, workspaces: string[], revoked?: string[]): Promise<string[]>;
  /** The channel's game goes on under the platform's new id for it. */
  changeChannelId(channelKey: ChannelKey, newId: string): Promise<void>;
  /** Gives the space's players their current ids, and joins the records of anyone who has played under two. */
  followPersonIds(space: SpaceKey, exchange: IdExchange): Promise<void>;
  /** Where the one game is stored, of a channel that an organisation's workspaces may share. */
  homeOf(channelKey: ChannelKey, membership: Membership): Promise<ChannelKey>;
  rename(space: SpaceKey, person: Person): Promise<void>;
  /** For the terminal, whose language is given on the command line. */
  setLanguage(channelKey: ChannelKey, language: Language): Promise<void>;
}

export const createRoster = (core: Core, rename: Roster['rename']): Roster => ({
  ...createSpaces(core),
  ...createDeletedChannels(core),
  ...createOrganisations(core),
  changeChannelId: (channelKey, newId) => changeChannelId(core, channelKey, newId),
  followPersonIds: (space, exchange) => followPersonIds(core, space, exchange),
  rename,
  setLanguage: (channelKey, language) => setLanguage(core, channelKey, language),
});
