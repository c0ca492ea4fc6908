// Games that are under way, written straight into a database for the real binary to find.
import { randomUUID } from 'node:crypto';
import type { Board } from '../../src/engine/designer/solver.ts';
import type { ChannelKey } from '../../src/rules/channel.ts';
import { createGame, type Game, type Person } from '../../src/sessions/index.ts';
import { exportAll } from '../../src/store/backup/export.ts';
import { openDatabase } from '../../src/store/db/database.ts';
import { SEAT } from './boards.ts';

export { SEAT };

/** Lends `work` a game in which every puzzle is one board, and changes over at 09:00 UTC. */
export async function withGame<T>(
  url: string,
  now: () => number,
  work: (game: Game) => Promise<T>,
  board: Board = SEAT,
): Promise<T> {
  const db = await openDatabase(url, { patient: true });
  const parts = {
    db,
    now,
    design: async () => board,
    defaults: { time: 540, zone: 'UTC', language: 'en' } as const,
    reportFault: console.error,
  };
  return work(createGame(parts)).finally(db.close);
}

export async function exportOf({ db }: Game): Promise<string> {
  let text = '';
  await exportAll(db, async (pages) => {
    for await (const page of pages) text += page;
  });
  return text;
}

/** The seat for a new call, as dispatch takes one. */
export const seatOf = (game: Game, channelKey: ChannelKey, person: Person, at = game.now()) =>
  game.sessions.seat({ callId: randomUUID(), channelKey, person, at, signal: new AbortController().signal });

/** A guess at the daily, with no platform in between. */
export async function guessAs(game: Game, channelKey: ChannelKey, person: Person, words: string[], at = game.now()) {
  const seat = await seatOf(game, channelKey, person, at);
  return game.sessions.guess(seat, (await game.sessions.today(seat)).id, words);
}

/** Opens a puzzle in each place. If `daily`, each is set up and has been played, and owes no post until it changes over. */
export const seedChannels = (url: string, now: () => number, channelKeys: ChannelKey[], daily = false): Promise<void> =>
  withGame(url, now, async (game) => {
    async function seed(channelKey: ChannelKey) {
      const founder = { id: channelKey.channel, name: 'Founder' };
      const seat = await seatOf(game, channelKey, founder);
      if (daily) await game.sessions.settings.setUp(seat, {});
      await game.sessions.today(seat);
      if (daily) await guessAs(game, channelKey, founder, ['SEAT']);
    }
    for (let at = 0; at < channelKeys.length; at += 100) await Promise.all(channelKeys.slice(at, at + 100).map(seed));
    await game.db.write((tx) => tx.deleteFrom('posts').execute());
  });

/** Has a crowd play a channel's daily. The nth player finds the first 1 + n % `most` targets. */
export async function seedCrowd(game: Game, channelKey: ChannelKey, players: number, most: number): Promise<void> {
  for (let first = 0; first < players; first += 1000) {
    const some = Array.from({ length: Math.min(1000, players - first) }, (_, index) => first + index);
    await Promise.all(
      some.map((n) =>
        guessAs(game, channelKey, { id: `crowd-${n}`, name: `P${n}` }, SEAT.targets.slice(0, 1 + (n % most))),
      ),
    );
  }
}

export const channelKeyOf = (platform: string, { space, id }: { space: string; id: string }): ChannelKey => ({
  platform,
  space,
  channel: id,
});
