// What a personal link is, and what the page's routes do with one.
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { en } from '../../../../src/messages/index.ts';
import { run } from '../../../support/binary.ts';
import { EVERYWHERE, HOUR, IN_CHAT, MINUTE, PUBLIC_URL, playOn, SEAT } from '../../../support/bot.ts';
import { playWithPage, tokenOf } from '../../../support/page-calls.ts';
import { lastPost } from '../../../support/stages/stage.ts';

const DEAD = { status: 401, refusal: 'dead-link' };

describe.each(EVERYWHERE)('on %s', (platform) => {
  test('board answers privately with a link to the same game', async () => {
    const { ada, holding } = await playWithPage(platform);
    await ada.guess('seat');
    const { kind, link = '' } = await ada.run('board');
    expect([kind, link.replace(/[\w-]{32}$/, 'TOKEN')]).toEqual(['private', `${PUBLIC_URL}/play#TOKEN`]);

    const page = holding(tokenOf(link));
    expect(await page.today()).toMatchObject({ name: 'Ada', view: { rows: SEAT.rows, targets: ['SEAT'] } });
    expect(await page.guess('neatest')).toMatchObject({ verdicts: [{ kind: 'keystone' }], view: { points: 12 } });
    expect((await ada.guess('neatest')).text).toContain('already found');
    expect((await ada.run('help')).text).toContain('/board');
  });

  test('without a page, board says so and nothing offers it', async () => {
    const { room, host, ada } = await playOn(platform);
    await host.run('setup');
    expect(await ada.run('board')).toMatchObject({ text: expect.stringContaining('not turned on'), link: undefined });
    const shown = [...room.posts(), await ada.run('help'), await ada.run('puzzle')];
    expect(JSON.stringify(shown)).not.toMatch(/Open board|\/board/);
  });
});

test.each(IN_CHAT)(
  'on %s, Open board leads the daily post, and the link is only in its own button',
  async (platform) => {
    const { bot, room, host, ada, bo, holding } = await playWithPage(platform);
    await host.run('setup');
    expect(lastPost(room).buttons).toEqual(['Open board', 'Guess', 'My words', 'Hint', 'Leaderboard', 'Help']);
    const answer = await ada.press(lastPost(room), 'Open board');
    expect(answer).toMatchObject({ kind: 'private', buttons: ['Play in your browser', 'My words'] });
    const token = tokenOf(answer.link ?? '');
    await holding(token).guess('neatest');
    await bot.wait(MINUTE);
    expect(lastPost(room).text).toContain('found by Ada');
    expect(JSON.stringify([answer.text, room.posts()])).not.toContain(token);

    const old = lastPost(room);
    await bot.nextDay();
    const late = holding(tokenOf((await bo.press(old, 'Open board')).link ?? ''));
    expect(await late.today()).toMatchObject({ name: 'Bo', view: { number: 2 } });
  },
);

test('Slack keeps the link out of notifications, and a press on it is only acknowledged', async () => {
  const { stage, room, ada } = await playWithPage('Slack');
  const { id: ts, link = '' } = await ada.run('board');
  const { standIn } = stage;
  expect(standIn.ephemerals.map(({ text }) => text.includes(tokenOf(link)))).toEqual([false]);
  expect(await standIn.action({ channel: room.id, user: ada.id, ts, actionId: 'link' })).toMatchObject({ ok: true });
  await ada.guess('seat');
  expect(standIn.ephemerals.map(({ text }) => text.slice(0, 6))).toEqual(['Your b', '✅ SEAT']);
});

test('a link works for 48 hours, across restarts and puzzles, and is then deleted', async () => {
  const { bot, ada, pageOf } = await playWithPage();
  const page = await pageOf(ada);
  await bot.restart();
  await bot.wait(48 * HOUR - 1);
  expect(await page.today()).toMatchObject({ status: 200, view: { number: 2 } });
  await bot.wait(1);
  expect(await page.today()).toMatchObject(DEAD);
  await bot.game().timetable.tidy('discord');
  expect(await bot.game().db.read.selectFrom('links').selectAll().execute()).toEqual([]);
});

test('a link dies with forget, and stays dead when its player comes back', async () => {
  const { ada, bo, pageOf } = await playWithPage();
  const [hers, his] = [await pageOf(ada), await pageOf(bo)];
  await ada.run('forget', { confirm: 'yes' });
  await ada.guess('seat');
  expect([await hers.today(), await hers.guess('tale'), await his.today()]).toMatchObject([
    DEAD,
    DEAD,
    { status: 200 },
  ]);
});

