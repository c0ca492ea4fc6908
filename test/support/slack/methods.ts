// The Web API's methods, and the token and scope that each needs.
import type { Conversations } from './conversations.ts';
import type { Modal } from './limits.ts';
import { explained, refuse, Violation } from './refusal.ts';
import type { Views } from './views.ts';
import { APP, type Installation, type Workspaces } from './workspaces.ts';

/** Form fields arrive as text, except for those that hold JSON. */
export type Args = Record<string, string | undefined> & { view?: Modal; files?: { id: string }[] };

interface Parts {
  workspaces: Workspaces;
  conversations: Conversations;
  views: Views;
  url(scheme: 'http' | 'ws'): string;
}

interface Options {
  now: () => number;
  fileReadyMs: number;
}

const SCOPES: Record<string, string> = {
  'chat.delete': 'chat:write',
  'chat.postMessage': 'chat:write',
  'chat.postEphemeral': 'chat:write',
  'chat.update': 'chat:write',
  'conversations.history': 'channels:history',
  'conversations.info': 'channels:read',
  'files.getUploadURLExternal': 'files:write',
  'files.completeUploadExternal': 'files:write',
  'users.info': 'users:read',
};

export function webApi(parts: Parts, options: Options) {
  const methods = new Map(Object.entries(botMethods(parts, options)));
  return (name: string, token: string | undefined, args: Args): object => {
    if (name === 'oauth.v2.access') return exchangeCode(parts.workspaces, args);
    if (!token) refuse('not_authed');
    if (token === APP.token) {
      if (name === 'apps.connections.open') return { url: parts.url('ws') };
      return name === 'auth.test' ? { app_id: APP.id, app_name: 'Wordtrail' } : refuse('not_allowed_token_type');
    }
    const installation = parts.workspaces.installation(token) ?? refuse('invalid_auth');
    if (installation.revoked) refuse('token_revoked');
    if (name === 'apps.connections.open') refuse('not_allowed_token_type');
    const method = methods.get(name) ?? refuse('unknown_method');
    const needed = SCOPES[name];
    const { scopes } = installation;
    if (needed && !scopes.includes(needed)) refuse('missing_scope', { needed, provided: scopes.join() });
    return method(installation, args);
  };
}

function exchangeCode(workspaces: Workspaces, { client_id, client_secret, code = '' }: Args) {
  if (client_id !== APP.clientId) refuse('invalid_client_id');
  if (client_secret !== APP.clientSecret) refuse('bad_client_secret');
  const { owner, orgWide, token, scopes } = workspaces.redeem(code);
  const enterprise = orgWide ? owner : workspaces.organisation(owner).enterprise;
  return {
    app_id: APP.id,
    authed_user: { id: 'UINSTALLER' },
    access_token: token,
    ...(token.startsWith('xoxe.') && { refresh_token: 'xoxe-1-stand-in', expires_in: 43_200 }),
    token_type: 'bot',
    scope: scopes.join(),
    bot_user_id: APP.botUserId,
    team: orgWide ? null : { id: owner, name: owner },
    enterprise: enterprise ? { id: enterprise, name: enterprise } : null,
    is_enterprise_install: orgWide,
  };
}

