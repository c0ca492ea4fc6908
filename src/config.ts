import { existsSync, readFileSync } from 'node:fs';
import { config as loadDotenv, parse } from 'dotenv';

/** A fault that the operator can mend. Its message is one line that names the cause and the fix. */
export class SetupError extends Error {}

/** The bot's only workspace has removed it, so there is nothing left to serve there. */
export class Uninstalled extends SetupError {}

/** A mistake on the command line. */
export class UsageError extends SetupError {}

/** Follows the name of a setting such as `${OTHER}`. */
export const UNFILLED = 'names another variable, which nothing has filled in. Set it to the value itself.';

export interface DiscordConfig {
  token: string;
  apiUrl: string;
  shards: number[];
  shardCount: number;
}

export interface SlackSocketConfig {
  mode: 'socket';
  apiUrl: string;
  botToken: string;
  appToken: string;
}

export interface SlackHttpConfig {
  mode: 'http';
  apiUrl: string;
  signingSecret: string;
  clientId: string;
  clientSecret: string;
  encryptionKey: string;
  /** The setting with its quotes or comment, if that differs from the key. Release 1.0.0 sealed tokens with it. */
  oldEncryptionKey?: string;
}

export type SlackConfig = SlackSocketConfig | SlackHttpConfig;

/** Variables as they arrived. `app/settings.ts` says what they mean. */
export type Env = Record<string, string | undefined>;

const COMMENT = /(^#(\s|$)|\s+#).*/s;
const QUOTED = /^["'`“‘](.*?)["'`”’](?:\s+#.*)?$/s;

/**
 * A value as a `.env` file would give it, or undefined if it is blank.
 * `docker run --env-file` and some hosts' dashboards pass quotes and comments on as part of the value.
 */
export function plainValue(text = ''): string | undefined {
  const value = QUOTED.exec(text.trim())?.[1] ?? text.trim().replace(COMMENT, '');
  return value.trim() || undefined;
}

/** The environment, over the `.env` file of the working directory. A blank value means unset. */
export function loadEnv(): Env {
  const { parsed = {} } = loadDotenv({ quiet: true, processEnv: {} });
  const given = [...Object.entries(parsed), ...Object.entries(process.env)].filter(([, value]) => plainValue(value));
  const env: Env = Object.fromEntries(given.map(([name, value]) => [name, value?.trim()]));
  passToDriver(env);
  return env;
}

/** PostgreSQL's driver reads the environment for itself. */
function passToDriver({ PGPASSWORD, PGSSLMODE, ...others }: Env): void {
  for (const [name, value] of Object.entries(others)) if (name.startsWith('PG')) process.env[name] = plainValue(value);
  if (PGSSLMODE) process.env.PGSSLMODE = plainValue(PGSSLMODE)?.toLowerCase();
  // As it is, since a password may really have quotes or a # in it.
  if (PGPASSWORD) process.env.PGPASSWORD ||= PGPASSWORD;
}

/** The lines of `.env` that are neither blank nor comments, each with the name that it sets, if any. */
export function envFileLines(): { number: number; text: string; name?: string }[] | undefined {
  if (!existsSync('.env')) return undefined;
  const lines = readFileSync('.env', 'utf8').split(/\r\n?|\n/);
  return lines.flatMap((line, index) =>
    /^\s*(#|$)/.test(line) ? [] : { number: index + 1, text: line, name: Object.keys(parse(line))[0] },
  );
}

/** https://no-color.org */
export const allowsColour = (env: Env): boolean => !env.NO_COLOR && env.TERM !== 'dumb';

const SECRETS = /^(DISCORD_TOKEN|SLACK_\w+_(TOKEN|SECRET|KEY)|PGPASSWORD)$/;
/** Tokens that are not in the environment: a workspace's, an interaction's, a personal link's, and those in Slack's one-off addresses. */
const TOKENS =
  /\bx(?:ox[a-z]|app)-[\w-]+|(?<=\/(?:interactions|webhooks)\/\d+\/)[\w.-]+|(?<=hooks\.slack\.com\/|ticket=|play#)[\w/-]+/g;

/** Makes text safe for a log. */
export function redact(env: Env, text: string): string {
  const values = Object.keys(env)
    .filter((name) => SECRETS.test(name))
    .map((name) => plainValue(env[name])?.replace(/^Bot\s+/i, '') ?? '');
  // Anything shorter is a typing mistake, and hiding it would garble the message that says so.
  const secrets = values.filter((secret) => secret.length >= 8);
  const withoutPasswords = text.replace(/(?<=:\/\/[^:/\s]*:)\S+(?=@)/g, '[secret]');
  return secrets
    .reduce((safe, secret) => safe.replaceAll(secret, '[secret]'), withoutPasswords)
    .replace(TOKENS, '[secret]');
}
