import type { Calls, Posts, Questions, Refused } from '../calls.ts';
import { token } from './link.ts';
import { say } from './say.ts';
import { type state, update } from './state.ts';

/** Longer than the bot lets a move wait. */
const PATIENCE_MS = 15_000;

/** Any other refusal is of the one call. */
const CONNECTIONS: Partial<Record<Refused['refusal'], typeof state.connection>> = {
  'dead-link': 'dead-link',
  'game-off': 'game-off',
  failed: 'down',
  busy: 'down',
};

type Reply<Name extends keyof Calls> = Promise<Calls[Name]['answer'] | Refused>;

export const get = <Name extends keyof Questions>(name: Name, values: Calls[Name]['ask']): Reply<Name> =>
  request(`${name}?${new URLSearchParams(Object.entries(values).map(([key, value]) => [key, String(value)]))}`, {});

export const post = <Name extends keyof Posts>(name: Name, values: Calls[Name]['ask']): Reply<Name> =>
  request(name, { method: 'POST', body: JSON.stringify(values) });

export const isRefused = (reply: object): reply is Refused => 'refusal' in reply;

/** `randomUUID` exists only on HTTPS, and an office's address may have none. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** It never rejects, and notes how the connection is. */
async function request<Answer extends object>(path: string, options: RequestInit): Promise<Answer | Refused> {
  const reply = await send<Answer>(path, options).catch((error): Refused => {
    console.warn(error);
    return { refusal: 'failed', message: say.page.offline.notNow };
  });
  update({ connection: (isRefused(reply) && CONNECTIONS[reply.refusal]) || 'up' });
  return reply;
}

async function send<Answer>(path: string, options: RequestInit): Promise<Answer | Refused> {
  const response = await fetch(`play/api/${path}`, {
    ...options,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', 'accept-language': say.language },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const body = await response.json();
  if (response.ok || isRefused(body)) return body;
  throw new Error(`Something between the page and the bot answered ${response.status}`);
}
