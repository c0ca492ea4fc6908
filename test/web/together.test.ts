// Teams, suggestions, tables, honours and stats, through the page's routes.
import { expect, test } from 'vitest';
import { blockedTrails } from '../../src/engine/designer/solver.ts';
import { BREAKFAST, POSTER, SEAT } from '../support/boards.ts';
import { sideBoards } from '../support/bot.ts';
import { playWithPage } from '../support/page-calls.ts';
import type { Room } from '../support/stages/stage.ts';

const MARKUP = '<b>R&D</b>';
const UNREADABLE = { status: 400, refusal: 'unreadable' };
const NOT_YOURS = { status: 404, refusal: 'no-such-puzzle' };

const crowdIn = (room: Room) => Array.from({ length: 11 }, (_, index) => room.person(`P${index}`));

test('a player joins a team, changes it from the next puzzle, and leaves it', async () => {
  const { bot, host, ada, pageOf } = await playWithPage();
  const page = await pageOf(ada);
  expect((await page.today()).choice).toEqual({ teams: [] });
  await host.run('setup', { teams: `${MARKUP}, Tokyo` });
  const [first, tokyo] = (await page.today()).choice.teams;
  expect([first.name, tokyo.name]).toEqual([MARKUP, 'Tokyo']);
  const table = async () => (await page.send('standings?period=today&of=teams')).top[0];

  await page.guess('seat');
  expect(await page.move('team', { teamId: first.id })).toEqual({ status: 200 });
  expect(await table()).toEqual({ place: 1, name: MARKUP, points: 2, isYou: true });
  expect(await page.move('team', { teamId: tokyo.id })).toMatchObject({ status: 200, held: first });
  expect(await table()).toEqual({ place: 1, name: MARKUP, points: 2, isYou: false });

  await bot.nextDay();
  await ada.guess('ale');
  expect(await table()).toEqual({ place: 1, name: 'Tokyo', points: 1, isYou: true });
  await page.move('team', { teamId: null });
  expect((await page.today()).choice).toEqual({ teams: [first, tokyo] });
});

test("another channel's team, a team that has ended and an id that is no id are all refused", async () => {
  const { stage, host, ada, pageOf } = await playWithPage();
  const elsewhere = stage.room();
  await elsewhere.host().run('setup', { teams: 'Paris, Lyon' });
  await host.run('setup', { teams: 'London, Tokyo, Oslo' });
  const page = await pageOf(ada);
  const [paris] = (await (await pageOf(elsewhere.person('Ada'))).today()).choice.teams;
  const [london, tokyo, oslo] = (await page.today()).choice.teams;
  await host.run('setup', { teams: 'London, Tokyo' });
  await page.move('team', { teamId: london.id });

  for (const teamId of [paris.id, oslo.id, 999, -1, 1.5, 1e99, `${tokyo.id}`, 'Tokyo', [tokyo.id], undefined])
    expect(await page.move('team', { teamId })).toMatchObject(UNREADABLE);
  expect((await page.today()).choice.own).toEqual(london);
});

test('a suggestion reaches the hosts once, and scores when they allow it', async () => {
  const { host, ada, pageOf } = await playWithPage();
  const page = await pageOf(ada);
  expect(await page.guess('seate')).toMatchObject({ verdicts: [{ kind: 'unlisted', word: 'SEATE' }] });
  for (const outcome of ['suggested', 'already'])
    expect(await page.move('suggest', { word: 'SEATE' })).toEqual({ status: 200, outcome });
  expect((await host.run('allow')).text).toContain('SEATE · 1 player asked');
  await (await host.run('allow')).press('Allow SEATE');
  expect((await page.today()).view.bonus).toEqual(['SEATE']);
});

test('a forged suggestion is not stored', async () => {
  const { bot, stage, ada, bo, pageOf } = await playWithPage('Discord', { design: sideBoards });
  const page = await pageOf(ada);
  const suggest = (word: unknown, puzzleId = 1) => page.move('suggest', { word, puzzleId });
  expect(await suggest('zebra')).toEqual({ status: 200, outcome: 'no-trail' });
  expect(await suggest('seat')).toEqual({ status: 200, outcome: 'counts' });
  for (const word of ['', '<b>seate</b>', 'seate setal', 'a'.repeat(17), 7, null])
    expect([word, await suggest(word)]).toMatchObject([word, UNREADABLE]);

  const bos = await (await pageOf(bo)).move('practice', {});
  const elsewhere = await (await pageOf(stage.room().person('Ada'))).today();
  expect(await suggest('plhc', bos.puzzleId)).toMatchObject(NOT_YOURS);
  for (const puzzleId of [elsewhere.puzzleId, 999]) expect(await suggest('seate', puzzleId)).toMatchObject(NOT_YOURS);
  expect(await bot.game().db.read.selectFrom('suggestions').selectAll().execute()).toEqual([]);
});

