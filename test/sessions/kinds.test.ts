// No command starts a round or a practice, so these store one directly.
import { expect, test } from 'vitest';
import type { Kind } from '../../src/rules/puzzle.ts';
import { insertPuzzle } from '../../src/store/puzzles.ts';
import { MINUTE, playOn, SEAT } from '../support/bot.ts';
import { placeOf, seatOf } from '../support/seed.ts';
import type { Person, Room } from '../support/stages/stage.ts';

const NOT_YOURS = { reason: { kind: 'no-such-puzzle' } };

async function setUp(kind: Kind) {
  const table = await playOn('Discord');
  const { bot, room, host, ada } = table;
  await host.run('setup');
  const { sessions, db, now } = bot.game();
  const seat = ({ id }: Person, where: Room = room) => seatOf(bot.game(), placeOf('discord', where), { id });
  const { playerId, channel } = await seat(ada);
  const slot = { day: '2026-03-02', opensAt: now(), closesAt: now() + MINUTE };
  const owner = { ownerId: kind === 'practice' ? playerId : null, channelId: channel.id };
  const { id } = await db.write((tx) =>
    insertPuzzle(tx, { ...SEAT, ...slot, ...owner, kind, number: 1, threshold: 1 }),
  );
  return { ...table, sessions, db, seat, id };
}

test("a puzzle's id works only in its own channel, and a practice's only for its owner", async () => {
  const { stage, ada, bo, sessions, seat, id, db } = await setUp('practice');
  const daily = await sessions.today(await seat(ada));
  const attempts = [
    [await seat(bo), id],
    [await seat(ada, stage.room()), id],
    [await seat(ada, stage.room()), daily.id],
    [await seat(ada), 999],
  ] as const;
  for (const [caller, puzzleId] of attempts) {
    await expect(sessions.view(caller, puzzleId)).rejects.toMatchObject(NOT_YOURS);
    await expect(sessions.guess(caller, puzzleId, ['SEAT'])).rejects.toMatchObject(NOT_YOURS);
    await expect(sessions.hint(caller, puzzleId, false)).rejects.toMatchObject(NOT_YOURS);
  }
  expect(await db.read.selectFrom('scores').selectAll().execute()).toEqual([]);
  expect((await sessions.guess(await seat(ada), id, ['SEAT'])).view).toMatchObject({ kind: 'practice', points: 2 });
});

test.each(['round', 'practice'] as const)('a %s closes by itself, and leaves the daily as it was', async (kind) => {
  const { bot, room, ada, sessions, seat, id, db } = await setUp(kind);
  await ada.guess('seat');
  const figures = async () => {
    const periods = ['today', 'week', 'month', 'all'].map((period) => ada.run('leaderboard', { period }));
    return (await Promise.all([...periods, ada.run('stats'), ada.run('hint', { show: 'again' })])).map(
      ({ text }) => text,
    );
  };
  const before = await figures();
  expect((await sessions.guess(await seat(ada), id, SEAT.targets)).milestones).toContain('team-goal');
  expect(await figures()).toEqual(before);

  await bot.wait(2 * MINUTE);
  await expect(sessions.guess(await seat(ada), id, ['ALOIN'])).rejects.toMatchObject({ reason: { kind: 'closed' } });
  expect(await db.read.selectFrom('results').select(['puzzleId', 'place']).execute()).toEqual([
    { puzzleId: id, place: 1 },
  ]);
  expect([await figures(), room.posts().length]).toEqual([before, 1]);
});
