import { randomUUID } from 'node:crypto';
import { Pool } from 'undici';
import type { ChannelKey } from '../src/rules/channel.ts';
import type { GuessResult } from '../src/rules/turns.ts';
import type { Game } from '../src/sessions/index.ts';
import { POLL_MS } from '../src/web/calls.ts';
import { POSTER } from '../test/support/boards.ts';
import { type Child, freePort } from '../test/support/child.ts';
import { guessAs, SEAT, seatOf, withGame } from '../test/support/seed.ts';
import { atRate, createCrowd, flood, openChannels } from './crowd.ts';
import { type Driver, PLATFORMS, type PlatformName, playerId } from './drivers.ts';
import { DIALECTS, type Dialect, MID_MORNING, processorTime, withRig } from './rig.ts';
import { costRow, figure, median, type Row } from './row.ts';

const CHANNELS = 100;
const ROUNDS = 7;
const GUESSES_A_ROUND = 3000;
const PAGES = 1000;
const POLLING_SECONDS = 24;
/** Of the usual size, with 40 targets. */

export async function* pageRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS) {
    for (const platform of PLATFORMS) yield guessRow(platform, dialect);
    for (const channels of [CHANNELS, 1]) yield pollingRow(channels, dialect);
  }
}

interface Link {
  token: string;
  puzzleId: number;
}

async function linkFor(game: Game, channelKey: ChannelKey, id: string): Promise<Link> {
  const seat = await seatOf(game, channelKey, { id, name: id });
  return { token: await game.sessions.links.create(seat), puzzleId: (await game.sessions.today(seat)).id };
}

/** The nth player is in the nth channel, going round. */
const seatsIn = (channelKeys: ChannelKey[], players: number) =>
  Array.from({ length: players }, (_, nth) => ({
    channelKey: channelKeys[nth % channelKeys.length] as ChannelKey,
    id: playerId(nth),
  }));

/** A page that has been silent for some seconds must connect anew, and one that is being played need not. */
async function ask<Answer>(pool: Pool, { token }: Link, path: string, values?: object): Promise<Answer> {
  const { statusCode, body } = await pool.request({
    path: `/play/api/${path}`,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    ...(values ? { method: 'POST', body: JSON.stringify(values) } : { method: 'GET', reset: true }),
  });
  if (statusCode !== 200) throw new Error(`${path} was refused: ${await body.text()}`);
  return (await body.json()) as Answer;
}

async function processorTimeOf(bot: Child, work: () => Promise<unknown>): Promise<number> {
  const before = processorTime(bot);
  await work();
  return processorTime(bot) - before;
}

/** One bot takes guesses from pages and from chat in turn, in channels of their own. */
const guessRow = (platform: PlatformName, dialect: Dialect): Promise<Row> =>
  withRig(platform, dialect, async (rig) => {
    const [inChat, onPages] = [await openChannels(rig, CHANNELS), await openChannels(rig, CHANNELS)];
    const players = ((ROUNDS + 2) * GUESSES_A_ROUND) / SEAT.targets.length + CHANNELS;
    const links = new Map<string, Link>();
    await withGame(
      rig.url,
      () => MID_MORNING,
      async (game) => {
        for (const { channelKey, id } of seatsIn(inChat, players)) await seatOf(game, channelKey, { id, name: id });
        for (const { channelKey, id } of seatsIn(onPages, players)) links.set(id, await linkFor(game, channelKey, id));
      },
    );
    const port = await freePort();
    const [bot, pool] = [await rig.startWithPage(port), new Pool(`http://127.0.0.1:${port}`)];

    const send: Driver['send'] = async (_place, player, _command, { words }) => {
      const link = links.get(player) as Link;
      const { verdicts } = await ask<GuessResult>(pool, link, 'guess', {
        id: randomUUID(),
        puzzleId: link.puzzleId,
        words,
      });
      return { ms: 0, text: verdicts.every((verdict) => 'points' in verdict) ? '✅' : JSON.stringify(verdicts) };
    };
    const [byPage, byChat] = [createCrowd({ send }, onPages), createCrowd(rig, inChat)];
    const costOf = async (guess: () => Promise<number>) =>
      (await processorTimeOf(bot, () => flood(guess, GUESSES_A_ROUND))) / GUESSES_A_ROUND;
    for (const guess of [byPage, byChat]) await flood(guess, 2 * GUESSES_A_ROUND);
    const [page, chat]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      page.push(await costOf(byPage));
      chat.push(await costOf(byChat));
    }
    await pool.close();
    return costRow(
      `Processor time of a guess from the page, against ${platform}: ${dialect}`,
      median(page),
      median(chat),
      1,
    );
  });

/** Every player is a Hiker with most of the board to find, whose view takes the most work. */
const pollingRow = (channels: number, dialect: Dialect): Promise<Row> =>
  withRig('Slack', dialect, async (rig) => {
    const links: Link[] = [];
    async function seat(game: Game) {
      for (const { channelKey, id } of seatsIn(Array.from({ length: channels }, rig.addChannelKey), PAGES)) {
        await guessAs(game, channelKey, { id, name: id }, POSTER.targets.slice(0, 14 + (links.length % 5)));
        links.push(await linkFor(game, channelKey, id));
      }
    }
    await withGame(rig.url, () => MID_MORNING, seat, POSTER);
    const port = await freePort();
    const [bot, pool] = [await rig.startWithPage(port), new Pool(`http://127.0.0.1:${port}`)];

    let polls = 0;
    const poll = () => ask(pool, links[polls++ % PAGES] as Link, 'today').then(() => 0);
    const pollFor = (seconds: number) => atRate(poll, (1000 * PAGES) / POLL_MS, seconds);
    await pollFor(POLLING_SECONDS);
    const used = await processorTimeOf(bot, () => pollFor(POLLING_SECONDS));
    await pool.close();
    const where = channels === 1 ? 'one channel' : `${channels} channels`;
    return costRow(
      `Processor time of ${figure(PAGES)} open pages in ${where}: ${dialect}`,
      used,
      1000 * POLLING_SECONDS,
      0.2,
    );
  });
