// The data of a Discord channel that is deleted, and of a server that has only the commands and falls silent.
import { expect, test } from 'vitest';
import { clockAt, DAY, MINUTE, SECOND, startBot } from '../support/bot.ts';
import { channelKeyOf, seatOf } from '../support/seed.ts';
import { discordStage } from '../support/stages/discord.ts';
import type { Room } from '../support/stages/stage.ts';

/** Ada plays in both channels, and Bo only in `doomed`. */
async function setUp(channelCheckGapMs = 0) {
  const clock = clockAt();
  const stage = await discordStage({ now: clock.now }, { channelCheckGapMs });
  const bot = await startBot([stage], clock);
  const [doomed, other] = [stage.room(), stage.room()];
  await doomed.person('Ada').guess('seat');
  await doomed.person('Bo').guess('seat');
  await other.person('Ada').guess('test');
  const read = () => bot.game().db.read;
  const discord = stage.standIn;

  async function stored() {
    const finds = await read().selectFrom('finds').select('word').orderBy('word').execute();
    const players = await read().selectFrom('players').select('name').where('name', '!=', 'Host').execute();
    return { words: finds.map(({ word }) => word), players: players.map(({ name }) => name).sort() };
  }
  async function markedDeleted() {
    const marked = read().selectFrom('channels').select('externalId').where('deletedAt', 'is not', null).orderBy('id');
    return (await marked.execute()).map(({ externalId }) => externalId);
  }
  const checksOf = ({ id }: Room) => discord.calls.filter(({ path }) => path === `/channels/${id}`);
  return { bot, stage, discord, doomed, other, read, stored, markedDeleted, checksOf };
}
type Table = Awaited<ReturnType<typeof setUp>>;

const EVERYTHING = { words: ['SEAT', 'SEAT', 'TEST'], players: ['Ada', 'Bo'] };

/** The stand-in sends no event for a channel of a server that is in an outage. */
function deleteUnheard({ discord, doomed }: Table): void {
  discord.outage(doomed.space);
  discord.deleteChannel(doomed.id);
}

const WAYS_TO_LEARN: Record<string, (table: Table) => Promise<unknown>> = {
  'an event': async ({ discord, doomed }) => discord.deleteChannel(doomed.id),
  'the next start': ({ bot, discord, doomed }) => bot.restart(() => discord.deleteChannel(doomed.id)),
  async 'the end of an outage'(table) {
    deleteUnheard(table);
    table.discord.restoreGuild(table.doomed.space);
  },
  async 'a post'(table) {
    await table.doomed.host().run('setup');
    deleteUnheard(table);
    await table.bot.nextDay();
  },
  async 'an edit'(table) {
    await table.doomed.host().run('setup');
    await table.doomed.person('Bo').guess('test');
    deleteUnheard(table);
    await table.bot.wait(MINUTE);
  },
};

test.each(Object.entries(WAYS_TO_LEARN))(
  'a deletion that is learned from %s takes that channel, and no other, after 30 days',
  async (_, learn) => {
    const table = await setUp();
    const { bot, doomed, other, read, stored, markedDeleted } = table;
    await learn(table);
    await expect.poll(markedDeleted).toEqual([doomed.id]);
    await bot.wait(30 * DAY - SECOND);
    expect(await stored()).toMatchObject({ ...EVERYTHING, words: expect.arrayContaining(['SEAT']) });
    await bot.wait(SECOND);
    expect(await stored()).toEqual({ words: ['TEST'], players: ['Ada'] });
    expect(await read().selectFrom('channels').select('externalId').execute()).toEqual([{ externalId: other.id }]);
  },
);

test.each(['before', 'after'])('a game that is moved %s its channel is deleted is kept', async (moment) => {
  const { bot, stage, discord, doomed, read, stored, markedDeleted } = await setUp();
  const home = stage.room();
  if (moment === 'before') await home.host().run('move', { from: doomed.mention });
  discord.deleteChannel(doomed.id);
  await expect.poll(markedDeleted).toEqual([doomed.id]);
  if (moment === 'after') {
    await bot.wait(29 * DAY);
    const seat = await seatOf(bot.game(), channelKeyOf('discord', home), { id: home.host().id, name: 'Host' });
    expect(await bot.game().sessions.move.here(seat, doomed.id)).toMatchObject({ kind: 'moved' });
  }
  await bot.wait(31 * DAY);
  expect(await stored()).toEqual(EVERYTHING);
  expect((await home.person('Bo').run('leaderboard', { period: 'all' })).text).toContain('Bo');
  expect(await read().selectFrom('channels').select('id').where('externalId', '=', doomed.id).execute()).toEqual([]);
});

