import { commands } from '../../commands/index.ts';
import { setting } from '../app/settings.ts';
import { type Env, UsageError } from '../config.ts';
import { messagesIn } from '../messages/index.ts';
import { PATHS, slackManifest } from '../platforms/slack/manifest.ts';
import { print } from './output.ts';

/** Slack shows everyone the same descriptions, so they are in the operator's language. */
export async function manifest(env: Env, { url }: { url?: string }): Promise<void> {
  const say = await messagesIn(setting(env, 'DEFAULT_LANGUAGE'));
  const address = url === undefined ? undefined : addressOf(url.trim());
  await print(JSON.stringify(slackManifest(commands, say, address), null, 2));
}

/** Returns the bot's base URL. People paste the bare hostname, a URL with a trailing slash, or the whole events URL. */
function addressOf(typed: string): string {
  const url = URL.parse(typed.includes('://') ? typed : `https://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError("--url is not a web address. Give the bot's public one, like https://wordtrail.example.com.");
  }
  return url.origin + url.pathname.replace(/\/+$/, '').replace(PATHS.events, '');
}
