import { config as loadDotenv } from 'dotenv';

/** A fault that the operator can mend. Its message is one line that names the cause and the fix. */
export class SetupError extends Error {}

/** A mistake on the command line. */
export class UsageError extends SetupError {}

export const NO_PLATFORM =
  'No platform is set up. Put DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN, in .env (see .env.example).';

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
}

export type SlackConfig = SlackSocketConfig | SlackHttpConfig;

export type Env = Record<string, string | undefined>;

const SOCKET_MODE = ['SLACK_BOT_TOKEN', 'SLACK_APP_TOKEN'] as const;
const HTTP_MODE = ['SLACK_SIGNING_SECRET', 'SLACK_CLIENT_ID', 'SLACK_CLIENT_SECRET', 'SLACK_ENCRYPTION_KEY'] as const;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

/** The environment, over the `.env` file of the working directory. A blank value means unset. */
export function loadEnv(): Env {
  const { parsed } = loadDotenv({ quiet: true, processEnv: {} });
  const entries = [...Object.entries(parsed ?? {}), ...Object.entries(process.env)];
  return Object.fromEntries(entries.map(([name, value]) => [name, value?.trim()]).filter(([, value]) => value));
}

export const databaseUrl = (env: Env): string => env.DATABASE_URL ?? 'wordtrail.db';

/** As typed: the game reads times and zones, for operators as for hosts. */
export const defaultChangeover = (env: Env) => ({ time: env.DEFAULT_TIME ?? '09:00', zone: env.DEFAULT_ZONE ?? 'UTC' });

/** https://no-color.org */
export const allowsColour = (env: Env): boolean => !env.NO_COLOR && env.TERM !== 'dumb';

export function logLevel(env: Env): string {
  const level = env.LOG_LEVEL?.toLowerCase() ?? 'info';
  if (!LOG_LEVELS.includes(level)) throw new SetupError(`LOG_LEVEL is not a level. Use ${LOG_LEVELS.join(', ')}.`);
  return level;
}

/** Tokens that are not in the environment: a workspace's, an interaction's, and those in Slack's one-off addresses. */
const TOKENS =
  /\bx(?:ox[a-z]|app)-[\w-]+|(?<=\/(?:interactions|webhooks)\/\d+\/)[\w.-]+|(?<=hooks\.slack\.com\/|ticket=)[\w/-]+/g;

/** Makes text safe for a log. */
export function redact(env: Env, text: string): string {
  const names = [...SOCKET_MODE, ...HTTP_MODE].filter((name) => name !== 'SLACK_CLIENT_ID');
  // Anything shorter is a typing mistake, and hiding it would garble the message that says so.
  const secrets = [discordToken(env), ...names.map((name) => env[name])].flatMap((secret = '') =>
    secret.length < 8 ? [] : secret,
  );
  const withoutPasswords = text.replace(/(?<=:\/\/[^:/\s]*:)\S+(?=@)/g, '[secret]');
  return secrets
    .reduce((safe, secret) => safe.replaceAll(secret, '[secret]'), withoutPasswords)
    .replace(TOKENS, '[secret]');
}

export const httpPort = (env: Env): number | undefined => wholeNumber(env, 'PORT', 65_535);

export function discordConfig(env: Env): DiscordConfig | undefined {
  const token = discordToken(env);
  if (!token) return undefined;
  if (!/^[!-~]+$/.test(token)) throw new SetupError('DISCORD_TOKEN holds a space or a stray character. Copy it again.');
  const shardCount = wholeNumber(env, 'DISCORD_SHARD_COUNT', 4096);
  if (env.DISCORD_SHARDS && !shardCount) {
    throw new SetupError('DISCORD_SHARDS needs DISCORD_SHARD_COUNT. Set it to the number of shards in all processes.');
  }
  return {
    token,
    apiUrl: address(env, 'DISCORD_API_URL', 'https://discord.com/api').replace(/\/v10$/, ''),
    shards: readShards(env.DISCORD_SHARDS ?? `0-${(shardCount ?? 1) - 1}`, shardCount ?? 1),
    shardCount: shardCount ?? 1,
  };
}

export function slackConfig(env: Env): SlackConfig | undefined {
  const apiUrl = () => `${address(env, 'SLACK_API_URL', 'https://slack.com/api')}/`;
  const need = (name: string, group: readonly string[]): string => {
    const value = env[name];
    if (value) return value;
    const given = group.find((other) => env[other]);
    throw new SetupError(`${given} is set but ${name} is not. Set ${name} too (see .env.example), or neither.`);
  };
  if (SOCKET_MODE.some((name) => env[name])) {
    if (env.SLACK_ENCRYPTION_KEY) {
      throw new SetupError('Slack is set up for both Socket Mode and HTTP. Unset its tokens or SLACK_ENCRYPTION_KEY.');
    }
    const [botToken, appToken] = [need('SLACK_BOT_TOKEN', SOCKET_MODE), need('SLACK_APP_TOKEN', SOCKET_MODE)];
    if (botToken.startsWith('xapp-') || appToken.startsWith('xoxb-')) {
      throw new SetupError(
        'The Slack tokens are mixed up: SLACK_BOT_TOKEN starts xoxb-, SLACK_APP_TOKEN starts xapp-.',
      );
    }
    return { mode: 'socket', apiUrl: apiUrl(), botToken, appToken };
  }
  if (!HTTP_MODE.some((name) => env[name])) return undefined;
  const config: SlackHttpConfig = {
    mode: 'http',
    apiUrl: apiUrl(),
    signingSecret: need('SLACK_SIGNING_SECRET', HTTP_MODE),
    clientId: need('SLACK_CLIENT_ID', HTTP_MODE),
    clientSecret: need('SLACK_CLIENT_SECRET', HTTP_MODE),
    encryptionKey: need('SLACK_ENCRYPTION_KEY', HTTP_MODE),
  };
  if (config.encryptionKey.length < 32) {
    throw new SetupError('SLACK_ENCRYPTION_KEY is under 32 characters. Make one with: openssl rand -hex 32');
  }
  if (!httpPort(env)) throw new SetupError("Slack's HTTP mode needs PORT. Set it to the port to listen on.");
  return config;
}

const discordToken = (env: Env) => env.DISCORD_TOKEN?.replace(/^Bot\s+/i, '');

function wholeNumber(env: Env, name: string, most: number): number | undefined {
  const text = env[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new SetupError(`${name} is ${JSON.stringify(text)}. Set it to a whole number from 1 to ${most}.`);
}

function address(env: Env, name: string, otherwise: string): string {
  const url = env[name] ?? otherwise;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url.replace(/\/+$/, '');
  throw new SetupError(`${name} is not a web address. Set it to one like ${otherwise}, or unset it.`);
}

function readShards(text: string, count: number): number[] {
  const ranges = text.replace(/\s*-\s*/g, '-').match(/[^\s,;[\]]+/g) ?? [''];
  const shards = ranges.flatMap((range) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first <= last && last < count) return Array.from({ length: last - first + 1 }, (_, i) => first + i);
    throw new SetupError(
      `DISCORD_SHARDS is ${JSON.stringify(text)}. List shards from 0 to ${count - 1}, as 0,1 or 0-1.`,
    );
  });
  return [...new Set(shards)];
}