test('a channel that is hidden from the bot is kept, and a listed channel costs no request', async () => {
  const { bot, discord, doomed: hidden, other, stored, checksOf } = await setUp();
  await hidden.host().run('setup');
  await bot.restart(() => discord.hideChannel(hidden.id));
  await discord.until(() => checksOf(hidden)[0]?.status === 403);
  await bot.nextDay();
  await bot.wait(31 * DAY);
  expect(await stored()).toEqual(EVERYTHING);
  expect(checksOf(other)).toEqual([]);
});

test('a check that fails proves nothing, and is made again the next day', async () => {
  const { bot, discord, doomed, markedDeleted } = await setUp();
  discord.inject({ method: 'GET', path: /^\/channels\/\d+$/, status: 404 });
  await bot.restart(() => discord.deleteChannel(doomed.id));
  await discord.until(() => bot.faults.some((fault) => fault.startsWith('channels: ')));
  expect(await markedDeleted()).toEqual([]);
  await bot.wait(DAY);
  await expect.poll(markedDeleted).toEqual([doomed.id]);
  expect(bot.takeFaults('channels')).toHaveLength(1);
});

test('checks are paced across servers, and a deleted channel is asked about once', async () => {
  const { bot, stage, discord, markedDeleted, checksOf } = await setUp(100);
  const rooms = [1, 2, 3].map(() => stage.room(discord.addGuild()));
  for (const room of rooms) await room.person('Cy').guess('seat');
  let startedAt = 0;
  await bot.restart(() => {
    for (const { id } of rooms) discord.deleteChannel(id);
    startedAt = performance.now();
  });
  await discord.until(() => rooms.flatMap(checksOf).length === 3);
  expect(performance.now() - startedAt).toBeGreaterThan(190);
  await expect.poll(markedDeleted).toHaveLength(3);

  const last = stage.room(discord.addGuild());
  await last.person('Cy').guess('seat');
  await bot.restart(() => discord.deleteChannel(last.id));
  await expect.poll(markedDeleted).toHaveLength(4);
  expect(rooms.flatMap(checksOf)).toHaveLength(3);
});

test('a server with only the commands sends no events, so its channels are checked daily', async () => {
  const { bot, stage, discord, markedDeleted } = await setUp();
  const server = discord.addGuild({ commandsOnly: true });
  const [kept, deleted] = [
    stage.room(server),
    stage.room({ ...server, channelId: discord.addChannel(server.guildId) }),
  ];
  for (const room of [kept, deleted]) await room.person('Cy').guess('seat');
  discord.deleteChannel(deleted.id);
  await bot.wait(DAY);
  await expect.poll(markedDeleted).toEqual([deleted.id]);
});

test('a server with only the commands is deleted a year after its last call, and kept while there are calls', async () => {
  const { bot, stage, discord, doomed, read, stored } = await setUp();
  const commandsOnly = () => stage.room(discord.addGuild({ commandsOnly: true }));
  const [silent, busy] = [commandsOnly(), commandsOnly()];
  await silent.person('Cy').guess('seat');
  await busy.person('Di').guess('seat');
  const players = async () => (await stored()).players;

  await bot.wait(200 * DAY);
  await busy.person('Di').run('help');
  await bot.wait(164 * DAY);
  expect(await players()).toEqual(['Ada', 'Bo', 'Cy', 'Di']);
  await bot.wait(2 * DAY);
  expect(await players()).toEqual(['Ada', 'Bo', 'Di']);

  // This call comes on the last day of the busy server's year.
  await bot.wait(198 * DAY);
  expect((await busy.person('Di').run('leaderboard', { period: 'all' })).text).toContain('2 points');
  await bot.wait(364 * DAY);
  expect(await players()).toEqual(['Ada', 'Bo', 'Di']);
  await bot.wait(2 * DAY);
  // The server that has the bot has been silent for longest, and is kept.
  expect(await stored()).toEqual(EVERYTHING);
  expect(await read().selectFrom('spaces').select('externalId').execute()).toEqual([{ externalId: doomed.space }]);
});
