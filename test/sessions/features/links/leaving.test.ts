// The bot asks the platform whether players who have a link or a browser are still there.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, IN_CHAT, MINUTE, SECOND } from '../../../support/bot.ts';
import { playWithPage } from '../../../support/page-calls.ts';
import type { Person } from '../../../support/stages/stage.ts';

const [LIVE, DEAD] = [200, 401];
const MEMBER = /^\/guilds\/\d+\/members\/(\d+)$/;

async function setUp<Name extends 'Discord' | 'Slack'>(platform: Name) {
  const table = await playWithPage(platform);
  const { bot, room } = table;
  const { standIn } = table.stage;
  const isDiscord = platform === 'Discord';
  const askedAbout = (): string[] =>
    isDiscord
      ? standIn.calls.flatMap(({ path }) => MEMBER.exec(path)?.[1] ?? [])
      : standIn.callsTo('users.info').map(({ args }) => args.user);

  return {
    ...table,
    standIn,
    leave: ({ id }: Person) => (isDiscord ? standIn.removeMember(room.space, id) : standIn.deactivate(id)),
    spoilNextQuestion: (fault: object) =>
      isDiscord ? standIn.inject({ path: MEMBER, ...fault }) : standIn.inject('users.info', fault),
    /** Waits, and then allows a few more seconds for questions. Returns the ids of the people who were asked about. */
    async askedAfter(ms: number) {
      const before = askedAbout().length;
      await bot.wait(ms);
      for (let second = 0; second < 4; second++) await bot.wait(SECOND);
      return askedAbout().slice(before).sort();
    },
    askedAbout,
  };
}

describe.each(IN_CHAT)('on %s', (platform) => {
  test('a player who leaves loses every link and browser within 12 hours, and keeps their score', async () => {
    const { stage, ada, bo, cy, signedIn, holding, leave, askedAfter, finds } = await setUp(platform);
    const [here, there, his] = [await signedIn(ada), await signedIn(stage.room().person('Ada')), await signedIn(bo)];
    const statuses = () => Promise.all([here, there, holding(here.link), his].map((page) => page.statusOf('today')));
    for (const player of [ada, cy]) await player.guess('seat');
    expect(await askedAfter(12 * HOUR)).toEqual([ada.id, bo.id]);
    leave(ada);
    expect(await askedAfter(12 * HOUR - MINUTE)).toEqual([]);
    expect(await statuses()).toEqual([LIVE, LIVE, LIVE, LIVE]);

    expect(await askedAfter(MINUTE)).toEqual([ada.id, bo.id]);
    expect(await statuses()).toEqual([DEAD, DEAD, DEAD, LIVE]);
    expect(await finds()).toHaveLength(2);
    expect(await askedAfter(14 * DAY), 'nobody has a live sign-in').toEqual([]);
  });

  test('questions are a second apart, and a command in chat is as good as an answer', async () => {
    const { bot, ada, bo, cy, pageOf, askedAbout, askedAfter } = await setUp(platform);
    for (const player of [ada, bo, cy]) await pageOf(player);
    await bot.wait(6 * HOUR);
    await cy.guess('seat');
    const before = askedAbout().length;
    for (const [ms, asked] of [
      [6 * HOUR, 1],
      [SECOND - 1, 1],
      [1, 2],
      [SECOND, 2],
    ]) {
      await bot.wait(ms);
      expect(askedAbout()).toHaveLength(before + asked);
    }
    expect(await askedAfter(6 * HOUR)).toEqual([cy.id]);
  });

  test.each([{ status: 503 }, { status: 404, code: 10004 }, { status: 403 }, { drop: 'reset' }])(
    'after %j the player keeps playing, and the platform is asked again in an hour',
    async (fault) => {
      const { bot, ada, signedIn, leave, spoilNextQuestion, askedAfter } = await setUp(platform);
      const page = await signedIn(ada);
      leave(ada);
      spoilNextQuestion(fault);
      expect(await askedAfter(12 * HOUR)).toEqual([ada.id]);
      expect(bot.takeFaults('leaving')).toHaveLength(1);
      await bot.restart();
      expect(await askedAfter(HOUR - MINUTE)).toEqual([]);
      expect(await page.statusOf('today')).toBe(LIVE);
      await askedAfter(MINUTE);
      expect(await page.statusOf('today')).toBe(DEAD);
    },
  );
});

test('a failing server is asked once an hour, about another player each time, and holds up no other server', async () => {
  const { bot, stage, standIn, room, ada, bo, pageOf, askedAfter } = await setUp('Discord');
  const di = stage.room(standIn.addGuild()).person('Di');
  for (const player of [ada, bo, di]) {
    await pageOf(player);
    await bot.wait(SECOND);
  }
  standIn.inject({ path: new RegExp(`^/guilds/${room.space}/members/`), status: 500, times: 99 });
  expect(await askedAfter(12 * HOUR)).toEqual([ada.id, di.id]);
  expect(await askedAfter(HOUR)).toEqual([bo.id]);
  expect(await askedAfter(HOUR)).toEqual([ada.id]);
  expect(bot.takeFaults('leaving')).toHaveLength(3);
});

test('leaving one server ends nothing in another, and a server that has only the commands is not asked', async () => {
  const { stage, standIn, ada, signedIn, leave, askedAfter } = await setUp('Discord');
  const rooms = [standIn.addGuild(), standIn.addGuild({ commandsOnly: true })].map((guild) => stage.room(guild));
  const pages = [await signedIn(ada)];
  for (const room of rooms) pages.push(await signedIn(room.person('Ada')));
  leave(ada);
  expect(await askedAfter(12 * HOUR)).toEqual([ada.id, ada.id]);
  expect(await Promise.all(pages.map((page) => page.statusOf('today')))).toEqual([DEAD, LIVE, LIVE]);
});

test('someone whom Slack cannot find keeps playing, and holds up nobody else', async () => {
  const { bot, ada, bo, signedIn, spoilNextQuestion, askedAfter } = await setUp('Slack');
  const page = await signedIn(ada);
  await bot.wait(SECOND);
  await signedIn(bo);
  spoilNextQuestion({ error: 'user_not_found' });
  expect(await askedAfter(12 * HOUR)).toEqual([ada.id, bo.id]);
  expect(await page.statusOf('today')).toBe(LIVE);
  expect(await askedAfter(HOUR)).toEqual([ada.id]);
});

test('a check that a fast clock put far in the future is brought back', async () => {
  const { bot, ada, signedIn, leave, askedAfter } = await setUp('Discord');
  const page = await signedIn(ada);
  const checkAt = bot.clock.time + 365 * DAY;
  await bot.game().db.write((tx) => tx.updateTable('links').set({ checkAt }).execute());
  leave(ada);
  await askedAfter(HOUR);
  expect(await page.statusOf('today')).toBe(DEAD);
});
