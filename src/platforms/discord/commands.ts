import {
  type APIApplicationCommand,
  type APIApplicationCommandAutocompleteInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { Command } from '../../chat/command.ts';
import { LANGUAGES, type Language, type Listener, type Messages, messagesIn } from '../../chat/platform.ts';
import type { DiscordConfig } from '../../config.ts';
import { askedWaitOf } from './refusals.ts';
import { createBotRest } from './rest.ts';

const MOST_SUGGESTIONS = 25;
const LONGEST_BACKOFF_MS = 3_600_000;

/** Resolves after one try. Retries run in the background, since posts and the commands already registered still work. */
export async function register(config: DiscordConfig, applicationId: string, commands: Command[], listener: Listener) {
  const route = Routes.applicationCommands(applicationId);

  async function attempt(waitMs: number): Promise<void> {
    try {
      const rest = createBotRest(config);
      const query = new URLSearchParams({ with_localizations: 'true' });
      const [present, ours] = await Promise.all([
        rest.get(route, { query }) as Promise<APIApplicationCommand[]>,
        registration(commands),
      ]);
      // Turning Activities on adds this command, and Discord refuses a list that leaves it out.
      const entryPoints = present.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
      await rest.put(route, { body: [...ours, ...entryPoints] });
    } catch (error) {
      listener.fault('register', error);
      const askedMs = askedWaitOf(error);
      setTimeout(attempt, Math.max(waitMs, askedMs), Math.min(2 * waitMs, LONGEST_BACKOFF_MS)).unref();
    }
  }
  await attempt(1000);
}

const PICKERS = { person: ApplicationCommandOptionType.User, channel: ApplicationCommandOptionType.Channel };

/** Discord shows each reader the description for their own app's language, and English where there is none. */
const LOCALES: Record<Language, Locale[]> = {
  en: [],
  es: [Locale.SpanishES, Locale.SpanishLATAM],
  fr: [Locale.French],
};

/** Every option with no picker is text, so that one reader serves all platforms. */
async function registration(commands: Command[]) {
  const [english, all] = await Promise.all([messagesIn('en'), Promise.all(LANGUAGES.map(messagesIn))]);
  const described = (describe: (say: Messages) => string | undefined) => ({
    description: describe(english),
    description_localizations: Object.fromEntries(
      all.flatMap((say) => LOCALES[say.language].map((locale) => [locale, describe(say)])),
    ),
  });
  return commands.map(({ name, about, options, hosts }) => ({
    name,
    ...described((say) => about(say).summary),
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    default_member_permissions: hosts ? String(PermissionFlagsBits.ManageChannels) : null,
    options: Object.entries(options).map(([name, { required, choices, suggest, picks }]) => ({
      type: picks ? PICKERS[picks] : ApplicationCommandOptionType.String,
      name,
      ...described((say) => about(say)[name]),
      required,
      choices: choices?.map(asChoice),
      autocomplete: suggest && true,
    })),
  }));
}

export function suggestions(commands: Command[], { data }: APIApplicationCommandAutocompleteInteraction) {
  const typing = data.options.find((option) => 'focused' in option && option.focused);
  if (!typing || !('value' in typing)) return [];
  const option = commands.find(({ name }) => name === data.name)?.options[typing.name];
  return option?.suggest?.(String(typing.value)).slice(0, MOST_SUGGESTIONS).map(asChoice) ?? [];
}

const asChoice = (value: string) => ({ name: value, value });
