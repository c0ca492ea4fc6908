// What rounds, practice, reminders and hosts store: that it moves with an export, and goes with a forget.
import { expect, test } from 'vitest';
import { run } from '../support/binary.ts';
import { HOUR, MINUTE, playOn, sideBoards } from '../support/bot.ts';
import { databaseUrl } from '../support/databases.ts';
import { channelKeyOf, seatOf, withGame } from '../support/seed.ts';

const exportOf = async (DATABASE_URL: string) => (await run(['export'], { env: { DATABASE_URL } })).stdout;

async function played() {
  const table = await playOn('Discord', { design: sideBoards });
  const { bot, host, ada, bo } = table;
  await host.run('setup', { rounds: 'hosts' });
  await ada.guess('seat');
  await bot.nextDay();
  await host.run('round');
  for (const player of [ada, bo]) await player.run('round');
  await ada.guess('preschool');
  await bo.guess('soot');
  await ada.run('remind', { time: '10:00' });
  await bot.wait(HOUR);
  await ada.run('practice', { puzzle: '1' });
  await ada.run('hint');
  expect(ada.inbox()).toHaveLength(2);
  return { ...table, exported: () => exportOf(bot.url) };
}

test('an export holds them all, and a game goes on from its import', async () => {
  const { bot, room, ada, exported } = await played();
  const archive = await exported();
  for (const part of [
    '"rounds":"hosts"',
    '"copyOf":1',
    '"kind":"reminder"',
    '"kind":"greeting"',
    '"directChannel":"',
    '"table":"opened"',
    '"table":"reminders"',
  ]) {
    expect(archive).toContain(part);
  }
  const DATABASE_URL = await databaseUrl();
  expect(await run(['import'], { env: { DATABASE_URL }, input: archive })).toMatchObject({ code: 0 });
  expect(await exportOf(DATABASE_URL)).toBe(archive);

  await withGame(DATABASE_URL, bot.clock.now, async (game) => {
    const seat = await seatOf(game, channelKeyOf('discord', room), { id: ada.id });
    expect(await game.sessions.results.stats(seat)).toMatchObject({ roundsWon: 1, points: 2 });
    expect(await game.sessions.view(seat, seat.opened?.id ?? 0)).toMatchObject({ copyOf: 1, targets: ['SEAT'] });
    expect(await game.sessions.reminders.current(seat)).toMatchObject({ time: 600, unplayed: 1 });
  });
});

test("forget leaves none of them, changes nobody else's place, and sends no more reminders", async () => {
  const { bot, room, ada, bo, exported } = await played();
  const { playerId } = await seatOf(bot.game(), channelKeyOf('discord', room), { id: ada.id });
  const traces = new RegExp(`"(playerId|ownerId)":${playerId}\\b|${ada.id}|"practice"`);
  expect(await exported()).toMatch(traces);
  await ada.run('forget', { confirm: 'yes' });
  const [, reminder] = ada.inbox();
  await ada.press(reminder, 'Stop reminders');
  expect(await exported()).not.toMatch(traces);
  expect(await bot.game().db.read.selectFrom('roundWins').selectAll().execute()).toEqual([]);

  const over = room.posts().find(({ buttons }) => buttons.includes('Results'));
  expect(over && (await bo.press(over, 'Results')).text).toContain('2nd Bo (you) · 4 points');
  await bot.wait(24 * HOUR + MINUTE);
  expect(ada.inbox()).toHaveLength(2);
});

test("an export holds a host's seasons, specials, exclusions, colleagues and move", async () => {
  const { bot, stage, room, host, ada, bo, cy } = await playOn('Slack');
  await host.run('setup', { days: 'mon-thu', ping: stage.role() });
  for (const player of [ada, bo, cy]) await player.guess('seat');
  for (const player of [bo, cy]) await host.run('exclude', { player: player.mention });
  await cy.run('forget', { confirm: 'yes' });
  await host.run('hosts', { add: ada.mention });
  await host.run('season', { name: 'Spring', confirm: 'yes' });
  for (const on of ['tuesday', 'thursday']) await host.run('custom', { grid: 'SEAT/RNLE/DIOS/GMPT', on, title: on });
  await bot.nextDay();
  const next = stage.room();
  await next.host().run('move', { from: room.mention });
  stage.takePings();

  const archive = await exportOf(bot.url);
  const DATABASE_URL = await databaseUrl();
  expect(await run(['import'], { env: { DATABASE_URL }, input: archive })).toMatchObject({ code: 0 });
  expect(await exportOf(DATABASE_URL)).toBe(archive);
  await withGame(DATABASE_URL, bot.clock.now, async (game) => {
    const { sessions } = game;
    const seat = await seatOf(game, channelKeyOf('slack', next), { id: cy.id, name: 'Cy' });
    expect(seat.channel).toMatchObject({ days: 'mon,tue,wed,thu', ping: expect.any(String) });
    expect(await sessions.today(seat)).toMatchObject({ number: 2 });
    expect(await sessions.exclusions.list(seat)).toEqual({ names: ['Bo', 'Cy'], forgotten: 0 });
    expect(await sessions.hosts.list(seat)).toContainEqual({ id: ada.id, name: 'Ada' });
    expect(await sessions.customs.list(seat)).toMatchObject([{ day: '2026-03-05', title: 'thursday' }]);
    expect(await sessions.results.leaderboard(seat, 'last season')).toMatchObject({
      top: [{ name: 'Ada', points: 2 }],
    });
    const old = await seatOf(game, channelKeyOf('slack', room), { id: ada.id });
    expect([old.channel.game, await sessions.playedElsewhere(old)]).toEqual(['off', [next.id]]);
  });
});
