// Moving a game from a channel that no picker lists.
import { describe, expect, test } from 'vitest';
import { playOn } from '../../../support/bot.ts';

describe('on Slack', () => {
  async function setUp() {
    const { stage, room } = await playOn('Slack');
    const old = stage.room({ channel: 'C0123ABCD' });
    await old.person('Ada').run('setup');
    await old.person('Ada').guess('seat');
    Object.assign(stage.standIn.channels.get(old.id), { archived: true });
    return room;
  }

  test.each([
    'C0123ABCD',
    'from:#C0123ABCD',
    'https://acme.slack.com/archives/C0123ABCD',
    '<https://acme.slack.com/archives/C0123ABCD/p1700000000000100>',
    'https://app.slack.com/client/T1/C0123ABCD',
  ])("an archived channel's game moves by %s", async (words) => {
    const ada = (await setUp()).person('Ada');
    expect((await ada.run('move', { words })).text).toContain('is now here');
    expect((await ada.run('puzzle')).text).toContain('Found: SEAT');
  });

  test('the picker says that an id works, and an id still needs a host of both channels', async () => {
    const bo = (await setUp()).person('Bo');
    expect((await bo.run('move')).text).toContain('type its ID or its link');
    expect((await bo.run('move', { from: 'C0123ABCD' })).text).toContain('host of both');
  });
});

describe('on Discord', () => {
  async function setUp() {
    const { bot, stage, room, host, ada } = await playOn('Discord');
    const old = stage.room();
    await old.host().run('setup');
    await old.person('Ada').guess('seat');
    const moveBy = async (typed: string, mover = host) => (await (await mover.run('move')).submit(typed)).text;
    return { bot, stage, discord: stage.standIn, room, old, host, ada, moveBy };
  }

  test('the option can be left empty, and the form then asks for an id', async () => {
    const { discord, host } = await setUp();
    expect(discord.commands.find(({ name }) => name === 'move').options[0].required).toBeFalsy();
    expect(await host.run('move')).toMatchObject({ kind: 'form', text: expect.stringContaining("channel's ID") });
  });

  test.each(['id', 'link'])("a deleted channel's game moves by its %s", async (way) => {
    const { discord, room, old, ada, moveBy } = await setUp();
    discord.deleteChannel(old.id);
    const reply = await moveBy(way === 'id' ? old.id : `https://discord.com/channels/${old.space}/${old.id}/123`);
    expect(reply).toMatch(/^The deleted channel's game is now here/);
    expect(reply).not.toMatch(/undo|will be deleted/);
    expect((await ada.run('puzzle')).text).toContain('Found: SEAT');
    expect(room.posts()).toHaveLength(1);
  });

  test('a game that was here can be fetched by the same id', async () => {
    const { stage, discord, old, host, ada, moveBy } = await setUp();
    await host.run('setup');
    await ada.guess('neatest');
    discord.deleteChannel(old.id);
    expect(await moveBy(old.id)).toMatch(new RegExp(`deleted in 30 days.*${old.id}`));
    const third = stage.room();
    await moveBy(old.id, third.host());
    expect((await third.person('Ada').run('puzzle')).text).toContain('Found: NEATEST');
  });

  test('a channel that still exists must be picked, even if the bot cannot see it', async () => {
    const { discord, old, moveBy } = await setUp();
    expect(await moveBy(old.id)).toContain('still exists. Use the command again, and pick');
    discord.hideChannel(old.id);
    expect(await moveBy(old.mention)).toContain('still exists. Use the command again, and pick');
    expect(await moveBy('#general')).toContain("not a channel's ID");
  });

  test("another server's game stays there, whether or not its channel exists", async () => {
    const { stage, discord, moveBy } = await setUp();
    const foreign = stage.room(discord.addGuild());
    await foreign.host().run('setup');
    expect(await moveBy(foreign.id)).toContain('not in this server');
    discord.deleteChannel(foreign.id);
    expect(await moveBy(foreign.id)).toContain('no game to move');
  });

  test('nothing moves while Discord cannot say whether the channel exists', async () => {
    const { bot, discord, old, ada, moveBy } = await setUp();
    discord.inject({ method: 'GET', path: /^\/channels\/\d+$/, status: 500 });
    expect(await moveBy(old.id)).toMatch(/try again/i);
    expect(bot.takeFaults('channels')).toHaveLength(1);
    expect((await ada.run('puzzle')).text).not.toContain('Found: SEAT');
  });
});