function botMethods(
  { workspaces, conversations, views, url }: Parts,
  { now, fileReadyMs }: Options,
): Record<string, (bot: Installation, args: Args) => object> {
  return {
    'auth.test': ({ owner, orgWide }) => ({
      team: owner,
      team_id: owner,
      enterprise_id: orgWide ? owner : workspaces.organisation(owner).enterprise,
      is_enterprise_install: orgWide,
      user: 'wordtrail',
      user_id: APP.botUserId,
      bot_id: APP.botId,
    }),

    // Two to a page, whatever the limit, so that a caller must follow the cursor.
    'auth.teams.list': ({ owner }, { cursor = '0' }) => {
      const teams = workspaces.teamsOf(owner).map((id) => ({ id, name: id }));
      const end = Number(cursor) + 2;
      return {
        teams: teams.slice(Number(cursor), end),
        response_metadata: { next_cursor: end < teams.length ? String(end) : '' },
      };
    },

    'migration.exchange': ({ owner, orgWide }, { users = '', team_id, to_old }) => {
      const team = orgWide ? (team_id ?? refuse('missing_argument')) : owner;
      const enterprise = workspaces.organisation(team).enterprise ?? refuse('not_enterprise_team');
      const ids = users.split(',');
      if (ids.length > 400) throw new Violation('too_many_users', 'users has over 400 ids');
      const exchanged = (id: string) => (to_old === 'true' ? workspaces.localId(id) : workspaces.globalIds.get(id));
      const user_id_map = Object.fromEntries(ids.map((id) => [id, exchanged(id) ?? id]));
      return { team_id: team, enterprise_id: enterprise, user_id_map };
    },

    'users.info': (bot, { user = '' }) => ({ user: workspaces.userInfo(bot, user) }),

    'conversations.info': (bot, { channel = '' }) => {
      const { id, member, private: is_private, archived } = conversations.visible(bot, channel);
      return { channel: { id, is_member: member, is_private, is_archived: archived } };
    },

    'conversations.history': (bot, { channel = '', oldest = '0', limit = '100', include_all_metadata }) => {
      const { member, messages } = conversations.visible(bot, channel);
      if (!member) refuse('not_in_channel');
      const found = messages.filter(({ ts, thread_ts }) => !thread_ts && Number(ts) > Number(oldest)).reverse();
      const page = found.slice(0, Number(limit)).map((message) => {
        if (!message.metadata || include_all_metadata === 'true') return message;
        return { ...message, metadata: { event_type: message.metadata.event_type } };
      });
      return { messages: page, has_more: found.length > page.length };
    },

    'chat.postMessage': (bot, args) => {
      const { channel: to = '' } = args;
      const channel = conversations.writable(bot, /^[UW]/.test(to) ? conversations.dmWith(to).id : to);
      const message = conversations.post(channel, conversations.accept(bot.owner, args));
      return { channel: channel.id, ts: message.ts, message };
    },

    'chat.postEphemeral': (bot, args) => {
      const channel = conversations.writable(bot, args.channel ?? '');
      const user = args.user ?? refuse('user_not_in_channel');
      return { message_ts: conversations.whisper(channel, user, conversations.accept(bot.owner, args)).ts };
    },

    'chat.update': (bot, args) => {
      const channel = conversations.visible(bot, args.channel ?? '');
      if (channel.archived) refuse('is_inactive');
      const message = channel.messages.findLast(({ ts }) => ts === args.ts) ?? refuse('message_not_found');
      if (!message.bot_id) refuse('cant_update_message');
      if (args.text && args.text.length > 4000) throw new Violation('msg_too_long', 'text is over 4000 characters');
      if (conversations.refusesFilesInEdits && JSON.stringify(args.blocks ?? []).includes('"slack_file"')) {
        refuse('invalid_blocks', explained('invalid slack file'));
      }
      // Leaving `blocks` out removes them; leaving anything else out keeps it.
      const { text = message.text, blocks, metadata = message.metadata } = conversations.accept(bot.owner, args);
      return { channel: channel.id, ts: message.ts, message: Object.assign(message, { text, blocks, metadata }) };
    },

    'chat.delete': (bot, args) => {
      const channel = conversations.visible(bot, args.channel ?? '');
      const { ts, bot_id } = channel.messages.find(({ ts }) => ts === args.ts) ?? refuse('message_not_found');
      if (!bot_id) refuse('cant_delete_message');
      conversations.remove(channel, ts);
      return { channel: channel.id, ts };
    },

    'files.getUploadURLExternal': ({ owner }, { filename = '', alt_txt }) => {
      if (alt_txt && alt_txt.length > 1000) throw new Violation('alt_txt_too_large', 'alt_txt is over 1000 characters');
      const id = `F${conversations.files.size + 1}`;
      conversations.files.set(id, { id, owner, name: filename, alt_txt, readyAt: Number.POSITIVE_INFINITY });
      return { file_id: id, upload_url: `${url('http')}/upload/${id}` };
    },

    'files.completeUploadExternal': (bot, { files = [], channel_id, initial_comment }) => {
      const channel = channel_id && conversations.writable(bot, channel_id);
      for (const { id } of files) {
        const file = conversations.files.get(id);
        if (file?.owner !== bot.owner || !file.bytes) refuse('file_not_found');
        // A file that needs no scan stays ready when a test turns the clock back.
        file.readyAt = fileReadyMs === 0 ? 0 : now() + fileReadyMs;
      }
      if (channel)
        conversations.post(channel, initial_comment ? conversations.accept(bot.owner, { text: initial_comment }) : {});
      return { files };
    },

    'views.open': (bot, { trigger_id = '', view }) => ({ view: views.show(bot, trigger_id, view) }),
    'views.update': (bot, { view_id = '', hash, view }) => ({ view: views.update(bot, view_id, hash, view) }),
  };
}
