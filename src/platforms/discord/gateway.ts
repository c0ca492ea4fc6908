import {
  type APIInteraction,
  type APIUnavailableGuild,
  Client,
  GatewayDispatchEvents as Dispatch,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  PermissionFlagsBits,
  ShardClientUtil,
  Status,
} from 'discord.js';
import type { Listener } from '../../chat/platform.ts';
import { type DiscordConfig, SetupError } from '../../config.ts';
import { restOptions } from './rest.ts';
import { REFUSED_TOKEN } from './setup.ts';

export interface Gateway {
  /** Resolves with the application's id once every shard has a session. It may be called again after it rejects. */
  connect(): Promise<string>;
  disconnect(): Promise<void>;
  isUp(): boolean;
  cutOff: Promise<SetupError>;
  botId(): string | undefined;
  /** For a server whose interactions come to this process. */
  isIn(server: string): boolean;
  /** False where this process cannot tell, as for a channel on another's shard. */
  canReadHistory(channel: string): boolean;
  /** In a server that has no bot to see its roles, any is taken on trust. */
  role(server: string, id: string): 'mentionable' | 'silent' | 'unknown';
}

/**
 * After a failed login discord.js destroys its client, but a shard that is between tries lives on, and would hold a
 * session beside the next client's. So one client is kept throughout.
 */
class LastingClient extends Client {
  override async destroy(): Promise<void> {}

  end(): Promise<void> {
    return super.destroy();
  }
}

export function createGateway(
  config: DiscordConfig,
  listener: Listener,
  onInteraction: (interaction: APIInteraction) => void,
): Gateway {
  const client = createClient(config);
  // The raw event, since discord.js holds its own back for up to 15 s while any server is unavailable.
  client.ws.on(Dispatch.InteractionCreate, onInteraction);
  client.on(Events.Error, (error) => listener.fault('gateway', error));
  const servers = trackServers(client, config, listener);
  const sessions = allSessions(client, config);
  const cutOff = new Promise<SetupError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code)));
  });
  const shardErrors = new WeakSet<Error>();
  client.on(Events.ShardError, (error) => {
    shardErrors.add(error);
    listener.fault('gateway', error);
  });

  return {
    async connect() {
      const login = client.login(config.token).catch((error) => {
        // A shard goes on trying by itself.
        if (!shardErrors.has(error)) throw error?.code === 'TokenInvalid' ? new SetupError(REFUSED_TOKEN) : error;
      });
      return Promise.race([login.then(() => sessions), cutOff.then((error) => Promise.reject(error))]);
    },
    disconnect: () => client.end(),
    isUp: () =>
      config.shards.every((id) => {
        const status = client.ws.shards.get(id)?.status;
        return status === Status.Ready || status === Status.WaitingForGuilds;
      }),
    cutOff,
    botId: () => client.user?.id,
    isIn: (server) => servers.has(server),
    canReadHistory(id) {
      const channel = client.channels.cache.get(id);
      if (!client.user || !channel || channel.isDMBased()) return false;
      return channel.permissionsFor(client.user)?.has(PermissionFlagsBits.ReadMessageHistory) ?? false;
    },
    role(server, id) {
      const guild = client.guilds.cache.get(server);
      if (!guild?.available) return 'mentionable';
      const role = guild.roles.cache.get(id);
      if (!role) return 'unknown';
      return role.mentionable || guild.members.me?.permissions.has('MentionEveryone') ? 'mentionable' : 'silent';
    },
  };
}

function createClient(config: DiscordConfig): LastingClient {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client<true> }) => id === client.user.id,
  };
  return new LastingClient({
    intents: [GatewayIntentBits.Guilds],
    shards: config.shards,
    shardCount: config.shardCount,
    rest: restOptions(config),
    // By default everyone who ever plays stays in memory.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyTheBot, GuildMemberManager: onlyTheBot }),
  });
}

/** The servers that the bot is in. These are the raw events too, since discord.js's cache keeps servers that it has left. */
function trackServers(client: Client, { shardCount }: DiscordConfig, listener: Listener): Set<string> {
  const servers = new Set<string>();
  client.ws.on(Dispatch.GuildCreate, ({ id }: APIUnavailableGuild) => {
    if (!servers.has(id)) void listener.event({ kind: 'added', space: id });
    servers.add(id);
  });
  client.ws.on(Dispatch.GuildDelete, ({ id, unavailable }: APIUnavailableGuild) => {
    if (unavailable) return;
    servers.delete(id);
    void listener.event({ kind: 'removed', space: id });
  });
  // A removal while there is no session sends no event, and shows only in the next session's list.
  client.ws.on(Dispatch.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
    const isOurs = (space: string) => ShardClientUtil.shardIdForGuildId(space, shardCount) === shard;
    for (const id of servers) if (isOurs(id)) servers.delete(id);
    for (const { id } of guilds) servers.add(id);
    void listener.event({ kind: 'roll-call', isIn: (space) => (isOurs(space) ? servers.has(space) : undefined) });
  });
  return servers;
}

/** Resolves with the application's id. */
function allSessions(client: Client, { shards }: DiscordConfig): Promise<string> {
  const waiting = new Set(shards);
  return new Promise((resolve) => {
    client.ws.on(Dispatch.Ready, ({ application }: GatewayReadyDispatchData, shard) => {
      waiting.delete(shard);
      if (waiting.size === 0) resolve(application.id);
    });
  });
}

const FIXES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: REFUSED_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Check DISCORD_SHARDS and DISCORD_SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'Raise DISCORD_SHARD_COUNT: `wordtrail doctor` says how far.',
};

const closedForGood = (code: number) =>
  new SetupError(
    `The gateway closed for good (${code} ${GatewayCloseCodes[code]}). ${FIXES[code] ?? 'Upgrade Wordtrail: Discord no longer accepts this version.'}`,
  );
