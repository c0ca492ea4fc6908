// The page's client for the API in `../api.ts`.
import { type Calls, type GetCalls, LINK_HEADER, type PostCalls, type Refused, SIGN_IN_HEADER } from '../calls.ts';
import { token } from './browser/link.ts';
import { say } from './say.ts';
import { state, update } from './state.ts';

/** Longer than the server's own time-out for a turn. */
const TIMEOUT_MS = 15_000;

/** The refusals that change the state of the connection. */
const CONNECTION_AFTER: Partial<Record<Refused['refusal'], typeof state.connection>> = {
  'game-off': 'game-off',
  failed: 'down',
  busy: 'down',
};

type Reply<Name extends keyof Calls> = Promise<Calls[Name]['answer'] | Refused>;

export const get = <Name extends keyof GetCalls>(name: Name, values: Calls[Name]['ask']): Reply<Name> =>
  request(`${name}?${new URLSearchParams(Object.entries(values).map(([key, value]) => [key, String(value)]))}`, {});

export const post = <Name extends keyof PostCalls>(name: Name, values: Calls[Name]['ask']): Reply<Name> =>
  request(name, { method: 'POST', body: JSON.stringify(values) });

export const isRefused = (reply: object): reply is Refused => 'refusal' in reply;

/** Whether the same call may succeed in a moment. */
export const isWorthRetrying = ({ refusal }: Refused): boolean => ['failed', 'busy', 'over-limit'].includes(refusal);

/** Returns a random call id. `randomUUID` needs HTTPS, which a server on an office network may not have. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Sends a request and updates `state.connection`. Never rejects: a network error becomes a `failed` refusal. */
async function request<Result extends object>(path: string, options: RequestInit): Promise<Result | Refused> {
  const reply = await send<Result>(path, options).catch((error): Refused => {
    console.warn(error);
    return { refusal: 'failed', message: say.page.offline.notNow };
  });
  const refusal = isRefused(reply) ? reply.refusal : undefined;
  const connection = (refusal && CONNECTION_AFTER[refusal]) || 'up';
  // A call that fails does not show that the game is back on.
  const isStillOff = connection === 'down' && state.connection === 'game-off';
  if (connection !== state.connection && !isStillOff) update({ connection });
  if (refusal === 'dead-link' && state.signIn && !state.lockedOut) update({ lockedOut: token ? 'deadLink' : 'ended' });
  return reply;
}

async function send<Result>(path: string, options: RequestInit): Promise<Result | Refused> {
  const who: Record<string, string> = token ? { [LINK_HEADER]: token } : { [SIGN_IN_HEADER]: state.signIn?.key ?? '' };
  const response = await fetch(`play/api/${path}`, {
    ...options,
    headers: { ...who, 'content-type': 'application/json', 'accept-language': say.language },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const body = await response.json();
  if (response.ok || isRefused(body)) return body;
  throw new Error(`Something between the page and the bot answered ${response.status}`);
}
