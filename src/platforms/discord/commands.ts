import {
  type APIApplicationCommandAutocompleteInteraction,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import type { Command } from '../../chat/command.ts';

const MOST_SUGGESTIONS = 25;

/** Every option is text, so that one reader serves all platforms. */
export const registration = (commands: Command[]) =>
  commands.map(({ name, summary, options, hosts }) => ({
    name,
    description: summary,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    default_member_permissions: hosts ? String(PermissionFlagsBits.ManageChannels) : null,
    options: Object.entries(options).map(([name, { about, required, choices, suggest }]) => ({
      type: ApplicationCommandOptionType.String,
      name,
      description: about,
      required,
      choices: choices?.map(asChoice),
      autocomplete: suggest && true,
    })),
  }));

export function suggestions(commands: Command[], { data }: APIApplicationCommandAutocompleteInteraction) {
  const typing = data.options.find((option) => 'focused' in option && option.focused);
  if (!typing || !('value' in typing)) return [];
  const option = commands.find(({ name }) => name === data.name)?.options[typing.name];
  return option?.suggest?.(String(typing.value)).slice(0, MOST_SUGGESTIONS).map(asChoice) ?? [];
}

const asChoice = (value: string) => ({ name: value, value });
