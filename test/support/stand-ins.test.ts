import { once } from 'node:events';
import {
  Client,
  Events,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  PermissionFlagsBits as Perm,
  REST,
  Routes,
  type TextChannel,
} from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DiscordStandIn } from './discord/stand-in.ts';

describe('the Discord stand-in', () => {
  const row = (...ids: string[]) => ({
    type: 1,
    components: ids.map((id) => ({ type: 2, style: 1, label: 'Go', custom_id: id })),
  });

  async function setUp(options?: ConstructorParameters<typeof DiscordStandIn>[0]) {
    const discord = await new DiscordStandIn(options).start();
    onTestFinished(() => discord.stop());
    const { guildId, channelId } = discord.addGuild({ shard: [0, 2] });
    const rest = new REST({ api: discord.api, retries: 0, rejectOnRateLimit: () => true }).setToken(discord.token);
    const post = (body: object) => rest.post(Routes.channelMessages(channelId), { body });
    const register = (...body: object[]) => rest.put(Routes.applicationCommands(discord.bot.id), { body });
    async function logIn(answer: (interaction: Interaction) => unknown, shard = 0) {
      const intents = [GatewayIntentBits.Guilds];
      const client = new Client({ intents, rest: { api: discord.api }, shards: [shard], shardCount: 2 });
      onTestFinished(() => client.destroy());
      client.on(Events.InteractionCreate, answer);
      await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
      return client;
    }
    return { discord, guildId, channelId, who: { channelId, userId: discord.id() }, post, register, logIn };
  }

  test.each([
    ['long content', { content: 'x'.repeat(2001) }],
    ['embeds too long together', { embeds: [{ description: 'x'.repeat(4000) }, { description: 'x'.repeat(2001) }] }],
    ['six buttons in a row', { components: [row(...'abcdef')] }],
    ['a repeated custom_id', { components: [row('a'), row('a')] }],
    ['a long custom_id', { components: [row('x'.repeat(101))] }],
    ['a long nonce', { content: 'x', nonce: 'x'.repeat(26) }],
    ['an empty message', {}],
  ])('refuses %s', async (_, body) => {
    const { discord, channelId, post } = await setUp();
    await expect(post(body)).rejects.toMatchObject({ status: 400 });
    expect(discord.violations).toHaveLength(1);
    expect(discord.messages(channelId)).toEqual([]);
  });

  test('refuses a bad command, form and list of suggestions', async () => {
    const { discord, who, register, logIn } = await setUp();
    const zone = { type: 3, name: 'zone', description: 'Zone', autocomplete: true };
    await expect(register({ name: 'Setup', description: 'Set up' })).rejects.toThrow('name');
    await register({ name: 'setup', description: 'Set up', options: [zone] });
    await logIn((interaction) => {
      const form = { custom_id: 'form', title: 'x'.repeat(46), components: [{ type: 10, content: 'CATF' }] };
      const choices = Array(26).fill({ name: 'UTC', value: 'UTC' });
      const body = interaction.isAutocomplete() ? { type: 8, data: { choices } } : { type: 9, data: form };
      return interaction.client.rest
        .post(Routes.interactionCallback(interaction.id, interaction.token), { body })
        .catch(String);
    });
    void discord.slash({ ...who, name: 'setup' });
    void discord.autocomplete({ ...who, name: 'setup', options: { zone: 'U' }, focused: 'zone' });
    await discord.until(() => discord.violations.length === 3);
    expect(discord.violations.join()).toContain('title');
    expect(discord.violations.join()).toContain('25');
  });

  test('notes the mentions that allowed_mentions lets through', async () => {
    const { discord, post } = await setUp();
    const content = '@everyone <@1> <@&2>';
    await post({ content, allowed_mentions: { parse: [] } });
    await post({ content, allowed_mentions: { users: ['1'] } });
    await post({ content });
    expect(discord.pings).toEqual(['<@1>', '@everyone', '<@1>', '<@&2>']);
  });

  test('plays a command, its button and its form, and only those', async () => {
    const { discord, who, register, logIn } = await setUp({ record: false });
    await register({ name: 'post', description: 'Post', default_member_permissions: String(Perm.ManageChannels) });
    await logIn(async (interaction) => {
      if (interaction.isChatInputCommand()) {
        const files = [{ attachment: Buffer.from('png'), name: 'board.png', description: 'A board' }];
        await interaction.reply({ components: [row('guess')], files, flags: MessageFlags.Ephemeral });
      } else if (interaction.isButton()) {
        const input = { type: 18, label: 'Words', component: { type: 4, custom_id: 'words', style: 1 } };
        await interaction.showModal({
          custom_id: 'form',
          title: 'Guess',
          components: [{ type: 10, content: 'CATF' }, input],
        });
      } else if (interaction.isModalSubmit() && interaction.isFromMessage()) {
        await interaction.update(`${interaction.user.displayName}: ${interaction.fields.getTextInputValue('words')}`);
      }
    });
    await expect(discord.slash({ ...who, name: 'post' })).rejects.toThrow('hidden');
    discord.delegate('post', who.userId);
    const { original: message } = await discord.slash({ ...who, name: 'post' });
    if (!message) return expect.unreachable();

    const form = { ...who, globalName: 'Ada', customId: 'form', fields: { words: 'cat' } };
    await expect(discord.modal(form)).rejects.toThrow('no open form');
    await expect(discord.button({ ...who, message, customId: 'hint' })).rejects.toThrow('no button');
    await discord.button({ ...who, message, customId: 'guess' });
    await discord.modal(form);
    expect(message).toMatchObject({ content: 'Ada: cat', attachments: [{ description: 'A board' }] });
    expect(String(message.attachments[0]?.bytes)).toBe('png');
    expect([discord.calls, discord.violations]).toEqual([[], []]);
  });

  test('sends a guild, its threads and DMs to the shard that holds them', async () => {
    const { discord, who, register, logIn } = await setUp();
    await register({ name: 'where', description: 'Where' });
    for (const shard of [0, 1]) {
      await logIn(
        (i) => i.isRepliable() && i.reply(`${shard} ${i.inGuild()} ${i.channel?.isThread() ?? false}`),
        shard,
      );
    }
    const other = discord.addGuild({ shard: [1, 2] }).channelId;
    const places = [who.channelId, other, discord.addThread(other), discord.addDm()];
    const replies = await Promise.all(places.map((channelId) => discord.slash({ ...who, channelId, name: 'where' })));
    const seen = replies.map(({ original }) => original?.content);
    expect(seen).toEqual(['0 true false', '1 true false', '1 true true', '0 false false']);
  });

  test('agrees with discord.js about permissions, removal and history', async () => {
    const { discord, guildId, channelId, who, post, logIn } = await setUp();
    const client = await logIn(() => {});
    const channel = (await client.channels.fetch(channelId)) as TextChannel;
    const said = ['a', 'b', 'c'].map((content) => discord.say({ ...who, content }));
    const page = await channel.messages.fetch({ before: said[2]?.id, limit: 1 });
    expect(page.map(({ content }) => content)).toEqual(['b']);

    discord.setBotPermissions(channelId, Perm.ViewChannel);
    await once(client, Events.ChannelUpdate);
    expect(channel.permissionsFor(discord.bot.id)?.bitfield).toBe(Perm.ViewChannel);
    await expect(post({ content: 'x' })).rejects.toMatchObject({ code: 50013 });
    discord.removeGuild(guildId);
    await expect(post({ content: 'x' })).rejects.toMatchObject({ code: 50001 });
    discord.restoreGuild(guildId);
    await once(client, Events.GuildCreate);
    expect(discord.messages(channelId)).toHaveLength(3);
  });

  test('refuses connections, runs hooks around a request, and keeps a global limit', async () => {
    const { discord, channelId, post } = await setUp({ globalLimit: 2 });
    const counts: number[] = [];
    const count = () => counts.push(discord.messages(channelId).length);
    discord.inject({ before: count, after: count });
    await post({ content: 'x' });
    expect(counts).toEqual([0, 1]);

    const accept = await discord.refuseConnections();
    await expect(post({ content: 'x' })).rejects.toMatchObject({ code: 'ECONNREFUSED' });
    await accept();
    await expect(Promise.all([1, 2, 3, 4, 5].map(() => post({ content: 'x' })))).rejects.toMatchObject({
      global: true,
    });
    expect(discord.globalRateLimited).toBeGreaterThan(0);
  });
});
