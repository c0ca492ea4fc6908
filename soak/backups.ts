// Backups and restores, by the built command: exports on PostgreSQL, and the bot's own daily copies on SQLite.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Env, spawnChild } from '../test/support/child.ts';
import { until } from '../test/support/loopback.ts';
import type { Storage } from './database.ts';

const IN_USE = 'has the database open';
/** A killed bot counts as running for ten seconds on PostgreSQL, and on SQLite for as long as its backup goes on. */
const RESTORE_PATIENCE_MS = 30_000;
const BETWEEN_TRIES_MS = 1000;
const COPY_PATIENCE_MS = 60_000;

export function createBackups({ dialect, url }: Storage, folder: string, clock: Env) {
  const run = (...args: string[]) => spawnChild(args, { cwd: folder, env: { ...clock, DATABASE_URL: url } }).ended;

  return {
    /** Call it as the clock reaches `midnight`, when a bot on SQLite starts its copy. Returns the backup's path. */
    async take(midnight: number): Promise<string> {
      const day = new Date(midnight).toISOString().slice(0, 10);
      if (dialect === 'sqlite') {
        const copy = join(`${url}.backups`, `daily-${day}.db`);
        await until(() => existsSync(copy), COPY_PATIENCE_MS);
        return copy;
      }
      const path = join(folder, `${day}.jsonl`);
      const { code, stderr } = await run('export', path);
      if (code !== 0) throw new Error(`export ended with ${code}: ${stderr}`);
      return path;
    },

    async isRestoreRefused(path: string): Promise<boolean> {
      const { code, stderr } = await run('restore', path);
      return code === 1 && stderr.includes(IN_USE);
    },

    /** Tries again while it is refused, as an operator would after a kill. */
    async restore(path: string): Promise<void> {
      for (const giveUpAt = performance.now() + RESTORE_PATIENCE_MS; ; await sleep(BETWEEN_TRIES_MS)) {
        const { code, stderr } = await run('restore', path);
        if (code === 0) return;
        if (!stderr.includes(IN_USE) || performance.now() > giveUpAt) throw new Error(`restore failed: ${stderr}`);
      }
    },
  };
}
