import { randomUUID } from 'node:crypto';
import { Pool } from 'undici';
import type { GuessResult } from '../src/rules/turns.ts';
import { type Child, freePort } from '../test/support/child.ts';
import { SEAT, seatOf, withGame } from '../test/support/seed.ts';
import { fail } from '../test/support/stages/stage.ts';
import { atRate, createCrowd, flood, openChannels, seatsIn } from './crowd.ts';
import { type Driver, PLATFORMS, type PlatformName } from './drivers.ts';
import { ask, type Credentials, signIn } from './page-calls.ts';
import { describePages, POLLS_A_SECOND, THIS_PAGE_BUILD, withOpenPages } from './polling.ts';
import { DIALECTS, type Dialect, MID_MORNING, processorTime, withRig } from './rig.ts';
import { costRow, median, type Row } from './row.ts';

const CHANNELS = 100;
const ROUNDS = 7;
const GUESSES_A_ROUND = 3000;
const POLLING_SECONDS = 24;

export async function* pageRows(): AsyncGenerator<Row> {
  for (const dialect of DIALECTS) {
    for (const platform of PLATFORMS) yield guessRow(platform, dialect);
    for (const channels of [CHANNELS, 1]) yield pollingRow(channels, dialect);
  }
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
    const links = new Map<string, { token: string; puzzleId: number }>();
    await withGame(
      rig.url,
      () => MID_MORNING,
      async (game) => {
        for (const { channelKey, id } of seatsIn(inChat, players)) await seatOf(game, channelKey, { id, name: id });
        for (const { channelKey, id } of seatsIn(onPages, players)) {
          const seat = await seatOf(game, channelKey, { id, name: id });
          links.set(id, {
            token: await game.sessions.links.create(seat),
            puzzleId: (await game.sessions.today(seat)).id,
          });
        }
      },
    );
    const port = await freePort();
    const [bot, pool] = [await rig.startWithPage(port), new Pool(`http://127.0.0.1:${port}`)];
    const pages = new Map<string, { credentials: Credentials; puzzleId: number }>();
    for (const [id, { token, puzzleId }] of links) pages.set(id, { credentials: await signIn(pool, token), puzzleId });

    const send: Driver['send'] = async (_place, player, _command, { words }) => {
      const { credentials, puzzleId } = pages.get(player) ?? fail(`${player} has no page`);
      const { verdicts } = await ask<GuessResult>(pool, credentials, 'guess', { id: randomUUID(), puzzleId, words });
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

const pollingRow = (channels: number, dialect: Dialect): Promise<Row> =>
  withOpenPages(THIS_PAGE_BUILD, channels, dialect, async ({ bot, poll }) => {
    const pollFor = (seconds: number) => atRate(poll, POLLS_A_SECOND, seconds);
    await pollFor(POLLING_SECONDS);
    const used = await processorTimeOf(bot, () => pollFor(POLLING_SECONDS));
    return costRow(`Processor time of ${describePages(channels)}: ${dialect}`, used, 1000 * POLLING_SECONDS, 0.2);
  });
