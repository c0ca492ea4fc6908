// Rounds, practice and past puzzles, through the page's routes.
import { expect, test } from 'vitest';
import { MINUTE, POSTER, sideBoards } from '../support/bot.ts';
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
    expect(await page.send(`past?number=${number}`)).toMatchObject({ status: 404, refusal: 'not-past' });
    expect(await page.move('practice', { puzzle: number })).toMatchObject({ status: 404, refusal: 'not-past' });
  }
  expect(await page.move('reveal', { puzzleId })).toMatchObject(NOT_YOURS);
  expect(await page.send('past?number=1')).toMatchObject({ recap: { keystone: { word: 'NEATEST' } } });
  for (const path of ['past?number=1e99', 'today?board=-1'])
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
