import {
  databaseUrl,
  discordConfig,
  type Env,
  httpPort,
  logLevel,
  NO_PLATFORM,
  redact,
  SetupError,
  slackConfig,
} from '../config.ts';
import { formatTime } from '../input/times.ts';
import { openDatabase, ping } from '../store/database.ts';
import { slackInstallations } from '../store/installations.ts';
import type { Database } from '../store/schema.ts';
import { readDefaults } from './game.ts';
import { print } from './output.ts';

/** Runs every check, whatever the earlier ones found. */
export async function doctor(env: Env): Promise<void> {
  let db: Database | undefined;
  const checks: Record<string, () => Promise<string | undefined>> = {
    async Settings() {
      const { time, zone } = readDefaults(env);
      return `changeover at ${formatTime(time)} ${zone}, log level ${logLevel(env)}, port ${httpPort(env) ?? 'none'}`;
    },
    async Database() {
      db = await openDatabase(databaseUrl(env));
      await ping(db);
      return `${db.dialect === 'sqlite' ? databaseUrl(env) : 'PostgreSQL'} is up to date and can be written`;
    },
    async Discord() {
      const config = discordConfig(env);
      return config && (await import('../platforms/discord/setup.ts')).checkDiscord(config);
    },
    async Slack() {
      const config = slackConfig(env);
      const installations =
        db && config?.mode === 'http' ? slackInstallations(db, config.encryptionKey, Date.now) : undefined;
      return config && (await import('../platforms/slack/setup.ts')).checkSlack(config, installations);
    },
  };

  const off = new Set<string>();
  for (const [name, check] of Object.entries(checks)) {
    try {
      const finding = await check();
      if (!finding) off.add(name);
      await print(finding ? `ok    ${name}: ${finding}` : `off   ${name}: not set up`);
    } catch (error) {
      process.exitCode = 1;
      await print(`FAIL  ${name}: ${redact(env, error instanceof Error ? error.message : String(error))}`);
    }
  }
  await db?.close();
  if (off.has('Discord') && off.has('Slack')) throw new SetupError(NO_PLATFORM);
}