test('a blocked word is not stored', async () => {
  const rows = ['SHIT', 'RNLE', 'DIOS', 'GMPT'];
  const { bot, ada, pageOf } = await playWithPage('Discord', { design: async () => ({ ...SEAT, rows }) });
  const page = await pageOf(ada);
  await page.today();
  const [{ word }] = blockedTrails(rows, 'en');
  expect(await page.move('suggest', { word })).toEqual({ status: 200, outcome: 'blocked' });
  expect(await bot.game().db.read.selectFrom('suggestions').selectAll().execute()).toEqual([]);
});

test("every table pages to its end, and has the reader's own row", async () => {
  const { room, ada, pageOf } = await playWithPage('Discord', { design: async () => BREAKFAST });
  const page = await pageOf(ada);
  for (const player of crowdIn(room)) await player.guess('bagel melon roll toast marmalade');
  await page.guess('gale');
  const you = { place: 12, name: 'Ada', points: 2, isYou: true };
  expect(await page.send('standings?period=today')).toMatchObject({ page: 1, pages: 2, top: { length: 10 }, you });
  for (const number of [2, 99])
    expect(await page.send(`standings?period=today&page=${number}`)).toMatchObject({
      page: 2,
      top: [{ place: 1 }, you],
    });
  expect(await page.send('standings?period=all&of=streaks&page=2')).toMatchObject({
    players: 12,
    top: [{ points: 1 }, { points: 1 }],
  });
  expect(await page.send('standings?period=all&of=themes&page=2')).toMatchObject({ players: 11, top: [{ points: 1 }] });
  for (const query of ['page=0', 'page=x', 'page=1e99', 'of=hints'])
    expect(await page.send(`standings?period=today&${query}`)).toMatchObject(UNREADABLE);
});

test("a round's table pages too, but only for its own channel", async () => {
  const { stage, room, ada, pageOf } = await playWithPage('Discord', { design: sideBoards });
  for (const player of crowdIn(room)) {
    await player.run('round');
    await player.guess(POSTER.targets[0]);
  }
  const page = await pageOf(ada);
  const { round, puzzleId: dailyId } = await page.today();
  expect(round.standings).toMatchObject({ page: 1, pages: 2 });
  const path = `round?puzzleId=${round.id}&page=2`;
  expect(await page.send(path)).toMatchObject({ id: round.id, standings: { page: 2, top: [{ place: 1, points: 1 }] } });
  expect(await (await pageOf(stage.room().person('Ada'))).send(path)).toMatchObject(NOT_YOURS);
  expect(await page.send(`round?puzzleId=${dailyId}&page=1`)).toMatchObject(NOT_YOURS);
});

test('a closed puzzle gives honours, the team streak, finders, stats and a tie-break', async () => {
  const boards = [SEAT, BREAKFAST];
  const { bot, ada, bo, pageOf } = await playWithPage('Discord', { design: async () => boards.shift() ?? POSTER });
  const page = await pageOf(ada);
  await bo.guess(SEAT.targets.slice(0, 13).join(' '));
  await page.guess(SEAT.targets.slice(12, 26).join(' '));
  expect((await page.today()).view).toMatchObject({ stillNeeded: [3, 3], next: { rank: 'Pathfinder' } });
  await page.guess('sea set');
  expect(await page.send('recap?number=1')).toMatchObject({ status: 404, refusal: 'not-past' });
  await bot.nextDay();

  const { recap, honours } = await page.send('recap?number=1');
  expect(recap.teamStreak).toEqual({ length: 1, hasEnded: false });
  expect(recap.found).toEqual(
    expect.arrayContaining([
      { word: 'LEST', finders: 2 },
      { word: 'SEA', finders: 1 },
    ]),
  );
  expect(recap.missed).toEqual(
    expect.arrayContaining([
      { word: 'ALE', finders: 1 },
      { word: 'TEST', finders: 0 },
    ]),
  );
  expect(honours).toEqual([
    { kind: 'only', name: 'Ada', word: 'NEATEST', figure: 1 },
    { kind: 'only', name: 'Bo', word: 'IMPOSE', figure: 1 },
  ]);
  expect(await page.send('stats')).toMatchObject({
    played: 1,
    wins: 1,
    bestScore: 38,
    honours: 1,
    ranks: [0, 0, 0, 1, 0, 0, 0],
  });

  // Bo makes up the 13 points that he lost by.
  await bo.guess('belonged belong bell ads');
  expect((await page.send('standings?period=week')).top).toMatchObject([
    { place: 1, name: 'Ada', points: 38, tieBreak: { wins: 1 } },
    { place: 2, name: 'Bo', points: 38, tieBreak: { wins: 0 } },
  ]);
});