test('a move that forget overtakes does not bring its player back', async () => {
  const { bot, ada, pageOf } = await playWithPage();
  const { sessions, db } = bot.game();
  const { token } = await pageOf(ada);
  const seat = await sessions.links.seat({
    token,
    callId: 'a',
    at: bot.clock.time,
    signal: new AbortController().signal,
  });
  await ada.run('forget', { confirm: 'yes' });
  await expect(sessions.guess(seat, 1, ['SEAT'])).rejects.toThrow('dead-link');
  expect(await db.read.selectFrom('players').selectAll().execute()).toEqual([]);
});

test('a page left open does not restart posts that have stopped, and a guess on it does', async () => {
  const { bot, room, host, ada, pageOf } = await playWithPage();
  await host.run('setup');
  for (let day = 0; day < 13; day++) await bot.nextDay();
  const page = await pageOf(ada);
  await bot.nextDay();
  const isAsleep = async () =>
    (await bot.game().db.read.selectFrom('channels').select('dueAt').execute())[0].dueAt === null;
  expect(lastPost(room).text).toContain('Nobody has played the last 14 puzzles');
  const { puzzleId } = await page.today();
  await page.send('standings?period=today');
  expect(await isAsleep()).toBe(true);

  await page.move('guess', { puzzleId, words: 'seat' });
  await bot.nextDay();
  expect(lastPost(room).text).toContain('1st Ada');
});

test('a link dies with the removal of the bot, and stays dead when it is added again', async () => {
  const { bot, room, ada, pageOf } = await playWithPage();
  const page = await pageOf(ada);
  const space = { platform: 'discord', space: room.space };
  await bot.game().roster.noteRemoval(space, bot.clock.time);
  expect(await page.today()).toMatchObject(DEAD);
  expect((await ada.guess('seat')).text).toContain('SEAT +2');
  expect(await page.today()).toMatchObject(DEAD);
});

test('a wrong or altered link is refused by every route, and changes nothing', async () => {
  const { ada, pageOf, holding, finds } = await playWithPage();
  const { token } = await pageOf(ada);
  const altered = `${token[0] === 'a' ? 'b' : 'a'}${token.slice(1)}`;
  for (const wrong of ['', altered, token.slice(1), `${token}a`, "' or 1=1 --", 'a'.repeat(5000)]) {
    const page = holding(wrong);
    const answers = await Promise.all([
      ...['today', 'keystone', 'standings?period=all'].map((path) => page.send(path)),
      page.guess('seat'),
      page.move('hint', { wantsAnother: false }),
      page.move('meaning', { word: 'seat', language: 'en' }),
    ]);
    expect(answers).toEqual(Array(6).fill({ ...DEAD, message: en.refusals.deadLink }));
  }
  expect(await finds()).toEqual([]);
});

test('neither the database nor an export holds a token', async () => {
  const { bot, ada, pageOf } = await playWithPage();
  const { token } = await pageOf(ada);
  const links = await bot.game().db.read.selectFrom('links').selectAll().execute();
  expect(links).toHaveLength(1);
  expect(JSON.stringify(links)).not.toContain(token);
  const { stdout } = await run(['export'], { env: { DATABASE_URL: bot.url } });
  expect(stdout).toContain('Ada');
  for (const secret of [token, links[0].hash]) expect(stdout).not.toContain(secret);
});

test('a link shows and does nothing as another player, or in another channel', async () => {
  const { stage, ada, bo, pageOf, finds } = await playWithPage();
  const [hers, his, elsewhere] = [await pageOf(ada), await pageOf(bo), await pageOf(stage.room().person('Ada'))];
  const id = randomUUID();
  expect(await hers.move('guess', { id, words: 'seat', playerId: 2, person: bo.id })).toMatchObject({ status: 200 });
  expect([await his.today(), await elsewhere.today()]).toMatchObject([
    { view: { points: 0 } },
    { view: { points: 0 } },
  ]);
  expect(await elsewhere.send('standings?period=today')).toMatchObject({ players: 0 });

  for (const answer of [await elsewhere.guess('tale'), await elsewhere.move('hint', { wantsAnother: false })]) {
    expect(answer).toEqual({ status: 404, refusal: 'no-such-puzzle', message: en.refusals.noSuchPuzzle });
  }
  expect(await finds()).toEqual([{ word: 'SEAT' }]);
  // Nor can one player use up the ids of another's moves.
  expect(await his.move('guess', { id, words: 'seat' })).toMatchObject({ view: { points: 2 } });
});

