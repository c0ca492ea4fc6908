import { type Logger, LogLevel, WebAPIPlatformError, WebClient } from '@slack/web-api';
import type { Listener } from '../../chat/platform.ts';
import type { TIMINGS } from './timings.ts';

/** Returns the client for a space, or undefined if the app is not installed there. */
export type ClientFor = (space: string) => Promise<WebClient | undefined>;

export type SlackDeps = { clientFor: ClientFor; listener: Listener; timings: typeof TIMINGS };

const ignore = () => {};

/** Passes on only warnings and errors. The SDK's other levels print whole payloads, with guesses and tokens. */
export const sdkLogger = (log: (message: string) => void = ignore): Logger => ({
  debug: ignore,
  info: ignore,
  warn: (message) => log(String(message)),
  error: (message) => log(String(message)),
  setLevel: ignore,
  setName: ignore,
  getLevel: () => LogLevel.WARN,
});

/** Turns off the SDK's retries, which last half an hour, can post twice, and stall every method after one 429. */
export const clientOptions = (slackApiUrl: string) => ({
  slackApiUrl,
  retryConfig: { retries: 0 },
  rejectRateLimitedCalls: true,
  timeout: 10_000,
  logger: sdkLogger(),
});

export const createClient = (apiUrl: string, token: string): WebClient => new WebClient(token, clientOptions(apiUrl));

/** Returns Slack's error code, if any. The pattern rules out a non-JSON body, which the SDK also gives as a code. */
export const refusalOf = (error: unknown): string | undefined =>
  error instanceof WebAPIPlatformError && /^\w+$/.test(error.data.error) ? error.data.error : undefined;
