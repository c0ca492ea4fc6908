import { DefaultRestOptions, REST, type RESTOptions } from 'discord.js';
import type { DiscordConfig } from '../../config.ts';
import { TOKEN_REST_MS } from './refusals.ts';

/** For the whole bot, however many processes it has. */
const REQUESTS_A_SECOND = 50;
const LONGEST_WAIT_MS = 1100;

/** By default discord.js repeats a failed request, which can double a post. */
export const restOptions = ({ apiUrl }: DiscordConfig) => ({ api: apiUrl, retries: 0, timeout: 10_000 });

/** discord.js's own HTTP client is the faster, but cannot upload once Bolt has installed a newer one as the default. */
const makeRequest: RESTOptions['makeRequest'] = (url, init) =>
  init.body instanceof FormData ? fetch(url, init as RequestInit) : DefaultRestOptions.makeRequest(url, init);

/** Replies to interactions are outside the bot's budget, so they never queue behind posts. */
export const createReplyRest = (config: DiscordConfig): REST =>
  new REST({ ...restOptions(config), makeRequest, globalRequestsPerSecond: Number.POSITIVE_INFINITY });

/** Each process takes the share of the budget that it has of the shards. */
export function createBotRest(config: DiscordConfig): REST {
  const rest: REST = new REST({
    ...restOptions(config),
    globalRequestsPerSecond: Math.max(1, Math.floor((REQUESTS_A_SECOND * config.shards.length) / config.shardCount)),
    // Waiting for the next second's budget paces posts. Any longer wait belongs in the database, where it survives.
    rejectOnRateLimit: ({ global, timeToReset }) => !global || timeToReset > LONGEST_WAIT_MS,
    async makeRequest(url, init) {
      const response = await makeRequest(url, init);
      // discord.js forgets a token after one 401. Leaving it so for a while avoids a ban for invalid requests.
      if (response.status === 401) setTimeout(() => rest.setToken(config.token), TOKEN_REST_MS).unref();
      return response;
    },
  });
  return rest.setToken(config.token);
}
