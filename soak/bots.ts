// The processes of the built binary. Each has a Discord shard, a share of Slack, a page and, on PostgreSQL, a relay to it.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Child, type Env, freePort, spawnChild } from '../test/support/child.ts';
import { startProxy } from '../test/support/proxy.ts';
import type { Storage } from './database.ts';
import { type Shard, shardsOn } from './plan.ts';

const PLATFORMS = 2;

/** One life of a process. */
export interface Bot {
  child: Child;
  address: string;
  proxy?: Awaited<ReturnType<typeof startProxy>>;
  isReady: boolean;
  hasEnded: boolean;
}

export type Bots = ReturnType<typeof createBots>;

/** Their logs are gathered in `folder`. */
export function createBots(folder: string, { dialect, url }: Storage, settings: Env) {
  const shards = shardsOn(dialect);
  const bots = new Map<Shard, Bot>();
  /** How each process ended that was not killed. */
  const crashes: string[] = [];

  async function start(shard: Shard): Promise<void> {
    const [proxy, PORT] = [dialect === 'postgres' ? await startProxy(url) : undefined, await freePort()];
    const address = `http://127.0.0.1:${PORT}`;
    const sharding = { DISCORD_SHARDS: String(shard), DISCORD_SHARD_COUNT: String(shards.length) };
    const env = { ...settings, ...sharding, DATABASE_URL: proxy?.url ?? url, PORT, PUBLIC_URL: address };
    const child = spawnChild(['start'], { cwd: folder, env });
    const bot = { child, address, proxy, isReady: false, hasEnded: false };
    bots.set(shard, bot);
    void child.ended.then(({ code, stderr }) => {
      Object.assign(bot, { isReady: false, hasEnded: true });
      proxy?.stop();
      appendFileSync(join(folder, 'bots.log'), stderr);
      if (!child.process.killed) crashes.push(`Process ${shard} ended with ${code}: ${stderr.slice(-500)}`);
    });
    await child.ready(PLATFORMS);
    bot.isReady = true;
  }

  const alive = () => [...bots.values()].filter(({ hasEnded }) => !hasEnded);
  const killAll = () => Promise.all(alive().map(({ child }) => child.kill()));
  // A fault in the soak may end it while one is starting.
  process.once('exit', killAll);

  return {
    shards,
    crashes,
    alive,
    of(shard: Shard): Bot {
      const bot = bots.get(shard);
      if (!bot) throw new Error(`Process ${shard} has not been started`);
      return bot;
    },
    /** Starts any that is not running. */
    revive: () => Promise.all(shards.filter((shard) => bots.get(shard)?.hasEnded ?? true).map(start)),
    killAll,
  };
}
