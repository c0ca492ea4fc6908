import { type Env, redact, SetupError } from '../config.ts';
import { formatTime } from '../input/times.ts';
import { ping } from '../store/database.ts';
import type { Database } from '../store/db.ts';
import { slackInstallations } from '../store/installations.ts';
import { databaseUrl, openConfigured } from './database.ts';
import { print } from './output.ts';
import { defaultsOf, discordConfig, httpSettings, setting, slackConfig } from './settings.ts';
import { noPlatform, warningsAbout } from './warnings.ts';

/** Runs every check, whatever the earlier ones found. */
export async function doctor(env: Env): Promise<void> {
  let db: Database | undefined;
  const checks: Record<string, () => Promise<string | undefined>> = {
    async Settings() {
      const { time, zone } = defaultsOf(env);
      const { port = 'none', metricsPort, publicUrl } = httpSettings(env);
      const findings = [
        `changeover at ${formatTime(time)} ${zone}`,
        `log level ${setting(env, 'LOG_LEVEL')}`,
        `port ${port}`,
        metricsPort && `metrics on port ${metricsPort}`,
        publicUrl && `the board at ${publicUrl}/play`,
      ];
      return findings.filter(Boolean).join(', ');
    },
    async Database() {
      db = await openConfigured(env);
      await ping(db);
      const name = db.dialect === 'sqlite' ? await databaseUrl(env) : 'PostgreSQL';
      return `${name} is up to date and can be written${db.isNew ? '. It is new, and holds no game yet' : ''}`;
    },
    async Discord() {
      const config = discordConfig(env);
      return config && (await import('../platforms/discord/setup.ts')).checkDiscord(config);
    },
    async Slack() {
      const config = slackConfig(env);
      const installations =
        db && config?.mode === 'http' ? slackInstallations(db, config.encryptionKeys, Date.now) : undefined;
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
  if (off.has('Discord') && off.has('Slack')) throw new SetupError(noPlatform());
  for (const warning of warningsAbout(env)) await print(`warn  Settings: ${warning}`);
}
