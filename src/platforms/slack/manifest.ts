import type { Command } from '../../chat/command.ts';
import { commandIn, type Messages, optionIn } from '../../chat/platform.ts';

export const SCOPES = ['commands', 'chat:write', 'files:write', 'users:read'];

/** These events need no scope, so a workspace sends them without reinstalling the app. */
const EVENTS = [
  'app_uninstalled',
  'tokens_revoked',
  'team_access_granted',
  'team_access_revoked',
  'channel_id_changed',
  'grid_migration_finished',
];

export const PATHS = { events: '/slack/events', install: '/slack/install', redirect: '/slack/oauth_redirect' };

/** Returns the app's manifest: for HTTP mode if given the bot's public address, and otherwise for Socket Mode. */
export function slackManifest(commands: Command[], say: Messages, address?: string) {
  const url = address && address + PATHS.events;
  const hint = (options: Command['options']) =>
    Object.entries(options)
      .map(([name, { required }]) => (required ? optionIn(name, say.language) : `[${optionIn(name, say.language)}]`))
      .join(' ');
  const slashCommands = [
    {
      name: 'wordtrail',
      summary: say.slack.mainCommand,
      hint: commands.flatMap(({ name, isUnlisted }) => (isUnlisted ? [] : commandIn(name, say.language))).join(' | '),
    },
    ...commands
      .filter(({ shortcut }) => shortcut)
      .map(({ name, about, options }) => ({ name, summary: about(say).summary, hint: hint(options) })),
  ];
  return {
    display_information: { name: 'Wordtrail', description: say.slack.description, background_color: '#1e2433' },
    features: {
      // Reminders arrive in the Messages tab. The app cannot read what is typed there.
      app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: true },
      bot_user: { display_name: 'Wordtrail', always_online: true },
      slash_commands: slashCommands.map(({ name, summary, hint }) => ({
        command: `/${name}`,
        description: summary,
        usage_hint: hint || undefined,
        // With escaping on, Slack sends a typed @name with the person's id.
        should_escape: name === 'wordtrail',
        url,
      })),
    },
    oauth_config: { redirect_urls: address && [address + PATHS.redirect], scopes: { bot: SCOPES } },
    settings: {
      socket_mode_enabled: !address,
      interactivity: { is_enabled: true, request_url: url },
      event_subscriptions: { request_url: url, bot_events: EVENTS },
      org_deploy_enabled: Boolean(address),
      token_rotation_enabled: false,
    },
  };
}
