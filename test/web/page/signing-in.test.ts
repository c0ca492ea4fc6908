// The page knows its player: a link signs a browser in, and the sign-in ends when it should.
import { once } from 'node:events';
import { createServer, type RequestListener, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { DAY, HOUR } from '../../support/bot.ts';
import { axeViolations, newPage, openBoard, openTabAt, playerAt, SCREENS, test } from '../../support/browser.ts';
import { freePort } from '../../support/child.ts';
import { SEAT } from '../../support/seed.ts';
import { servedGame } from '../../support/served.ts';
import { linkFor } from '../../support/stages/stage.ts';

const PHONE = { ...SCREENS['a large phone'], permissions: ['clipboard-read', 'clipboard-write'] };
const ENDED = 'This browser is no longer signed in';

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test("a bookmark opens today's board, until 14 days after the player last used the chat", async () => {
  const game = await servedGame();
  const ada = game.rooms.Discord.person('Ada');
  const link = await linkFor(ada);
  const first = await openBoard(link, PHONE);
  const bookmark = first.page.url();
  expect(bookmark).toBe(`${game.env.PUBLIC_URL}/play`);
  const stored = await first.page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, history.state, document.cookie]),
  );
  const [{ value: cookie }] = await first.page.context().cookies();
  for (const secret of [link.split('#')[1], cookie]) expect(stored).not.toContain(secret);
  await first.page.close();

  async function comeBackAfter(ms: number) {
    await game.stop();
    await game.startAgain(ms);
    return openTabAt(first, bookmark);
  }
  const later = await comeBackAfter(13 * DAY);
  await later.shows('h1').toBe('Wordtrail 2');
  expect(await later.page.getByRole('dialog').count()).toBe(0);
  await ada.run('stats');
  await (await comeBackAfter(13 * DAY)).shows('h1').toBe('Wordtrail 3');
  const tooLate = await comeBackAfter(DAY + HOUR);
  await tooLate.shows('h1').toBe(ENDED);
  expect(await axeViolations(tooLate.page)).toEqual([]);
  expect(game.log()).not.toContain(cookie);
});

