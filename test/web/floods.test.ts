// A flood at the page's routes costs little, and keeps nobody else from playing.
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { MINUTE } from '../support/bot.ts';
import { playWithPage } from '../support/page-calls.ts';

const wrongToken = () => randomBytes(24).toString('base64url');

test('good links are served among 3,000 wrong ones, even a link that this process has never seen', async () => {
  const { bot, ada, bo, pageOf, holding, newRoutes } = await playWithPage();
  const unseen = await pageOf(ada);
  await bot.restart();
  const seen = await pageOf(bo);

  const routes = newRoutes();
  const wrong = Array.from({ length: 3000 }, () => holding(wrongToken(), routes).statusOf('today'));
  const good = [unseen, seen].map(({ token }) => holding(token, routes).today());
  expect(await Promise.all(good)).toMatchObject([
    { status: 200, name: 'Ada' },
    { status: 200, name: 'Bo' },
  ]);
  expect(new Set(await Promise.all(wrong))).toEqual(new Set([401]));
});

test('a link that is in use is served even when wrong tokens have filled their queue', async () => {
  const { bot, ada, pageOf } = await playWithPage();
  const page = await pageOf(ada);
  await bot.restart();
  await page.today();

  const visit = { callId: '', at: bot.clock.time, signal: new AbortController().signal };
  const seatBy = (token: string) => bot.game().sessions.links.seat({ ...visit, token });
  const token = wrongToken();
  const wrong = Array.from({ length: 20_001 }, () => seatBy(token).catch(({ reason }) => reason.kind));
  expect(await seatBy(page.token)).toMatchObject({ name: 'Ada' });
  expect(new Set(await Promise.all(wrong))).toEqual(new Set(['dead-link', 'busy']));
});

test('an unreadable guess counts as a command, and past the limit costs no query', async () => {
  const { bot, ada, pageOf } = await playWithPage();
  const { today, guess } = await pageOf(ada);
  await today();
  await bot.restart();
  for (let count = 0; count < 60; count++) expect(await guess('123')).toMatchObject({ status: 400 });
  const reads = bot.reads();
  expect(await guess('123')).toMatchObject({ status: 429, message: expect.stringContaining('60 commands') });
  expect((await ada.run('help')).text).toContain('60 commands');
  expect(bot.reads()).toBe(reads);
  expect(await guess('seat')).toMatchObject({ status: 200 });
});

test('a request past the limit on requests costs no query', async () => {
  const { bot, ada, pageOf, holding, newRoutes } = await playWithPage();
  const page = holding((await pageOf(ada)).token, newRoutes());
  const statuses = await Promise.all(Array.from({ length: 300 }, () => page.statusOf('today')));
  expect(new Set(statuses)).toEqual(new Set([200]));
  const reads = bot.reads();
  expect(await page.today()).toMatchObject({ status: 429, message: expect.stringContaining('300 requests') });
  expect(bot.reads()).toBe(reads);
  bot.clock.time += MINUTE;
  expect(await page.today()).toMatchObject({ status: 200 });
});
