import {
  type APIInteraction,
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
  /** Resolves with the application's id once every shard has a session. */
  connect(listener: Listener, onInteraction: (interaction: APIInteraction) => void): Promise<string>;
  disconnect(): Promise<void>;
  isUp(): boolean;
  botId(): string | undefined;
  /** False where this process cannot tell, as for a channel on another's shard. */
  canReadHistory(channel: string): boolean;
}

export function createGateway(config: DiscordConfig): Gateway {
  let client: Client | undefined;
  return {
    // A client that has failed to log in cannot be used again.
    async connect(listener, onInteraction) {
      await client?.destroy();
      client = createClient(config);
      // The raw event, since discord.js holds its own back for up to 15 s while any server is unavailable.
      client.ws.on(Dispatch.InteractionCreate, onInteraction);
      reportServers(client, config, listener);
      return logIn(client, config, listener);
    },
    disconnect: async () => client?.destroy(),
    isUp: () =>
      config.shards.every((id) => {
        const status = client?.ws.shards.get(id)?.status;
        return status === Status.Ready || status === Status.WaitingForGuilds;
      }),
    botId: () => client?.user?.id,
    canReadHistory(id) {
      const channel = client?.channels.cache.get(id);
      if (!client?.user || !channel || channel.isDMBased()) return false;
      return channel.permissionsFor(client.user)?.has(PermissionFlagsBits.ReadMessageHistory) ?? false;
    },
  };
}

function createClient(config: DiscordConfig): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client<true> }) => id === client.user.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: config.shards,
    shardCount: config.shardCount,
    rest: restOptions(config),
    // By default everyone who ever plays stays in memory.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyTheBot, GuildMemberManager: onlyTheBot }),
  });
}

/** An outage is a different event, and is ignored. */
function reportServers(client: Client, { shardCount }: DiscordConfig, listener: Listener): void {
  client.on(Events.GuildCreate, ({ id }) => listener.event({ kind: 'added', space: id }));
  client.on(Events.GuildDelete, ({ id }) => listener.event({ kind: 'removed', space: id }));
  // A removal while there is no session sends no event, and shows only in the next session's list.
  client.ws.on(Dispatch.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
    const joined = new Set(guilds.map(({ id }) => id));
    const isOurs = (space: string) => ShardClientUtil.shardIdForGuildId(space, shardCount) === shard;
    return listener.event({ kind: 'roll-call', isIn: (space) => (isOurs(space) ? joined.has(space) : undefined) });
  });
}

async function logIn(client: Client, config: DiscordConfig, listener: Listener): Promise<string> {
  client.on(Events.Error, (error) => listener.fault('gateway', error));
  client.on(Events.ShardError, (error) => listener.fault('gateway', error));
  const session = new Promise<string>((resolve, reject) => {
    client.ws.once(Dispatch.Ready, ({ application }: GatewayReadyDispatchData) => resolve(application.id));
    client.on(Events.ShardDisconnect, ({ code }) => {
      listener.fault('gateway', closedForGood(code));
      reject(closedForGood(code));
    });
  });
  const login = client.login(config.token).catch((error) => {
    throw error?.code === 'TokenInvalid' ? new SetupError(REFUSED_TOKEN) : error;
  });
  const [applicationId] = await Promise.all([session, login]);
  return applicationId;
}

const closedForGood = (code: number) =>
  new SetupError(
    code === GatewayCloseCodes.AuthenticationFailed
      ? REFUSED_TOKEN
      : `Discord closed the connection (${GatewayCloseCodes[code]}). Check DISCORD_SHARDS and DISCORD_SHARD_COUNT.`,
  );
