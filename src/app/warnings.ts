// Settings that have no effect, which dotenv and the drivers pass over without a word.
import { distance } from 'fastest-levenshtein';
import { type Env, envFileLines } from '../config.ts';
import { SETTING_NAMES, settingWarnings } from './settings.ts';

const MOST_NAMED = 3;

function envFileWarnings(): string[] {
  let lines: ReturnType<typeof envFileLines>;
  try {
    lines = envFileLines();
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    return [`.env cannot be read (${cause}). Make it a file that this user may read.`];
  }
  if (!lines) return [];
  if (lines.every(({ name }) => !name)) {
    return ['.env was read, but sets nothing. It needs lines like NAME=value, and must be saved as UTF-8.'];
  }
  return lines.flatMap(warningFor).slice(0, MOST_NAMED);
}

function warningFor({ number, text, name }: { number: number; text: string; name?: string }): string[] {
  if (!name) {
    // Any other may be the middle of another program's value.
    const isMeantAsSetting = SETTING_NAMES.some((known) => text.includes(known));
    return isMeantAsSetting ? [`Line ${number} of .env is ignored. Write it as NAME=value.`] : [];
  }
  if (SETTING_NAMES.includes(name)) return [];
  const slipsFrom = (known: string) => distance(name.toUpperCase(), known);
  const fewest = Math.min(name.length / 4, ...SETTING_NAMES.map(slipsFrom));
  const near = SETTING_NAMES.filter((known) => slipsFrom(known) <= fewest);
  return near.length > 0 ? [`${name} in .env is not a setting. Did you mean ${near.join(' or ')}?`] : [];
}

/** Of all that stops nothing, but is not what its operator meant. */
export const warningsAbout = (env: Env): string[] => [...envFileWarnings(), ...settingWarnings(env)];

export const noPlatform = (): string =>
  [
    'No platform is set up. Put DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN, in .env (see .env.example).',
    ...envFileWarnings(),
  ].join(' ');
