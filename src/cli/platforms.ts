import { commands } from '../../commands/index.ts';
import type { Monitor } from '../chat/monitor.ts';
import type { DiscordConfig, SlackConfig } from '../config.ts';
import type { Game } from '../sessions/index.ts';
import { slackInstallations } from '../store/installations.ts';
import { createService, type Service } from './service.ts';

// Each SDK is large, and loads only if its platform is configured.

export async function discordService(game: Game, monitor: Monitor, config: DiscordConfig): Promise<Service> {
  const { createDiscord } = await import('../platforms/discord/index.ts');
  return createService(game, monitor, 'discord', (listener) => createDiscord(config, commands, listener));
}

export async function slackService(game: Game, monitor: Monitor, config: SlackConfig): Promise<Service> {
  const { createSlack, httpConnection, socketConnection } = await import('../platforms/slack/index.ts');
  return createService(game, monitor, 'slack', (listener) => {
    const connection =
      config.mode === 'socket'
        ? socketConnection(config, listener)
        : httpConnection(config, listener, slackInstallations(game.db, config.encryptionKey, game.now));
    return createSlack(config.apiUrl, connection, commands, listener);
  });
}
