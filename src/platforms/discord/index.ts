import { Routes } from 'discord.js';
import type { Command } from '../../chat/command.ts';
import type { Listener, Platform } from '../../chat/platform.ts';
import type { DiscordConfig } from '../../config.ts';
import { receive } from './calls.ts';
import { registration } from './commands.ts';
import { createGateway } from './gateway.ts';
import { createPosts } from './posts.ts';
import { postingRest, replyingRest } from './rest.ts';

export function createDiscord(config: DiscordConfig, commands: Command[], listener: Listener): Platform {
  const gateway = createGateway(config);
  const replies = replyingRest(config);
  let applicationId: string | undefined;
  return {
    name: 'discord',
    editGapMs: 0,
    ...createPosts(config, gateway, listener.fault),
    async start() {
      // Discord allows 1,000 sessions a day, so a failure to register does not cost another.
      applicationId ??= await gateway.connect(listener, (interaction) => {
        receive(replies, commands, listener, interaction).catch((error) => listener.fault('reply', error));
      });
      await postingRest(config).put(Routes.applicationCommands(applicationId), { body: registration(commands) });
    },
    stop: gateway.disconnect,
    isUp: gateway.isUp,
  };
}
