// Counts the statements that close a daily in which everyone plays for one of eight teams.
import type { KyselyPlugin } from 'kysely';
import { createGame } from '../../src/sessions/index.ts';
import type { Tx } from '../../src/store/db/db.ts';
import { SEAT, seatOf, seedCrowd, withGame } from './seed.ts';

const TEAMS = Array.from({ length: 8 }, (_, nth) => `Office ${nth + 1}`);

/** `url` must be an empty database. Also returns how long the closing took, and the teams' table afterwards. */
export function closeWithTeams(url: string, players: number) {
  let time = Date.parse('2026-03-02T10:00Z');
  const channelKey = { platform: 'discord', space: 's', channel: 'c' };
  return withGame(
    url,
    () => time,
    async (game) => {
      const { db, now, sessions } = game;
      const seat = (nth: number) => seatOf(game, channelKey, { id: `crowd-${nth}` });
      await seedCrowd(game, channelKey, players, 20);
      await sessions.teams.set(await seat(0), TEAMS);
      const { teams } = sessions.teams.choice(await seat(0));
      for (let nth = 0; nth < players; nth++)
        await sessions.teams.join(await seat(nth), teams[nth % teams.length] ?? null);
      time += 86_400_000;

      let statements = 0;
      const counter: KyselyPlugin = {
        transformQuery: ({ node }) => node,
        async transformResult({ result }) {
          statements++;
          return result;
        },
      };
      const write: typeof db.write = (work) => db.write((tx) => work(tx.withPlugin(counter) as Tx));
      const defaults = { time: 540, zone: 'UTC', language: 'en' } as const;
      const counted = createGame({
        db: { ...db, write },
        now,
        defaults,
        design: async () => SEAT,
        reportFault: console.error,
      });
      const { channel } = await seat(0);
      const start = performance.now();
      await counted.timetable.settle(channel.id);
      const ms = performance.now() - start;
      return { statements, ms, table: await sessions.teams.leaderboard(await seat(0), 'yesterday') };
    },
  );
}
