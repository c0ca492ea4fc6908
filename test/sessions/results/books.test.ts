import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Game } from '../../../src/sessions/index.ts';
import { importAll } from '../../../src/store/backup/import.ts';
import type { Db } from '../../../src/store/db/db.ts';
import { expectTotalsToFollowResults } from '../../support/books.ts';
import { clockAt, DAY, MINUTE, SEAT } from '../../support/bot.ts';
import { databaseUrl } from '../../support/databases.ts';
import { exportOf, guessAs, seatOf, withGame } from '../../support/seed.ts';

const PEOPLE = ['ada', 'bo', 'cy', 'di'];
const CHANNELS = ['a', 'b'];

/** Every designed board. A host's grid has the same tiles, and no theme. */
const THEMED = { ...SEAT, theme: { title: 'A title', words: ['LATEST', 'TEST'] } };
/** Each word's points on a board with no theme, and on one with the theme. */
const POINTS = { SEAT: [2, 2], TEST: [2, 4], LATEST: [4, 8], NEATEST: [10, 10] };

const [person, channel] = [fc.constantFrom(...PEOPLE), fc.constantFrom('a', 'a', 'a', 'b')];
/** Few words, so that ties and shared finds are common. */
const playerFinds = fc.array(fc.subarray(Object.keys(POINTS)), { minLength: 4, maxLength: 4 });
const step = (weight: number, kind: string, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), channel, person, ...fields }),
});
const steps = fc.array(
  fc.oneof(
    step(8, 'play', { playerFinds }),
    step(3, 'round', { playerFinds }),
    // Without the scheduled work, what follows meets a puzzle that has closed and is not yet settled.
    step(7, 'wait', { days: fc.constantFrom(1, 1, 1, 2, 9), settles: fc.boolean() }),
    step(4, 'exclude'),
    step(3, 'restore'),
    step(2, 'forget'),
    ...['season', 'move', 'custom', 'off-and-on'].map((kind) => step(1, kind)),
  ),
  { minLength: 30, maxLength: 45 },
);

/** Expects each daily result to have the points of its finds. Returns which kinds of board had results. */
async function checkDailyPoints(db: Db): Promise<string[]> {
  const finds = await db.selectFrom('finds').selectAll().execute();
  const results = await db
    .selectFrom('results')
    .innerJoin('puzzles', 'puzzles.id', 'results.puzzleId')
    .select(['puzzleId', 'playerId', 'points', 'themeWords'])
    .where('kind', '=', 'daily')
    .execute();
  for (const { puzzleId, playerId, points, themeWords } of results) {
    const own = finds.filter((find) => find.puzzleId === puzzleId && find.playerId === playerId);
    expect(points).toBe(own.reduce((sum, { word }) => sum + POINTS[word][themeWords ? 1 : 0], 0));
  }
  return results.map(({ themeWords }) => (themeWords ? 'with a theme' : 'with no theme'));
}

