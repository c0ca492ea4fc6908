// A bot with a thousand open pages.
import { Pool } from 'undici';
import type { Game, Seat } from '../src/sessions/index.ts';
import { POLL_MS } from '../src/web/calls.ts';
import { POSTER } from '../test/support/boards.ts';
import { type Child, freePort } from '../test/support/child.ts';
import * as seeding from '../test/support/seed.ts';
import { seatsIn } from './crowd.ts';
import { ask, type Credentials, signIn } from './page-calls.ts';
import { type Build, type Dialect, MID_MORNING, type Rig, THIS_BUILD, withRig } from './rig.ts';
import { figure } from './row.ts';

const PAGES = 1000;
export const POLLS_A_SECOND = (1000 * PAGES) / POLL_MS;

/** A build, and its way of letting a player in to the page. */
export interface PageBuild extends Build {
  seeding: typeof seeding;
  /** Returns the link's token. */
  createLink(game: Game, seat: Seat): Promise<string>;
  openLink(pool: Pool, token: string): Promise<Credentials>;
}

export const THIS_PAGE_BUILD: PageBuild = {
  ...THIS_BUILD,
  seeding,
  createLink: (game, seat) => game.sessions.links.create(seat),
  openLink: signIn,
};

export interface OpenPages {
  bot: Child;
  /** Has the next page poll. Resolves with how long the answer took. */
  poll(): Promise<number>;
}

export const describePages = (channels: number): string =>
  `${figure(PAGES)} open pages in ${channels === 1 ? 'one channel' : `${channels} channels`}`;

/** Every player is a Hiker with most of the board to find, whose view takes the most work. */
export function withOpenPages<T>(
  build: PageBuild,
  channels: number,
  dialect: Dialect,
  work: (pages: OpenPages) => Promise<T>,
): Promise<T> {
  const { guessAs, seatOf, withGame } = build.seeding;

  async function openPages(rig: Rig): Promise<T> {
    const tokens: string[] = [];
    async function seatPlayers(game: Game) {
      for (const { channelKey, id } of seatsIn(Array.from({ length: channels }, rig.addChannelKey), PAGES)) {
        const person = { id, name: id };
        await guessAs(game, channelKey, person, POSTER.targets.slice(0, 14 + (tokens.length % 5)));
        tokens.push(await build.createLink(game, await seatOf(game, channelKey, person)));
      }
    }
    await withGame(rig.url, () => MID_MORNING, seatPlayers, POSTER);

    const port = await freePort();
    const [bot, pool] = [await rig.startWithPage(port), new Pool(`http://127.0.0.1:${port}`)];
    const pages: Credentials[] = [];
    for (const token of tokens) pages.push(await build.openLink(pool, token));

    let polls = 0;
    async function poll() {
      const start = performance.now();
      await ask(pool, pages[polls++ % PAGES] as Credentials, 'today');
      return performance.now() - start;
    }
    return work({ bot, poll }).finally(() => pool.close());
  }

  return withRig('Slack', dialect, openPages, build);
}
