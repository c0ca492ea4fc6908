import type { FaultHooks } from '../loopback.ts';

export interface Fault extends FaultHooks {
  method?: string;
  /** Matched against the path after `/api/v10`. */
  path?: RegExp;
  /** Matches only requests that open a direct-message channel, or only messages that are sent to such a channel. */
  direct?: 'open' | 'send';
  /** Answers with this error, described further by `code`, and for a 429 by `retryAfter` (seconds), `global` and `scope`. */
  status?: number;
  code?: number;
  retryAfter?: number;
  global?: boolean;
  scope?: 'user' | 'global' | 'shared';
  /** Gives no answer: a TCP reset, a clean close, or silence. */
  drop?: 'reset' | 'close' | 'hang';
  /** With `status` or `drop`, does the work anyway, as when only the answer is lost. */
  applied?: boolean;
  /** Waits before anything else. */
  delayMs?: number;
}

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export function errorAnswer(status: number, { code, retryAfter = 1, global = false, scope }: Fault): Answer {
  if (status !== 429)
    return { status, body: { code: code ?? (status === 403 ? 50013 : 0), message: `Injected ${status}` } };
  const headers = {
    'retry-after': String(Math.ceil(retryAfter)),
    'x-ratelimit-scope': scope ?? (global ? 'global' : 'user'),
    ...(global && { 'x-ratelimit-global': 'true' }),
  };
  return { status, headers, body: { message: 'You are being rate limited.', retry_after: retryAfter, global, code } };
}

/** The bot-wide request budget, in real time. Assumed: fixed one-second windows, each opened by a request. */
export class GlobalLimit {
  refused = 0;
  readonly #perSecond: number;
  #left = 0;
  #resetAt = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  /** The 429 for a request over budget. */
  spend(): Answer | undefined {
    const now = performance.now();
    if (now >= this.#resetAt) {
      this.#resetAt = now + 1000;
      this.#left = this.#perSecond;
    }
    if (this.#left-- > 0) return undefined;
    this.refused++;
    return errorAnswer(429, { global: true, retryAfter: (this.#resetAt - now) / 1000 });
  }
}