test('a browser holds several channels, switches between them, and signs out of one', async () => {
  const { rooms, env } = await servedGame();
  const [onDiscord, onSlack] = [rooms.Discord.person('Ada'), rooms.Slack.person('Ada L')];
  const discordLink = await linkFor(onDiscord);
  const player = await openBoard(discordLink, PHONE);
  const { page, tap, shows } = player;
  await player.touch('SEAT');
  await shows('.tally').toContain('1 of 35');
  await page.goto(await linkFor(onSlack));
  await shows('.tally').toContain('0 of 35');

  await tap('This browser');
  expect(await player.textOf('.who')).toMatch(/^Ada L #\S+$/);
  expect(await axeViolations(page)).toEqual([]);
  await tap(/^#\S+ Ada · Discord$/);
  await shows('.tally').toContain('1 of 35');
  await (await openTabAt(player, `${env.PUBLIC_URL}/play`)).shows('.tally').toContain('1 of 35');

  await tap('This browser');
  await tap('Sign out');
  await shows('h1').toBe('You have signed out');
  expect(await axeViolations(page)).toEqual([]);
  // The link is still in the browser's history, and must not sign the next person in.
  const again = await openTabAt(player, discordLink);
  await expect.poll(again.status).toMatch(/^That link is wrong, or has expired\. You are playing as Ada L, in #/);
  await tap(/Ada L · Slack$/);
  await shows('.tally').toContain('0 of 35');
});

test('the page can be added to a home screen, where it opens as an app with an icon', async () => {
  const PORT = await freePort();
  const { rooms, env } = await servedGame(SEAT, { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}/games` });
  const player = await openBoard(await linkFor(rooms.Slack.person('Ada')), PHONE);
  const devtools = await player.page.context().newCDPSession(player.page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect([errors, manifest]).toMatchObject([
    [],
    { name: 'Wordtrail', display: 'kStandalone', startUrl: `${env.PUBLIC_URL}/play` },
  ]);

  const touchIcon = await player.page
    .locator('link[rel=apple-touch-icon]')
    .evaluate((link: HTMLLinkElement) => link.href);
  const widths = await player.page.evaluate(
    (addresses) =>
      Promise.all(
        addresses.map(async (src) => {
          const icon = Object.assign(new Image(), { src });
          await icon.decode();
          return icon.naturalWidth;
        }),
      ),
    [touchIcon, ...(manifest.icons ?? []).map(({ url }) => url)],
  );
  expect(widths).toEqual([180, 192, 512]);
  await expect.poll((await openTabAt(player, manifest.startUrl ?? '')).rows).toEqual(SEAT.rows);
});

test("from a chat app's own browser, a copied link carries the player to another", async () => {
  const { rooms, env } = await servedGame();
  const inApp = await openBoard(await linkFor(rooms.Discord.person('Ada')), PHONE);
  await inApp.touch('SEAT');
  const other = await playerAt(await newPage(env.PUBLIC_URL, PHONE));
  await other.page.goto(inApp.page.url());
  await other.shows('main').toContain('press the person icon at the top of the board, and then Use another browser');

  for (const name of ['This browser', 'Use another browser', 'Copy my link']) await inApp.tap(name);
  await inApp.shows('dialog').toContain('Copied');
  expect(await axeViolations(inApp.page)).toEqual([]);
  const field = other.page.getByLabel('Or paste your link here');
  await field.pressSequentially('my link\n');
  await other.shows('[role=alert]').toContain('That is not a personal link.');
  await field.fill(` ${await inApp.page.evaluate(() => navigator.clipboard.readText())} `);
  await other.tap('Open');
  await other.tap('Play');
  await other.shows('.tally').toBe('1 of 35 words 2 points');
});

test('a reset ends every browser and link, and so does leaving the server or the workspace', async () => {
  const game = await servedGame();
  const { rooms, stages } = game;
  const [ada, bo] = [rooms.Discord.person('Ada'), rooms.Slack.person('Bo')];
  const leaked = await linkFor(ada);
  const hers = await openBoard(leaked, PHONE, { pollsQuickly: true });
  await ada.run('board', { reset: 'yes' });
  await hers.touch('SEAT');
  await hers.shows('main').toContain(`${ENDED} Not sent yet: SEAT.`);
  const stranger = await playerAt(await newPage(game.env.PUBLIC_URL));
  await stranger.page.goto(leaked);
  await stranger.shows('h1').toBe('This link is wrong, or has expired');

  await hers.page.goto(await linkFor(ada));
  await expect.poll(hers.status).toBe('SEAT +2');
  const his = await openBoard(await linkFor(bo), PHONE, { pollsQuickly: true });
  stages.Discord.standIn.removeMember(rooms.Discord.space, ada.id);
  stages.Slack.standIn.deactivate(bo.id);
  await game.stop();
  await game.startAgain(23 * HOUR);
  for (const { shows } of [hers, his]) await shows('h1').toBe(ENDED);
});

test('the page plays behind a proxy that asks for a password, and that takes a prefix off', async () => {
  const PORT = await freePort();
  const origin = await serve((incoming, reply) => {
    const { url = '', method, headers } = incoming;
    if (headers.authorization !== `Basic ${btoa('office:secret')}`) {
      reply.writeHead(401, { 'www-authenticate': 'Basic realm="Office"' }).end();
      return;
    }
    const target = { host: '127.0.0.1', port: PORT, path: url.replace(/^\/games\/?/, '/'), method, headers };
    incoming.pipe(
      request(target, (answer) => answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers))).on(
        'error',
        () => reply.destroy(),
      ),
    );
  });
  const { rooms } = await servedGame(SEAT, { PORT, PUBLIC_URL: `${origin}/games` });
  const httpCredentials = { username: 'office', password: 'secret' };
  const player = await openBoard(await linkFor(rooms.Discord.person('Ada')), { ...PHONE, httpCredentials });
  await player.touch('SEAT');
  await expect.poll(player.status).toBe('SEAT +2');
  await (await openTabAt(player, `${origin}/games`)).shows('.tally').toContain('1 of 35');
});

test('the bare address says how to get a link, and a link opens with a full stop or a bracket after it', async () => {
  const { rooms, env } = await servedGame();
  const visitor = await playerAt(await newPage(env.PUBLIC_URL, PHONE));
  await visitor.page.goto(env.PUBLIC_URL);
  await visitor.shows('main').toMatch(/Open your board with your personal link.*\/wordtrail board/);
  expect(await axeViolations(visitor.page)).toEqual([]);

  for (const ending of ['.', ')', ').', '%3E']) {
    const player = await openBoard((await linkFor(rooms.Slack.person('Ada'))) + ending, PHONE);
    expect([await player.rows(), await player.status()]).toEqual([SEAT.rows, '']);
  }
});

test('a page on another port can neither make a move nor read a reply', async () => {
  const { rooms, env } = await servedGame();
  const ada = rooms.Discord.person('Ada');
  const player = await openBoard(await linkFor(ada));
  const key = await player.page.evaluate(() => history.state.signIn);
  const elsewhere = await openTabAt(
    player,
    await serve((_, reply) => reply.writeHead(200, { 'content-type': 'text/html' }).end('<p>')),
  );

  const outcomes = await elsewhere.page.evaluate(
    ([api, key]) => {
      const headers = { 'x-wordtrail-sign-in': key };
      const guess = { method: 'POST', body: JSON.stringify({ id: 'from-elsewhere', puzzleId: 1, words: 'seat' }) };
      const tries: [string, RequestInit][] = [
        ['sign-ins', {}],
        ['today', { headers }],
        ['guess', { ...guess, headers }],
        ['guess', { ...guess, headers, mode: 'no-cors' }],
      ];
      return Promise.all(
        tries.map(([path, options]) =>
          fetch(`${api}/${path}`, { ...options, credentials: 'include' }).then(
            ({ type }) => type,
            () => 'blocked',
          ),
        ),
      );
    },
    [`${env.PUBLIC_URL}/play/api`, key],
  );
  expect(outcomes).toEqual(['blocked', 'blocked', 'blocked', 'opaque']);
  expect((await ada.run('puzzle')).text).toContain('0 of 35 words');
});

/** Runs in the page. */
function refuseStorageAndCookies() {
  for (const store of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, store, {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  }
  const send = window.fetch;
  window.fetch = (address, options) => send(address, { ...options, credentials: 'omit' });
}

test('a browser that refuses storage and cookies plays with its link, also after a reload', async () => {
  const { rooms } = await servedGame();
  const player = await openBoard(await linkFor(rooms.Discord.person('Ada')), PHONE, {
    prepare: refuseStorageAndCookies,
  });
  await player.touch('SEAT');
  await expect.poll(player.status).toBe('SEAT +2');
  await player.page.reload();
  await player.tap('Play');
  await player.touch('TALE');
  await player.shows('.tally').toBe('2 of 35 words 4 points');
  await player.tap('This browser');
  expect(await player.textOf('dialog')).toContain('This browser refuses cookies');
  expect(await player.page.context().cookies()).toEqual([]);
});
