// The page's routes, called as the page calls them, on a bot in the test's own process.

import { randomUUID } from 'node:crypto';
import type { Routes } from '../../src/chat/platform.ts';
import { LINK_HEADER, SIGN_IN_HEADER } from '../../src/web/calls.ts';
import { webRoutes } from '../../src/web/index.ts';
import { type EVERYWHERE, PUBLIC_URL, playOn } from './bot.ts';
import { fail, linkFor, type Person } from './stages/stage.ts';

/** A browser's cookies, by name. */
type Jar = Map<string, string>;

export const tokenOf = (link: string) => new URL(link).hash.slice(1);

export async function playWithPage<Name extends (typeof EVERYWHERE)[number] = 'Discord'>(
  platform = 'Discord' as Name,
  options: Parameters<typeof playOn>[1] = {},
) {
  const table = await playOn(platform, { ...options, hasPage: true });
  const { bot } = table;

  /** Built for each request, so that no poll waits to be gathered with the last one. */
  const newRoutes = () => webRoutes({ ...bot.game(), monitor: bot.monitor() }, PUBLIC_URL);

  /** Calls with these headers, from a browser that has these cookies and keeps any more that it is given. */
  function calling(headers: Record<string, string>, jar: Jar, routes?: Routes) {
    async function request(path: string, body?: string) {
      const cookie = [...jar].map(([name, value]) => `${name}=${value}`).join('; ');
      const options = { method: body ? 'POST' : 'GET', headers: { ...headers, ...(cookie && { cookie }) }, body };
      const response = await (routes ?? newRoutes()).request(`/play/api/${path}`, options);
      for (const line of response.headers.getSetCookie()) {
        const [name, value] = line.split(/[=;]/);
        if (line.includes('Max-Age=0')) jar.delete(name);
        else jar.set(name, value);
      }
      return response;
    }
    const statusOf = async (path: string, body?: string) => (await request(path, body)).status;
    async function send(path: string, body?: string) {
      const response = await request(path, body);
      return { status: response.status, ...(await response.json()) };
    }
    const move = (name: string, values: object) =>
      send(name, JSON.stringify({ id: randomUUID(), puzzleId: 1, ...values }));
    return {
      request,
      statusOf,
      raw: async (path: string, body?: string) => (await request(path, body)).text(),
      send,
      move,
      today: () => send('today'),
      guess: (words: string) => move('guess', { words }),
    };
  }

  /** A page that has only a link, as in a browser that refuses cookies. */
  function holding(token: string, routes?: Routes) {
    const refusing: Jar = Object.assign(new Map(), { set: () => refusing });
    return { token, ...calling({ [LINK_HEADER]: token }, refusing, routes) };
  }

  function newBrowser(jar: Jar = new Map()) {
    const withLink = (token: string) => calling({ [LINK_HEADER]: token }, jar);
    const signedInAs = (key: string) => calling({ [SIGN_IN_HEADER]: key }, jar);
    const withNoHeader = calling({}, jar);
    return {
      jar,
      withLink,
      signedInAs,
      withNoHeader,
      signIns: async () => (await withNoHeader.send('sign-ins')).signIns,
      /** Signs in with a link. The page that it returns calls with the cookie alone. */
      async open(token: string) {
        const { status, ...signIn } = await withLink(token).move('sign-in', {});
        if (status !== 200) fail(`could not sign in: ${signIn.refusal}`);
        return { ...signedInAs(signIn.key), signIn, link: token };
      },
    };
  }

  const signedIn = async (person: Person, browser = newBrowser()) => ({
    ...(await browser.open(tokenOf(await linkFor(person)))),
    browser,
  });
  const storedLinks = () => bot.game().db.read.selectFrom('links').selectAll().execute();
  const pageOf = async (person: Person) => holding(tokenOf(await linkFor(person)));
  const finds = () => bot.game().db.read.selectFrom('finds').select('word').execute();
  return { ...table, newRoutes, holding, newBrowser, signedIn, pageOf, finds, storedLinks };
}
