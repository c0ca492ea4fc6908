// The page's API, called as a browser calls it.
import { randomUUID } from 'node:crypto';
import type { Pool } from 'undici';
import { LINK_HEADER, SIGN_IN_HEADER, type SignIn } from '../src/web/calls.ts';

/** The headers that say who is calling. */
export type Credentials = Record<string, string>;

/** A page that has been silent for some seconds must connect anew, and one that is being played need not. */
async function call(pool: Pool, credentials: Credentials, path: string, values?: object) {
  const reply = await pool.request({
    path: `/play/api/${path}`,
    headers: { ...credentials, 'content-type': 'application/json' },
    ...(values ? { method: 'POST', body: JSON.stringify(values) } : { method: 'GET', reset: true }),
  });
  if (reply.statusCode !== 200) throw new Error(`${path} was refused: ${await reply.body.text()}`);
  return reply;
}

/** Makes a POST if there are values, and otherwise a GET. */
export async function ask<Answer>(pool: Pool, credentials: Credentials, path: string, values?: object) {
  const { body } = await call(pool, credentials, path, values);
  return (await body.json()) as Answer;
}

/** Exchanges a link's token for a cookie, as a page does when it opens. */
export async function signIn(pool: Pool, token: string): Promise<Credentials> {
  const { headers, body } = await call(pool, { [LINK_HEADER]: token }, 'sign-in', { id: randomUUID() });
  const { key } = (await body.json()) as SignIn;
  const cookies = [headers['set-cookie'] ?? []].flat().map((line) => line.split(';')[0]);
  return { cookie: cookies.join('; '), [SIGN_IN_HEADER]: key };
}
