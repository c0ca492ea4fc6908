import type { Language } from '../../engine/words/languages.ts';
import type { ChannelKey, SpaceKey } from '../../rules/channel.ts';
import type { Core } from '../dependencies.ts';
import type { Person } from '../seats/calls.ts';
import { followPersonIds, type IdExchange } from '../seats/person-ids.ts';
import { changeChannelId } from './channel-ids.ts';
import { createDeletedChannels } from './deleting.ts';
import { setLanguage } from './languages.ts';
import { createOrganisations } from './organisations.ts';
import { createSpaces } from './spaces.ts';

export type Roster = ReturnType<typeof createRoster>;

/** The roster records the platforms' events about spaces, channels and people, such as a removal or a new name. */
export const createRoster = (core: Core, rename: (space: SpaceKey, person: Person) => Promise<void>) => ({
  ...createSpaces(core),
  ...createDeletedChannels(core),
  ...createOrganisations(core),
  changeChannelId: (channelKey: ChannelKey, newId: string) => changeChannelId(core, channelKey, newId),
  followPersonIds: (space: SpaceKey, exchange: IdExchange) => followPersonIds(core, space, exchange),
  rename,
  setLanguage: (channelKey: ChannelKey, language: Language) => setLanguage(core, channelKey, language),
});
