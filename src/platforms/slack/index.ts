import { App, type Context } from '@slack/bolt';
import type { Command } from '../../chat/command.ts';
import type { Listener, Platform } from '../../chat/platform.ts';
import { clientOptions, sdkLogger } from './api.ts';
import { listenForCalls } from './calls.ts';
import type { Connection } from './connection.ts';
import { createPosts } from './posts.ts';
import { installationOf } from './sites.ts';

const EDITS_A_MINUTE = 40;
const RESPOND_MS = 10_000;

export function createSlack(apiUrl: string, connection: Connection, commands: Command[], listener: Listener): Platform {
  const { receiver, clientFor, ...lifecycle } = connection;
  const app = new App({
    receiver,
    // Tokens are looked up when they are needed. Here, a failure would leave the player with no answer.
    authorize: async () => ({}),
    ignoreSelf: false,
    convoStore: false,
    logger: sdkLogger((message) => listener.fault('bolt', message)),
    clientOptions: {
      ...clientOptions(apiUrl),
      // Bolt's `respond` has no timeout of its own.
      fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(RESPOND_MS) }),
    },
  });
  app.error(async (error) => listener.fault('bolt', error));
  listenForCalls(app, clientFor, (name) => commands.some((one) => one.shortcut && one.name === name), listener);

  // These come in either order, and can come after a reinstall, so they carry their time.
  const removed = (context: Context, seconds: number) =>
    listener.event({ kind: 'removed', ...installationOf(context), at: seconds * 1000 });
  app.event('app_uninstalled', ({ context, body }) => removed(context, body.event_time));
  app.event('tokens_revoked', async ({ context, body, event }) => {
    if (event.tokens.bot?.length) await removed(context, body.event_time);
  });

  return {
    name: 'slack',
    editGapMs: 60_000 / EDITS_A_MINUTE,
    hasDirectMessages: true,
    ...lifecycle,
    ...createPosts(clientFor, listener),
  };
}