test('through any mix of play and hosting, the running totals are those that the results give', async () => {
  const done = new Set<string>();
  const property = fc.asyncProperty(steps, async (steps) => {
    const [clock, copy] = [clockAt(), await databaseUrl()];
    await withGame(await databaseUrl(), clock.now, playSteps, THEMED);

    async function playSteps(game: Game) {
      const { sessions, timetable, db } = game;
      const channelKeyOf = (channel: string) => ({ platform: 'discord', space: 's', channel });
      const seat = (channel: string, id = 'host') => seatOf(game, channelKeyOf(channel), { id });
      const rows = async (table) =>
        (await db.read.selectFrom(table).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
      const books = async () => [
        await rows('results'),
        await rows('totals'),
        await rows('spans'),
        await rows('roundWins'),
      ];
      async function checkTotals({ read }, what: string) {
        // Everyone who had a result may have been forgotten.
        if ((await rows('results')).length === 0) return;
        await expectTotalsToFollowResults(read);
        done.add(what);
        for (const kind of await checkDailyPoints(read)) done.add(`${what} ${kind}`);
      }
      const settle = async () => {
        for (const channel of CHANNELS) await timetable.settle((await seat(channel)).channel.id);
      };
      async function winsBesides(person: string) {
        const wins = [];
        for (const channel of CHANNELS) {
          for (const other of PEOPLE.filter((one) => one !== person)) {
            const stats = await sessions.results.stats(await seat(channel, other));
            wins.push([stats.wins, stats.roundsWon]);
          }
        }
        return wins;
      }

      const acts = {
        async play({ channel, playerFinds }) {
          for (const [nth, id] of PEOPLE.entries())
            await guessAs(game, channelKeyOf(channel), { id }, playerFinds[nth]);
        },
        async round({ channel, playerFinds }) {
          const id = await sessions.rounds.start(await seat(channel), { minutes: 1, size: 4 });
          await db.write((tx) => tx.updateTable('posts').set({ state: 'sent' }).where('puzzleId', '=', id).execute());
          for (const [nth, person] of PEOPLE.entries())
            await sessions.guess(await seat(channel, person), id, playerFinds[nth]);
          clock.time += 6 * MINUTE;
          await settle();
        },
        async wait({ days, settles }) {
          clock.time += days * DAY;
          if (settles) await settle();
        },
        async exclude({ channel, person }) {
          const before = await books();
          const { kind } = await sessions.exclusions.exclude(await seat(channel), { id: person });
          if (kind !== 'excluded') return kind;
          await sessions.exclusions.restore(await seat(channel), { id: person });
          expect(await books()).toEqual(before);
          return (await sessions.exclusions.exclude(await seat(channel), { id: person })).kind;
        },
        restore: async ({ channel, person }) =>
          (await sessions.exclusions.restore(await seat(channel), { id: person })).kind,
        async forget({ channel, person }) {
          await settle();
          const before = await winsBesides(person);
          await sessions.forget(await seat(channel, person));
          expect(await winsBesides(person)).toEqual(before);
        },
        async season({ channel }) {
          await sessions.today(await seat(channel));
          await sessions.seasons.start(await seat(channel), null);
        },
        async move({ channel }) {
          const other = channel === 'a' ? 'b' : 'a';
          const { kind } = await sessions.move.here(await seat(other), channel);
          await sessions.settings.setUp(await seat(channel), { game: 'on', posts: 'off' });
          return kind;
        },
        async custom({ channel, person }) {
          const wanted = { grid: SEAT.rows, words: [], title: null, clue: null };
          return (await sessions.customs.set(await seat(channel, person), wanted)).kind;
        },
        async 'off-and-on'({ channel }) {
          for (const game of ['off', 'on'] as const)
            await sessions.settings.setUp(await seat(channel), { game, posts: 'off' });
        },
      };

      await acts.play({ channel: 'a', playerFinds: PEOPLE.map(() => ['SEAT']) });
      await acts.wait({ days: 1, settles: true });
      for (const one of steps) {
        const finds = await rows('finds');
        done.add((await acts[one.kind](one)) ?? one.kind);
        clock.time += MINUTE;
        if (one.kind !== 'forget') expect(await rows('finds')).toEqual(expect.arrayContaining(finds));
        await checkTotals(db, 'totals');
      }

      // An import works its sums out for itself.
      const archive = await exportOf(game);
      await withGame(copy, clock.now, async ({ db: imported }) => {
        await importAll(imported, archive.split('\n'));
        await checkTotals(imported, 'imported totals');
      });
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 12 });
  expect([...done]).toEqual(
    expect.arrayContaining([
      'excluded',
      'restored',
      'forget',
      'season',
      'moved',
      'set',
      'round',
      'totals',
      'totals with a theme',
      'totals with no theme',
      'imported totals',
      'imported totals with a theme',
    ]),
  );
});
