import { commands } from '../../commands/index.ts';
import { UsageError } from '../config.ts';
import { en } from '../messages/index.ts';
import { PATHS, slackManifest } from '../platforms/slack/manifest.ts';
import { print } from './output.ts';

export const manifest = ({ url }: { url?: string }): Promise<void> =>
  print(JSON.stringify(slackManifest(commands, en, url === undefined ? undefined : addressOf(url.trim())), null, 2));

/** People paste the bare host, the address with a slash, or the whole events URL. */
function addressOf(typed: string): string {
  const url = URL.parse(typed.includes('://') ? typed : `https://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError("--url is not a web address. Give the bot's public one, like https://wordtrail.example.com.");
  }
  return url.origin + url.pathname.replace(/\/+$/, '').replace(PATHS.events, '');
}
