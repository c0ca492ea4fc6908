import type { Command } from '../../chat/command.ts';
import type { Listener, Platform } from '../../chat/platform.ts';
import type { DiscordConfig } from '../../config.ts';
import { type Receiver, receive } from './calls.ts';
import { register } from './commands.ts';
import { createCallerRole } from './directory.ts';
import { createGateway } from './gateway.ts';
import { createPosts } from './posts.ts';
import { createBotRest, createReplyRest } from './rest.ts';

export function createDiscord(config: DiscordConfig, commands: Command[], listener: Listener): Platform {
  const gateway = createGateway(config, listener, (interaction) => {
    receive(receiver, interaction).catch((error) => listener.fault('reply', error));
  });
  const botRest = createBotRest(config);
  const receiver: Receiver = {
    replyRest: createReplyRest(config),
    botRest,
    gateway,
    commands,
    listener,
    callerRole: createCallerRole(),
  };
  return {
    name: 'discord',
    editGapMs: 0,
    hasDirectMessages: true,
    ...createPosts(botRest, gateway, listener.fault),
    start: async () => register(config, await gateway.connect(), commands, listener),
    stop: gateway.disconnect,
    isUp: gateway.isUp,
    cutOff: gateway.cutOff,
  };
}
