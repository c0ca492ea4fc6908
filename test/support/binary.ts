// The built binary and its stand-ins, cleared away when the test ends.
import { expect, onTestFinished } from 'vitest';
import { type ChildOptions, type Env, spawnChild } from './child.ts';
import { tempFolder } from './folders.ts';
import { discordStage } from './stages/discord.ts';
import { slackStage } from './stages/slack.ts';

export function launch(args: string[], options: Partial<ChildOptions> = {}) {
  const child = spawnChild(args, { ...options, cwd: options.cwd ?? tempFolder() });
  onTestFinished(async () => void (await child.kill()));
  return child;
}

export const run = (args: string[], options?: Partial<ChildOptions>) => launch(args, options).ended;

/** `wordtrail start`, once it is connected. */
export async function started(env: Env) {
  const child = launch(['start'], { env });
  await child.ready([env.DISCORD_TOKEN, env.SLACK_BOT_TOKEN ?? env.SLACK_CLIENT_ID].filter(Boolean).length);
  return child;
}

export async function bothStages(now = Date.now) {
  const [discord, slack] = [await discordStage({ now }), await slackStage({ now })];
  onTestFinished(async () => {
    await Promise.all([discord.stop(), slack.stop()]);
    expect([...discord.misdeeds(), ...slack.misdeeds()]).toEqual([]);
  });
  return { discord, slack, env: { ...discord.env, ...slack.env } };
}

/** What an operator's mistake should look like: one line, and no stack trace. */
export const refusal = (cause: string | RegExp, code = 1) => ({
  code,
  stdout: '',
  stderr: expect.toSatisfy(
    (text: string) => /^.+\n$/.test(text) && (typeof cause === 'string' ? text.includes(cause) : cause.test(text)),
  ),
});