test('no answer names a word that its reader has yet to find', async () => {
  const { ada, bo, pageOf } = await playWithPage();
  await bo.guess('neatest latest impose aloin');
  const page = await pageOf(ada);
  const answers = [
    await page.guess('inlet poles tales mines lose lost late test'),
    await page.move('hint', { wantsAnother: false }),
    ...(await Promise.all(['today', 'keystone', 'standings?period=today'].map((path) => page.send(path)))),
  ];
  expect(answers[2].view).toMatchObject({ rank: 'Hiker', starts: {}, hint: {}, keystone: { length: 7, finders: 1 } });
  expect(answers[3].finders).toEqual(['Bo']);
  const capitals = JSON.stringify(answers, (key, value) => (key === 'rows' ? [] : value)).match(/[A-Z]{3,}/g);
  expect([...new Set(capitals)].sort().join(' ')).toBe('INLET LATE LOSE LOST MINES POLES TALES TEST');
});

test('a move that is sent twice acts once, and one for a closed puzzle is too late', async () => {
  const { bot, ada, pageOf, finds } = await playWithPage();
  const page = await pageOf(ada);
  const hint = { id: randomUUID(), wantsAnother: true };
  const twice = await Promise.all([page.move('hint', hint), page.move('hint', hint)]);
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await page.today()).toMatchObject({ view: { hintsLeft: 2 } });
  await bot.nextDay();
  expect(await page.guess('seat')).toMatchObject({ status: 410, refusal: 'closed' });
  expect(await finds()).toEqual([]);
});

test('a malformed or oversized request is refused plainly, and changes nothing', async () => {
  const { ada, pageOf, finds } = await playWithPage();
  const page = await pageOf(ada);
  const malformed = await Promise.all([
    ...['{', 'null', '[]', '"seat"', '{}'].map((body) => page.send('guess', body)),
    ...[{ words: ['seat'] }, { puzzleId: '1' }, { puzzleId: 1.5 }, { id: '' }, { words: '' }].map((values) =>
      page.move('guess', { words: 'seat', ...values }),
    ),
    page.guess('seat '.repeat(100)),
    page.send('standings?period=year'),
  ]);
  for (const answer of malformed) expect(answer).toMatchObject({ status: 400, message: expect.stringMatching(/\.$/) });
  expect(await page.move('guess', { words: 'seat', puzzleId: 2 ** 52 })).toMatchObject({ status: 404 });
  expect(await page.move('guess', { words: 'seat', padding: 'x'.repeat(8192) })).toMatchObject({ status: 413 });
  expect(await finds()).toEqual([]);
});

test("hints share chat's limit on commands", async () => {
  const { bot, ada, pageOf } = await playWithPage();
  const page = await pageOf(ada);
  await bot.wait(MINUTE);
  const hints = await Promise.all(Array.from({ length: 61 }, () => page.move('hint', { wantsAnother: true })));
  expect(hints.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await ada.run('hint')).text).toContain('60 commands');
});

test("guesses share chat's limit, and a flood is refused to its sender alone", async () => {
  const { bot, ada, bo, pageOf, finds } = await playWithPage();
  const [hers, his] = [await pageOf(ada), await pageOf(bo)];
  const twenty = Array.from({ length: 20 }, (_, nth) => 'z'.repeat(nth + 1)).join(' ');
  for (let round = 0; round < 3; round++) await Promise.all([ada.guess(twenty), hers.guess(twenty)]);
  expect(await hers.guess('seat')).toMatchObject({ status: 429, message: expect.stringContaining('120 words') });
  expect((await ada.guess('seat')).text).toContain('120 words');
  expect(await finds()).toEqual([]);

  await bot.wait(MINUTE);
  const flood = await Promise.all(Array.from({ length: 320 }, hers.today));
  expect(flood.filter(({ status }) => status === 429)).toHaveLength(20);
  expect(await his.guess('seat')).toMatchObject({ status: 200 });
  expect((await ada.guess('seat')).text).toContain('SEAT +2');
});
