import { sql } from 'kysely';
import type { Place } from '../src/rules/channel.ts';
import { pointsOf, targetPoints } from '../src/rules/scoring.ts';
import { insertPuzzle } from '../src/store/puzzles.ts';
import { SEAT, seatOf, withGame } from '../test/support/seed.ts';
import { playerId } from './drivers.ts';
import { CHANGEOVER, MID_MORNING } from './rig.ts';

export const PLAYERS = 300;
const DAY = 86_400_000;
const WORDS = SEAT.targets.filter((word) => word !== SEAT.keystone);

/** A channel in which every player has found three words every day, today included. Playing that out would take too long. */
export const seedHistory = (url: string, place: Place, days: number): Promise<void> =>
  withGame(
    url,
    () => MID_MORNING,
    async (game) => {
      const people = Array.from({ length: PLAYERS }, (_, index) => ({ id: playerId(index) }));
      const seats = await Promise.all(people.map((person) => seatOf(game, place, person)));
      const channelId = seats[0]?.channel.id ?? 0;

      for (let number = 1; number <= days + 1; number++) {
        const opensAt = CHANGEOVER - (days + 1 - number) * DAY;
        const slot = { day: new Date(opensAt).toISOString().slice(0, 10), opensAt, closesAt: opensAt + DAY };
        const findsOf = (id: number) => {
          const words = WORDS.slice((id * number) % (WORDS.length - 2)).slice(0, 3);
          return words.map((word) => ({ word, points: targetPoints(SEAT, word) }));
        };
        await game.db.write(async (tx) => {
          const daily = { kind: 'daily', channelId, ownerId: null, number, threshold: 5 } as const;
          const puzzle = await insertPuzzle(tx, { ...SEAT, ...slot, ...daily });
          const entries = seats.map(({ playerId }) => ({ puzzleId: puzzle.id, playerId }));
          const scores = entries.map((entry) => ({ ...entry, points: pointsOf(findsOf(entry.playerId)) }));
          const finds = entries.flatMap((entry) =>
            findsOf(entry.playerId).map((find) => ({ ...entry, ...find, foundAt: opensAt })),
          );
          await tx.insertInto('scores').values(scores).execute();
          await tx.insertInto('finds').values(finds).execute();
        });
        await game.timetable.settle(channelId);
      }
      // Over so many days, autovacuum would have done this.
      if (game.db.dialect === 'postgres') await sql`vacuum analyze`.execute(game.db.read);
    },
  );
