import type { Command } from '../../chat/command.ts';
import type { Listener, Platform } from '../../chat/platform.ts';
import type { DiscordConfig } from '../../config.ts';
import { receive } from './calls.ts';
import { register } from './commands.ts';
import { createGateway } from './gateway.ts';
import { createPosts } from './posts.ts';
import { replyingRest } from './rest.ts';

export function createDiscord(config: DiscordConfig, commands: Command[], listener: Listener): Platform {
  const gateway = createGateway(config);
  const replies = replyingRest(config);
  return {
    name: 'discord',
    editGapMs: 0,
    ...createPosts(config, gateway, listener.fault),
    async start() {
      const applicationId = await gateway.connect(listener, (interaction) => {
        receive(replies, commands, listener, interaction).catch((error) => listener.fault('reply', error));
      });
      await register(config, applicationId, commands, listener);
    },
    stop: gateway.disconnect,
    isUp: gateway.isUp,
  };
}
