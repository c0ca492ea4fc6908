import { sql } from 'kysely';
import { addPuzzle, noTotals } from '../src/game/results.ts';
import { pointsOf, targetPoints } from '../src/game/scoring.ts';
import { takeSeat } from '../src/game/seats.ts';
import type { Place } from '../src/store/channels.ts';
import { insertPuzzle, updatePuzzle } from '../src/store/puzzles.ts';
import { SEAT, withGame } from '../test/support/seed.ts';
import { playerId } from './drivers.ts';
import { CHANGEOVER } from './rig.ts';

export const PLAYERS = 300;
const DAY = 86_400_000;
const WORDS = SEAT.targets.filter((word) => word !== SEAT.keystone);

/** A channel in which every player has found three words every day, today included. Playing that out would take too long. */
export const seedHistory = (url: string, place: Place, days: number): Promise<void> =>
  withGame(url, Date.now, async (game) => {
    const seats = [];
    while (seats.length < PLAYERS) seats.push(await takeSeat(game, place, { id: playerId(seats.length) }));
    const channelId = seats[0]?.channel.id ?? 0;
    let totals = seats.map((seat) => noTotals(channelId, seat.playerId));

    await game.db.write(async (tx) => {
      for (let number = 1; number <= days + 1; number++) {
        const opensAt = CHANGEOVER - (days + 1 - number) * DAY;
        const dates = { day: new Date(opensAt).toISOString().slice(0, 10), opensAt, closesAt: opensAt + DAY };
        const puzzle = await insertPuzzle(tx, { ...SEAT, ...dates, channelId, number, threshold: 5 });
        const findsOf = (id: number) => {
          const words = WORDS.slice((id * number) % (WORDS.length - 2)).slice(0, 3);
          return words.map((word) => ({ word, points: targetPoints(SEAT, word) }));
        };
        const entries = totals.map(({ playerId }) => ({ puzzleId: puzzle.id, playerId }));
        const scores = entries.map((entry) => ({ ...entry, points: pointsOf(findsOf(entry.playerId)) }));
        const finds = entries.flatMap((entry) =>
          findsOf(entry.playerId).map((find) => ({ ...entry, ...find, foundAt: opensAt })),
        );
        await tx.insertInto('scores').values(scores).execute();
        await tx.insertInto('finds').values(finds).execute();
        if (number > days) break;
        await updatePuzzle(tx, puzzle.id, { settled: 1 });
        totals = totals.map((one) => addPuzzle(one, puzzle, findsOf(one.playerId), false));
      }
      await tx.insertInto('totals').values(totals).execute();
    });
    // Over so many days, autovacuum would have done this.
    if (game.db.dialect === 'postgres') await sql`vacuum analyze`.execute(game.db.read);
  });
