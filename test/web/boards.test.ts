// Rounds, practice and past puzzles, through the page's routes.
import { expect, test } from 'vitest';
import { BREAKFAST } from '../support/boards.ts';
import { MINUTE, POSTER, SEAT, sideBoards } from '../support/bot.ts';
import { spoilNextPost } from '../support/faults.ts';
import { playWithPage, tokenOf } from '../support/page-calls.ts';
import type { Answer } from '../support/stages/stage.ts';

const setUp = () => playWithPage('Discord', { design: sideBoards });
const NOT_YOURS = { status: 404, refusal: 'no-such-puzzle' };

test('a round is offered with its scores, joining it takes chat along, and its words come only after it', async () => {
  const { bot, ada, bo, pageOf } = await setUp();
  const page = await pageOf(ada);
  await bo.run('round');
  await bo.guess('preschool');
  const { view, offered, round } = await page.today();
  expect([view.kind, offered.number, round.standings.top[0]]).toMatchObject(['daily', 1, { name: 'Bo', points: 14 }]);
  expect(Object.keys(offered)).toEqual(['id', 'number', 'closesAt']);

  const joined = await page.move('open', { board: offered.id });
  expect(joined).toMatchObject({ view: { kind: 'round', rows: POSTER.rows, hintsLeft: 0 } });
  expect((await ada.guess('soot')).text).toMatch(/^⏱️ Round 1/);
  const hinted = await page.move('hint', { puzzleId: offered.id, wantsAnother: false });
  expect([hinted.status, hinted.kind, hinted.hint]).toEqual([200, 'round', undefined]);
  expect(await page.move('reveal', { puzzleId: offered.id })).toMatchObject(NOT_YOURS);
  expect(await page.send('today?board=daily')).toMatchObject({ view: { kind: 'daily', points: 0 } });

  await bot.wait(3 * MINUTE);
  expect(JSON.stringify([joined, await page.today()])).not.toContain('PRESCHOOL');
  expect(await page.move('guess', { puzzleId: offered.id, words: 'hoot' })).toMatchObject({ status: 410 });
  await bot.wait(MINUTE);
  expect(await page.send(`today?board=${offered.id}`)).toMatchObject({
    view: { missed: expect.arrayContaining(['PRESCHOOL']) },
    round: { standings: { top: [{ points: 28 }, { points: 4, isYou: true }] } },
  });
});

test("a request that names another player's practice or another channel's round is refused", async () => {
  const { stage, ada, bo, pageOf, finds } = await setUp();
  const [adas, bos] = [await pageOf(ada), await pageOf(bo)];
  const practice = await adas.move('practice', {});
  const elsewhere = stage.room().person('Bo');
  await elsewhere.run('round');
  const round = await (await pageOf(elsewhere)).today();
  expect([practice.view.kind, round.view.kind]).toEqual(['practice', 'round']);

  for (const { puzzleId } of [practice, round]) {
    const move = { puzzleId, board: puzzleId, words: 'soot', wantsAnother: false };
    for (const name of ['guess', 'hint', 'reveal', 'open']) expect(await bos.move(name, move)).toMatchObject(NOT_YOURS);
    expect(await bos.send(`today?board=${puzzleId}`)).toMatchObject(NOT_YOURS);
  }
  expect(await finds()).toEqual([]);
});

test("today's answers are not to be had as a past puzzle, a practice or a reveal", async () => {
  const { bot, ada, pageOf } = await setUp();
  const page = await pageOf(ada);
  await bot.nextDay();
  const { puzzleId } = await page.today();
  for (const number of [2, 3]) {
    expect(await page.send(`recap?number=${number}`)).toMatchObject({ status: 404, refusal: 'not-past' });
    expect(await page.move('practice', { puzzle: number })).toMatchObject({ status: 404, refusal: 'not-past' });
  }
  expect(await page.move('reveal', { puzzleId })).toMatchObject(NOT_YOURS);
  expect(await page.send('recap?number=1')).toMatchObject({ recap: { keystone: { word: 'NEATEST' } } });
  for (const path of ['recap?number=1e99', 'today?board=-1'])
    expect(await page.send(path)).toMatchObject({ status: 400 });
});

test('Open board belongs to its puzzle, and a page does not bring back a practice that has lapsed in chat', async () => {
  const { bot, ada, holding } = await setUp();
  const pageFrom = async (card: Answer) => holding(tokenOf((await card.press('Open board')).link ?? ''));
  const [daily, practice] = [await ada.run('puzzle'), await ada.run('practice')];
  expect(await (await pageFrom(daily)).today()).toMatchObject({ view: { kind: 'daily' } });
  const page = await pageFrom(practice);
  const { puzzleId, view } = await page.today();
  expect(view.kind).toBe('practice');

  await bot.nextDay();
  expect(await page.move('guess', { puzzleId, words: 'soot' })).toMatchObject({ view: { points: 2 } });
  expect((await ada.guess('seat')).text).toMatch(/^You are back on the current puzzle/);
});

test('closed dailies are listed ten at a time, with their titles and points, and never the open one', async () => {
  const boards = [SEAT, BREAKFAST];
  const { bot, ada, bo, signedIn } = await playWithPage('Discord', { design: async () => boards.shift() ?? SEAT });
  const page = await signedIn(ada);
  await page.today();
  await page.guess('seat');
  await bo.guess('neatest');
  for (const from of [0, 1]) expect(await page.send(`dailies?from=${from}`)).toEqual({ status: 200, dailies: [] });
  for (let day = 0; day < 12; day++) {
    await bot.nextDay();
    await page.today();
  }

  const { dailies } = await page.send('dailies?from=999');
  expect(dailies.map(({ number }) => number)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect((await page.send('dailies?from=2')).dailies).toEqual([
    { number: 2, day: '2026-03-03', title: BREAKFAST.theme.title, points: 0 },
    { number: 1, day: '2026-03-02', title: null, points: 2 },
  ]);
});

test("a recap has the reader's own bonus words, and nobody else's", async () => {
  const { bot, ada, bo, pageOf } = await setUp();
  const page = await pageOf(ada);
  const [hers, his] = SEAT.bonus;
  await ada.guess(`seat ${hers}`);
  await bo.guess(his);
  await bot.nextDay();
  expect((await page.send('recap?number=1')).recap.bonus).toEqual([hers]);
});

test('the last practice and the last finished round can be seen again', async () => {
  const { bot, stage, ada, bo, pageOf } = await setUp();
  const [page, his] = [await pageOf(ada), await pageOf(bo)];
  const latest = () => page.send('side-boards');
  expect(await latest()).toEqual({ status: 200 });

  const { puzzleId: id } = await page.move('practice', {});
  expect((await latest()).practice).toEqual({ id, copyOf: null, settled: false });
  await page.move('reveal', { puzzleId: id });
  expect((await latest()).practice).toEqual({ id, copyOf: null, settled: true });
  expect((await page.send(`today?board=${id}`)).view.missed).toContain('PRESCHOOL');
  expect(await his.send('side-boards')).toEqual({ status: 200 });

  await ada.run('round');
  await ada.guess('soot');
  expect((await latest()).round).toBeUndefined();
  await bot.wait(4 * MINUTE);
  const finished = { number: 1, result: {}, standings: { top: [{ place: 1, isYou: true }] } };
  expect((await latest()).round).toMatchObject(finished);

  spoilNextPost(stage, 'refused');
  await bo.run('round');
  expect((await latest()).round, 'after a round that was called off').toMatchObject(finished);
  await bo.run('round');
  expect((await latest()).round, 'during the next round').toMatchObject(finished);
});
