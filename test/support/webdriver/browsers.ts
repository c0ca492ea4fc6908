// Finds and starts Firefox and WebKit. Playwright drives only its own patched builds of them, so these use WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import pRetry from 'p-retry';
import pTimeout, { TimeoutError } from 'p-timeout';
import { expect, onTestFinished } from 'vitest';
import { type Env, freePort } from '../child.ts';
import { tempFolder } from '../folders.ts';
import { findOnPath } from '../programs.ts';
import { isReady, openSession, type Session } from './client.ts';
import { QUIET_PREFS } from './firefox-prefs.ts';
import type { Watcher } from './watcher.ts';

const GECKODRIVER = process.env.TEST_GECKODRIVER ?? (findOnPath('firefox', 'firefox-esr') && findOnPath('geckodriver'));
const WEBKIT_DRIVER = process.env.TEST_WEBKIT_DRIVER ?? (findOnPath('xvfb-run') && findOnPath('WebKitWebDriver'));

const START_MS = 30_000;

interface Browser {
  name: string;
  /** Undefined if the browser is not installed. A driver that a variable names is tried even if it is missing. */
  driver: string | undefined;
  /** What to tell someone who lacks the browser. */
  advice: string;
  /** The program that the driver runs under, and that program's arguments. */
  wrapper: string[];
  env: Env;
  capabilities: object;
}

export const BROWSERS: Browser[] = [
  {
    name: 'Firefox',
    driver: GECKODRIVER,
    advice: 'put firefox and geckodriver on PATH, or set TEST_GECKODRIVER',
    wrapper: [],
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'], prefs: QUIET_PREFS } },
  },
  {
    name: 'WebKit',
    driver: WEBKIT_DRIVER,
    advice: 'put WebKitWebDriver and xvfb-run on PATH, or set TEST_WEBKIT_DRIVER',
    // WebKitGTK has no headless mode, so it draws on a virtual screen.
    wrapper: ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1400x1000x24'],
    // The virtual screen has no graphics card and no accessibility service.
    env: { LIBGL_ALWAYS_SOFTWARE: '1', NO_AT_BRIDGE: '1' },
    capabilities: {},
  },
];

for (const { name, driver, advice } of BROWSERS) {
  if (driver === undefined) process.stderr.write(`Skipped the tests in ${name}: ${advice}.\n`);
}

/** Opens a laptop's window with a new profile, until the test ends. */
export async function openBrowser(browser: Browser, watcher: Watcher): Promise<Session> {
  const proxy = { proxyType: 'manual', httpProxy: watcher.host, sslProxy: watcher.host, noProxy: ['127.0.0.1'] };
  const open = async () =>
    pTimeout(openSession(await startDriver(browser), { ...browser.capabilities, proxy }), { milliseconds: START_MS });
  // WebKitGTK's MiniBrowser crashes in about one start in a hundred, before it has any page, and its driver then never
  // answers. So a start with no answer is made again. Nothing that happens in a page is retried.
  const session = await pRetry(open, { retries: 2, shouldRetry: ({ error }) => error instanceof TimeoutError });
  onTestFinished(async () => void (await session.close()));
  await session.resize(1280, 900);
  return session;
}

/** Returns the driver's address, once the driver is ready. */
async function startDriver({ name, driver = '', wrapper, env }: Browser): Promise<string> {
  const [home, port] = [tempFolder(), await freePort()];
  const [program, ...args] = [...wrapper, driver, '--host=127.0.0.1', `--port=${port}`];
  // `detached` makes a process group, so that one signal ends the driver, its browser and the virtual screen.
  const child = spawn(program, args, {
    detached: true,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const hasEnded = () => (child.exitCode ?? child.signalCode) !== null;
  onTestFinished(async () => {
    if (!hasEnded()) process.kill(-Number(child.pid));
    await closed;
  });

  const address = `http://127.0.0.1:${port}`;
  await expect.poll(async () => hasEnded() || (await isReady(address))).toBe(true);
  if (hasEnded()) throw new Error(`${name}'s driver ended: ${output}`);
  return address;
}
