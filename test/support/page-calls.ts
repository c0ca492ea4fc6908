// The page's routes, called as the page calls them, on a bot in the test's own process.

import { randomUUID } from 'node:crypto';
import type { Routes } from '../../src/chat/platform.ts';
import { LINK_HEADER } from '../../src/web/calls.ts';
import { webRoutes } from '../../src/web/index.ts';
import { type EVERYWHERE, PUBLIC_URL, playOn } from './bot.ts';
import { linkFor, type Person } from './stages/stage.ts';

export const tokenOf = (link: string) => new URL(link).hash.slice(1);

export async function playWithPage<Name extends (typeof EVERYWHERE)[number] = 'Discord'>(
  platform = 'Discord' as Name,
  options: Parameters<typeof playOn>[1] = {},
) {
  const table = await playOn(platform, { ...options, hasPage: true });
  const { bot } = table;

  /** Built for each request, so that no poll waits to be gathered with the last one. */
  const newRoutes = () => webRoutes({ ...bot.game(), monitor: bot.monitor() }, PUBLIC_URL);

  function holding(token: string, routes?: Routes) {
    async function request(path: string, body?: string) {
      const options = { method: body ? 'POST' : 'GET', headers: { [LINK_HEADER]: token }, body };
      return (routes ?? newRoutes()).request(`/play/api/${path}`, options);
    }
    const statusOf = async (path: string, body?: string) => (await request(path, body)).status;
    async function send(path: string, body?: string) {
      const response = await request(path, body);
      return { status: response.status, ...(await response.json()) };
    }
    const move = (name: string, values: object) =>
      send(name, JSON.stringify({ id: randomUUID(), puzzleId: 1, ...values }));
    return {
      token,
      statusOf,
      raw: async (path: string, body?: string) => (await request(path, body)).text(),
      send,
      move,
      today: () => send('today'),
      guess: (words: string) => move('guess', { words }),
    };
  }

  const pageOf = async (person: Person) => holding(tokenOf(await linkFor(person)));
  const finds = () => bot.game().db.read.selectFrom('finds').select('word').execute();
  return { ...table, newRoutes, holding, pageOf, finds };
}
