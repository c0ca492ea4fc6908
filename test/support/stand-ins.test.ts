import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { App, HTTPReceiver, LogLevel, SocketModeReceiver } from '@slack/bolt';
import { type KnownBlock, type ModalView, WebClient } from '@slack/web-api';
import {
  Client,
  Events,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  PermissionFlagsBits as Perm,
  REST,
  type RESTOptions,
  Routes,
  type TextChannel,
} from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DiscordStandIn } from './discord/stand-in.ts';
import { SlackStandIn } from './slack/stand-in.ts';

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
      // Bolt, loaded first, makes undici 7 the global dispatcher, through which discord.js's undici 6 cannot upload.
      const makeRequest = fetch as RESTOptions['makeRequest'];
      const client = new Client({ intents, rest: { api: discord.api, makeRequest }, shards: [shard], shardCount: 2 });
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

describe('the Slack stand-in', () => {
  const logger = {
    debug() {},
    info() {},
    warn() {},
    error() {},
    setName() {},
    setLevel() {},
    getLevel: () => LogLevel.ERROR,
  };
  const plain = (text: string) => ({ type: 'plain_text' as const, text });
  const buttons = (...ids: string[]): KnownBlock => ({
    type: 'actions',
    elements: ids.map((id) => ({ type: 'button', text: plain('Go'), action_id: id })),
  });
  const rich = (...elements: object[]) => ({ type: 'rich_text', elements: [{ type: 'rich_text_section', elements }] });
  const form = (blockId: string, title = 'Guess'): ModalView => ({
    type: 'modal',
    callback_id: 'form',
    title: plain(title),
    submit: plain('Go'),
    blocks: [
      {
        type: 'input',
        block_id: blockId,
        label: plain('Words'),
        element: { type: 'plain_text_input', action_id: 'words' },
      },
      buttons('clear'),
    ],
  });

  async function setUp(options?: ConstructorParameters<typeof SlackStandIn>[0]) {
    const slack = await new SlackStandIn(options).start();
    onTestFinished(() => slack.stop());
    slack.addChannel('C1');
    const slackApiUrl = slack.apiUrl;
    const client = (token = slack.botToken) =>
      new WebClient(token, { slackApiUrl, logger, retryConfig: { retries: 0 } });
    const post = (body: object, token?: string) =>
      client(token).apiCall('chat.postMessage', { channel: 'C1', ...body });
    async function connect() {
      const installerOptions = { clientOptions: { slackApiUrl } };
      const receiver = new SocketModeReceiver({ appToken: slack.appToken, logger, installerOptions });
      const app = new App({ token: slack.botToken, receiver, logger, clientOptions: { slackApiUrl } });
      await app.start();
      onTestFinished(async () => void (await app.stop()));
      return app;
    }
    return { slack, client, post, connect };
  }

  test.each([
    ['51 blocks', { blocks: Array(51).fill({ type: 'divider' }) }, 'invalid_blocks'],
    ['a repeated action_id', { blocks: [buttons('a', 'a')] }, 'invalid_blocks'],
    ['a long action_id', { blocks: [buttons('x'.repeat(256))] }, 'invalid_blocks'],
    ['an empty span', { blocks: [rich({ type: 'text', text: '' })] }, 'invalid_blocks'],
    ['a picture with no alt text', { blocks: [{ type: 'image', slack_file: { id: 'F1' } }] }, 'invalid_blocks'],
    ['an empty message', { text: '' }, 'no_text'],
  ])('refuses %s', async (_, body, error) => {
    const { slack, post } = await setUp();
    await expect(post({ text: 'x', ...body })).rejects.toThrow(error);
    expect(slack.violations).toHaveLength(1);
    expect(slack.messages('C1')).toEqual([]);
  });

  test('notes the mentions that notify', async () => {
    const { slack, post } = await setUp();
    const section = (verbatim: boolean) => ({ type: 'section', text: { type: 'mrkdwn', text: '@here', verbatim } });
    await post({ text: '&lt;!channel&gt; @here', blocks: [section(true), rich({ type: 'text', text: '<@U1>' })] });
    expect(slack.pings).toEqual([]);
    await post({ text: '<!channel>', blocks: [section(false), rich({ type: 'user', user_id: 'U1' })] });
    expect(slack.pings).toEqual(['<!channel>', '@here', '<@U1>']);
  });

  test('replaces a private reply in place, keeps what was typed in a form, and checks acks', async () => {
    const { slack, connect } = await setUp({ record: false });
    const app = await connect();
    app.command('/guess', ({ ack, command }) => ack({ text: 'Board', blocks: [buttons(...command.text.split(' '))] }));
    app.action({ type: 'block_actions' }, async ({ ack, body, client, respond }) => {
      if (body.view) await client.views.update({ view_id: body.view.id, view: form('fresh') });
      else {
        await client.views.open({ trigger_id: body.trigger_id, view: form('entry') });
        await respond({ text: `Saw ${body.message}`, replace_original: true });
      }
      await ack();
    });
    app.view('form', ({ ack, view }) => {
      const title = view.state.values.entry?.words?.value ?? 'Guess';
      return ack({ response_action: 'update', view: form('entry', title) });
    });

    expect(await slack.command({ command: '/guess', text: 'a a' })).toMatchObject({
      ok: false,
      error: 'invalid_blocks',
    });
    const { reply } = await slack.command({ command: '/guess', text: 'open' });
    if (!reply) return expect.unreachable();
    await expect(slack.action({ ts: reply.ts, actionId: 'hint' })).rejects.toThrow('no button');
    await expect(slack.submitView({})).rejects.toThrow('no open view');
    await slack.action({ ts: reply.ts, actionId: 'open' });
    expect(reply.text).toBe('Saw undefined');

    await slack.submitView({ values: { entry: { words: 'cat' } } });
    expect(slack.viewOf('U1')?.state.values).toMatchObject({ entry: { words: { value: 'cat' } } });
    await slack.submitView({ values: { entry: { words: 'x'.repeat(25) } } });
    await slack.viewAction({ actionId: 'clear' });
    expect(slack.viewOf('U1')?.state.values).toMatchObject({ fresh: { words: { value: null } } });
    expect(slack.violations).toEqual([expect.stringContaining('action_id'), expect.stringContaining('title')]);
    expect([slack.calls, slack.acks, slack.ephemerals]).toEqual([[], [], []]);
  });

  test('keeps each token to its own workspace and scopes', async () => {
    const { slack, client, post } = await setUp();
    const other = slack.install({ team: 'T2' });
    slack.addChannel('C2', { team: 'T2' });
    slack.addUser('U1', { is_admin: true });
    await client().filesUploadV2({ file: Buffer.from('png'), filename: 'board.png' });
    const picture = { text: 'Board', blocks: [{ type: 'image', alt_text: 'A board', slack_file: { id: 'F1' } }] };
    await post(picture);
    expect(String(slack.files.get('F1')?.bytes)).toBe('png');
    const { user, response_metadata } = await client().users.info({ user: 'U1' });
    expect(user?.is_admin).toBe(true);
    expect(response_metadata?.scopes).toContain('users:read');

    await expect(post(picture, other)).rejects.toThrow('channel_not_found');
    await expect(post({ ...picture, channel: 'C2' }, other)).rejects.toThrow('invalid_blocks');
    await expect(client(other).users.info({ user: 'U1' })).rejects.toThrow('user_not_found');
    await expect(client().conversations.history({ channel: 'C1' })).rejects.toThrow('missing_scope');
    await expect(post(picture, slack.appToken)).rejects.toThrow('not_allowed_token_type');
    await expect(post(picture, 'xoxb-wrong')).rejects.toThrow('invalid_auth');
    slack.uninstall('T1');
    await expect(post(picture)).rejects.toThrow('token_revoked');
  });

  test('installs org-wide through OAuth, and delivers signed requests', async () => {
    const { slack } = await setUp();
    const { clientId, clientSecret, apiUrl: slackApiUrl } = slack;
    const installerOptions = { stateVerification: false, clientOptions: { slackApiUrl } };
    const receiver = new HTTPReceiver({ signingSecret: 'secret', clientId, clientSecret, installerOptions, logger });
    const app = new App({ receiver, logger, clientOptions: { slackApiUrl } });
    app.command('/where', ({ ack, context }) => ack({ text: `${context.enterpriseId}`, blocks: [buttons('again')] }));
    app.action('again', async ({ ack, context, respond }) => {
      await respond(`${context.isEnterpriseInstall}`);
      await ack();
    });
    const server = await receiver.start({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close().closeAllConnections());
    const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/slack`;
    slack.joinEnterprise('T1', 'E1');
    slack.deliverTo(`${base}/events`, 'secret');
    expect((await fetch(`${base}/oauth_redirect?code=${slack.grant({ enterprise: 'E1' })}`)).status).toBe(200);

    const { reply } = await slack.command({ command: '/where' });
    expect(reply?.text).toBe('E1');
    await slack.action({ ts: reply?.ts ?? '', actionId: 'again' });
    expect(reply?.text).toBe('true');
    expect(await slack.event({ event: { type: 'app_uninstalled' } })).toMatchObject({ ok: true, status: 200 });
    for (const signature of ['missing', 'wrong', 'stale'] as const) {
      expect(await slack.command({ command: '/where', signature })).toMatchObject({ ok: false, status: 401 });
    }
  });

  test('serves connections in turn, even while HTTP is refused, and can lose an answer', async () => {
    const { slack, post, connect } = await setUp();
    for (const name of ['a', 'b']) (await connect()).command('/who', ({ ack }) => ack(name));
    const counts: number[] = [];
    const count = () => counts.push(slack.messages('C1').length);
    slack.inject('chat.postMessage', { before: count, after: count, drop: true });
    await expect(post({ text: 'x' })).rejects.toMatchObject({ code: 'slack_webapi_request_error' });
    expect(counts).toEqual([0, 1]);

    const accept = await slack.refuseConnections();
    await expect(post({ text: 'x' })).rejects.toMatchObject({ original: { cause: { code: 'ECONNREFUSED' } } });
    const acks = await Promise.all([1, 2].map(() => slack.command({ command: '/who' })));
    expect(acks.map(({ reply }) => reply?.text)).toEqual(['a', 'b']);
    await accept();
    await post({ text: 'x' });
  });
});
