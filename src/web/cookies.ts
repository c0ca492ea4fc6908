// A browser keeps each of its sign-ins in a cookie, which the page's own script cannot read.
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { BrowserCredential, Credential } from '../sessions/features/links/rules.ts';
import { LINK_HEADER, SIGN_IN_HEADER } from './calls.ts';

/** The longest that browsers allow. It is the stored row that decides when a sign-in ends. */
const COOKIE_SECONDS = 400 * 24 * 3600;
const MOST_READ = 50;

export type Cookies = ReturnType<typeof cookiesFor>;

/** `address` is where browsers reach the game. */
export function cookiesFor(address: URL) {
  const secure = address.protocol === 'https:';
  // A browser sends a host's cookies to all its ports, and two games may share a host.
  const prefix = `wordtrail-${address.port || (secure ? 443 : 80)}-`;
  // With no path, the browser keeps the cookie for the API's own folder, under whatever prefix a proxy has added.
  const attributes = { httpOnly: true, sameSite: 'Strict', secure, path: undefined } as const;

  return {
    /** A cookie counts only if a header names it, because another site cannot add a header to a request. */
    credentialOf(context: Context): Credential {
      const [link, key] = [context.req.header(LINK_HEADER), context.req.header(SIGN_IN_HEADER)];
      if (link !== undefined || key === undefined) return { token: link ?? '' };
      return { key, token: getCookie(context, prefix + key) ?? '' };
    },

    /** Returns the browser's sign-ins, unchecked. A browser sends its newest cookies last. */
    held: (context: Context): BrowserCredential[] =>
      Object.entries(getCookie(context))
        .filter(([name]) => name.startsWith(prefix))
        .slice(-MOST_READ)
        .map(([name, token]) => ({ key: name.slice(prefix.length), token })),

    set: (context: Context, { key, token }: BrowserCredential): void =>
      setCookie(context, prefix + key, token, { ...attributes, maxAge: COOKIE_SECONDS }),

    clear: (context: Context, key: string): void => setCookie(context, prefix + key, '', { ...attributes, maxAge: 0 }),
  };
}
