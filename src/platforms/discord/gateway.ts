// The connection that brings interactions. It is discord.js's gateway without its `Client`, which would keep every
// server's channels and roles in memory.
import { type SessionInfo, WebSocketShardEvents as Shard, WebSocketManager } from '@discordjs/ws';
import {
  type APIInteraction,
  DiscordAPIError,
  GatewayDispatchEvents as Dispatch,
  GatewayCloseCodes,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  REST,
  ShardClientUtil,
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
}

const UPGRADE = 'Upgrade Wordtrail: Discord no longer accepts this version.';

/** The closes after which no shard reconnects, each with its fix. */
const FINAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: REFUSED_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Check DISCORD_SHARDS and DISCORD_SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'Raise DISCORD_SHARD_COUNT: `wordtrail doctor` says how far.',
  [GatewayCloseCodes.InvalidAPIVersion]: UPGRADE,
  [GatewayCloseCodes.InvalidIntents]: UPGRADE,
  [GatewayCloseCodes.DisallowedIntents]: UPGRADE,
};

export function createGateway(
  config: DiscordConfig,
  listener: Listener,
  onInteraction: (interaction: APIInteraction) => void,
): Gateway {
  const { token, shards, shardCount } = config;
  const rest = new REST(restOptions(config)).setToken(token);
  // By default, all managers in a process share their sessions.
  const sessions = new Map<number, SessionInfo | null>();
  const manager = new WebSocketManager({
    token,
    rest,
    intents: GatewayIntentBits.Guilds,
    shardIds: shards,
    shardCount,
    retrieveSessionInfo: (shard) => sessions.get(shard) ?? null,
    updateSessionInfo: (shard, session) => void sessions.set(shard, session),
  });
  const servers = trackServers(manager, config, listener);
  manager.on(Shard.Dispatch, ({ data }) => {
    if (data.t === Dispatch.InteractionCreate) onInteraction(data.d);
  });

  const up = new Set<number>();
  let botId: string | undefined;
  const waiting = new Set(shards);
  const ready = new Promise<string>((resolve) => {
    manager.on(Shard.Ready, ({ data, shardId }) => {
      botId = data.user.id;
      up.add(shardId);
      waiting.delete(shardId);
      if (waiting.size === 0) resolve(data.application.id);
    });
  });
  manager.on(Shard.Resumed, ({ shardId }) => void up.add(shardId));
  const cutOff = new Promise<SetupError>((resolve) => {
    manager.on(Shard.Closed, ({ code, shardId }) => {
      up.delete(shardId);
      const fix = FINAL_CLOSES[code];
      if (fix) resolve(new SetupError(`The gateway closed for good (${code} ${GatewayCloseCodes[code]}). ${fix}`));
    });
  });
  const shardErrors = new WeakSet<Error>();
  manager.on(Shard.Error, ({ error }) => {
    shardErrors.add(error);
    listener.fault('gateway', error);
  });

  return {
    async connect() {
      const connecting = manager.connect().catch((error) => {
        if (error instanceof DiscordAPIError && error.status === 401) throw new SetupError(REFUSED_TOKEN);
        // A shard goes on trying by itself.
        if (!shardErrors.has(error)) throw error;
      });
      return Promise.race([connecting.then(() => ready), cutOff.then((error) => Promise.reject(error))]);
    },
    disconnect: async () => manager.destroy(),
    isUp: () => up.size === shards.length,
    cutOff,
    botId: () => botId,
    isIn: (server) => servers.has(server),
  };
}

/** The servers that the bot is in. */
function trackServers(manager: WebSocketManager, { shardCount }: DiscordConfig, listener: Listener): Set<string> {
  const servers = new Set<string>();

  /** A removal while there is no session sends no event, and shows only in the next session's list. */
  function takeRoll({ guilds }: GatewayReadyDispatchData, shard: number): void {
    const isOurs = (space: string) => ShardClientUtil.shardIdForGuildId(space, shardCount) === shard;
    for (const id of servers) if (isOurs(id)) servers.delete(id);
    for (const { id } of guilds) servers.add(id);
    void listener.event({ kind: 'roll-call', isIn: (space) => (isOurs(space) ? servers.has(space) : undefined) });
  }

  manager.on(Shard.Dispatch, ({ data: { t: kind, d: data }, shardId }) => {
    if (kind === Dispatch.Ready) takeRoll(data, shardId);
    if (kind === Dispatch.GuildCreate && !servers.has(data.id)) {
      servers.add(data.id);
      void listener.event({ kind: 'added', space: data.id });
    }
    if (kind === Dispatch.GuildDelete && !data.unavailable) {
      servers.delete(data.id);
      void listener.event({ kind: 'removed', space: data.id });
    }
  });
  return servers;
}
