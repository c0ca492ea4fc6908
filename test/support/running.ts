// The built bot on Discord's stand-in, with a game under way, for the tests of backups and restores.
import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { run, started } from './binary.ts';
import { sharedClock } from './child.ts';
import { tempFolder } from './folders.ts';
import { channelKeyOf, seedChannels } from './seed.ts';
import { discordStage } from './stages/discord.ts';

export async function gameOn(url: string) {
  const cwd = tempFolder();
  const clock = sharedClock(join(tempFolder(), 'clock'), Date.parse('2026-03-02T10:00Z'));
  const stage = await discordStage({ now: clock.now });
  onTestFinished(stage.stop);
  const env = { ...stage.env, ...clock.env, DATABASE_URL: url };
  const room = stage.room();
  await seedChannels(url, clock.now, [channelKeyOf('discord', room)]);
  return {
    cwd,
    clock,
    env,
    ada: room.person('Ada'),
    start: () => started(env),
    wordtrail: (...args: string[]) => run(args, { cwd, env }),
    exportOf: async (DATABASE_URL = url) => (await run(['export'], { env: { DATABASE_URL } })).stdout,
  };
}

/** Resolves once the bot has moved its log into the file. */
export const whenQuiet = (file: string) => expect.poll(() => statSync(`${file}-wal`).size).toBe(0);

/** Of the file alone, as an operator would make one. */
export function copyOf(file: string): string {
  const copy = join(tempFolder(), 'copy.db');
  copyFileSync(file, copy);
  return copy;
}
