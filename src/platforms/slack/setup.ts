import type { Installations } from '../../chat/platform.ts';
import { SetupError, type SlackConfig, type SlackSocketConfig } from '../../config.ts';
import { createClient, refusalOf } from './api.ts';
import { SCOPES } from './manifest.ts';

const BAD_TOKEN = /auth|token|scope|account_inactive|team_disabled/;
const MOST_CHECKED = 20;

/** Turns a refusal of a token into its remedy. Any other fault may pass. */
const orRefused = (token: string, fix: string) => (error: unknown) => {
  const refusal = refusalOf(error) ?? '';
  throw BAD_TOKEN.test(refusal) ? new SetupError(`Slack refused ${token} (${refusal}). ${fix}`) : error;
};

export const checkAppToken = ({ apiUrl, appToken }: SlackSocketConfig) =>
  createClient(apiUrl, appToken)
    .apps.connections.open()
    .catch(orRefused('SLACK_APP_TOKEN', "Generate one with connections:write on the app's Basic Information page."));

export async function checkTokens(config: SlackSocketConfig) {
  const bot = await createClient(config.apiUrl, config.botToken)
    .auth.test()
    .catch(orRefused('SLACK_BOT_TOKEN', "Copy the Bot User OAuth Token from the app's OAuth & Permissions page."));
  await checkAppToken(config);
  return { space: bot.is_enterprise_install ? bot.enterprise_id : bot.team_id, scopes: bot.response_metadata?.scopes };
}

function checkScopes(space: string | undefined, scopes: string[] = []): void {
  const missing = SCOPES.filter((scope) => !scopes.includes(scope)).join(', ');
  if (missing) throw new SetupError(`In ${space} the app lacks ${missing}. Add that to its scopes and reinstall it.`);
}

async function check(config: SlackConfig, installations?: Installations): Promise<string> {
  if (config.mode === 'socket') {
    const { space, scopes } = await checkTokens(config);
    checkScopes(space, scopes);
    return `both tokens are accepted, for ${space}, with the scopes that it needs`;
  }
  if (!installations) throw new SetupError('Its installations are in the database, so mend that first.');
  const spaces = await installations.latest(MOST_CHECKED);
  for (const space of spaces) {
    const bot = await createClient(config.apiUrl, (await installations.read(space)) ?? '')
      .auth.test()
      .catch(orRefused(`the token of ${space}`, 'Have an admin there install the app again.'));
    checkScopes(space, bot.response_metadata?.scopes);
  }
  return `HTTP mode, with the tokens and scopes of ${spaces.length} installed workspaces checked`;
}

/** Says what is well, or throws what is not. */
export const checkSlack = (config: SlackConfig, installations?: Installations): Promise<string> =>
  check(config, installations).catch((error) => {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Cannot reach Slack (${error}). Check the network, and SLACK_API_URL if it is set.`);
  });
