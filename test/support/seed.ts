// Games that are under way, written straight into a database for the real binary to find.
import { createGame, type Game } from '../../src/game/game.ts';
import { takeSeat } from '../../src/game/seats.ts';
import { guess, puzzleAt } from '../../src/game/sessions.ts';
import { configure } from '../../src/game/settings.ts';
import { solve } from '../../src/puzzle/solver.ts';
import type { Place } from '../../src/store/channels.ts';
import { openDatabase } from '../../src/store/database.ts';

export const SEAT = solve(['SEAT', 'RNLE', 'DIOS', 'GMPT']);

/** Lends `work` a game in which every puzzle is SEAT and changes over at 09:00 UTC. */
export async function withGame<T>(url: string, now: () => number, work: (game: Game) => Promise<T>): Promise<T> {
  const db = await openDatabase(url, { patient: true });
  return work(createGame({ db, now, design: async () => SEAT, defaults: { time: 540, zone: 'UTC' } })).finally(
    db.close,
  );
}

/** Opens a puzzle in each place. If `daily`, each is set up and has been played, and owes no post until it changes over. */
export const seedChannels = (url: string, now: () => number, places: Place[], daily = false): Promise<void> =>
  withGame(url, now, async (game) => {
    async function seed(place: Place) {
      const seat = await takeSeat(game, place, { id: place.channel, name: 'Founder' });
      if (daily) await configure(game, seat.channel.id, {}, place.channel);
      const puzzle = await puzzleAt(game, seat.channel, now());
      if (daily) await guess(game, seat, puzzle, ['SEAT'], now());
    }
    for (let at = 0; at < places.length; at += 100) await Promise.all(places.slice(at, at + 100).map(seed));
    await game.db.write((tx) => tx.deleteFrom('posts').execute());
  });

export const placeOf = (platform: string, { space, id }: { space: string; id: string }): Place => ({
  platform,
  space,
  channel: id,
});
