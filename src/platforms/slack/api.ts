import { type Logger, LogLevel, WebAPIPlatformError, WebClient } from '@slack/web-api';

/** The client for a workspace, or nothing if the app is not installed there. */
export type ClientFor = (space: string) => Promise<WebClient | undefined>;

const ignore = () => {};

/** The SDK's lower levels print whole payloads, guesses and tokens included. */
export const sdkLogger = (report: (message: string) => void = ignore): Logger => ({
  debug: ignore,
  info: ignore,
  warn: (message) => report(String(message)),
  error: (message) => report(String(message)),
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.WARN,
});

/** By default the SDK repeats a failed call for half an hour, which doubles posts, and one 429 stalls every method. */
export const clientOptions = (slackApiUrl: string) => ({
  slackApiUrl,
  retryConfig: { retries: 0 },
  rejectRateLimitedCalls: true,
  timeout: 10_000,
  logger: sdkLogger(),
});

export const createClient = (apiUrl: string, token: string): WebClient => new WebClient(token, clientOptions(apiUrl));

/** Slack's name for why it refused a call. The SDK gives any answer that is not JSON as one too, which it is not. */
export const refusalOf = (error: unknown): string | undefined =>
  error instanceof WebAPIPlatformError && /^\w+$/.test(error.data.error) ? error.data.error : undefined;
