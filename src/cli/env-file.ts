// What `.env` holds that has no effect. dotenv passes over all of it without a word.
import { distance } from 'fastest-levenshtein';
import { envFileLines } from '../config.ts';
import { SETTING_NAMES } from './settings.ts';

const MOST_NAMED = 3;

export function envFileWarnings(): string[] {
  let lines: ReturnType<typeof envFileLines>;
  try {
    lines = envFileLines();
  } catch (error) {
    return [
      `.env cannot be read (${error instanceof Error ? error.message : error}). Make it a file that this user may read.`,
    ];
  }
  if (!lines) return [];
  if (lines.every(({ name }) => !name)) {
    return ['.env was read, but sets nothing. It needs lines like NAME=value, and must be saved as UTF-8.'];
  }
  return lines.flatMap(warningFor).slice(0, MOST_NAMED);
}

function warningFor({ number, name }: { number: number; name?: string }): string[] {
  if (!name) return [`Line ${number} of .env is ignored. Write it as NAME=value.`];
  if (SETTING_NAMES.includes(name)) return [];
  const near = SETTING_NAMES.filter((known) => distance(name, known) <= name.length / 4);
  return near.length > 0 ? [`${name} in .env is not a setting. Did you mean ${near.join(' or ')}?`] : [];
}

export const noPlatform = (): string =>
  [
    'No platform is set up. Put DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN, in .env (see .env.example).',
    ...envFileWarnings(),
  ].join(' ');
