import { HTTPReceiver } from '@slack/bolt';
import { type InstallationStore, InstallProvider } from '@slack/oauth';
import type { Installations, Listener } from '../../chat/platform.ts';
import type { SlackHttpConfig } from '../../config.ts';
import { clientOptions, createClient, sdkLogger } from './api.ts';
import type { Connection } from './connection.ts';
import { PATHS, SCOPES } from './manifest.ts';

export function httpConnection(config: SlackHttpConfig, listener: Listener, installations: Installations): Connection {
  const logger = sdkLogger((message) => listener.fault('http', message));
  const receiver = new HTTPReceiver({ signingSecret: config.signingSecret, logger });

  // Only the bot's token is kept, and `clientFor` reads it without the SDK.
  const installationStore: InstallationStore = {
    async storeInstallation({ isEnterpriseInstall, enterprise, team, bot }) {
      const space = isEnterpriseInstall ? enterprise?.id : team?.id;
      if (!space || !bot) throw new Error('Slack sent an installation with no workspace or no bot');
      await installations.write(space, bot.token);
      await listener.event({ kind: 'added', space });
    },
    fetchInstallation: () => Promise.reject(new Error('Installations are read by workspace')),
  };
  const installer = new InstallProvider({
    clientId: config.clientId,
    clientSecret: config.clientSecret,
    stateSecret: config.clientSecret,
    authorizationUrl: new URL('../oauth/v2/authorize', config.apiUrl).href,
    directInstall: true,
    installUrlOptions: { scopes: SCOPES },
    installationStore,
    clientOptions: clientOptions(config.apiUrl),
    logger,
  });

  return {
    receiver,
    async clientFor(space) {
      const token = await installations.read(space);
      return token === undefined ? undefined : createClient(config.apiUrl, token);
    },
    routes: {
      [`POST ${PATHS.events}`]: receiver.requestListener,
      [`GET ${PATHS.install}`]: (request, response) => installer.handleInstallPath(request, response),
      [`GET ${PATHS.redirect}`]: (request, response) => installer.handleCallback(request, response),
    },
    // Slack calls us, so there is no connection to make or to lose.
    start: async () => {},
    stop: async () => {},
    isUp: () => true,
  };
}
