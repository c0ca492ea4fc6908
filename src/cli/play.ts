import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { commands } from '../../commands/index.ts';
import type { Monitor } from '../chat/monitor.ts';
import { allowsColour, type Env, redact, UsageError } from '../config.ts';
import { squareOf } from '../input/grids.ts';
import { cleanName } from '../input/text.ts';
import { en } from '../messages/index.ts';
import { createTerminal, type Terminal } from '../platforms/terminal/index.ts';
import { designGently } from '../puzzle/designer.ts';
import { type Board, solve } from '../puzzle/solver.ts';
import type { Parts } from '../sessions/index.ts';
import { openGame } from './game.ts';
import { rowsOf } from './grids.ts';
import { localPage } from './local-page.ts';
import { describe } from './log.ts';
import { createService, type Service } from './service.ts';

const DAILY = 'daily';

/** Any of the terminal's channels may fall due, whichever one is being played. */
const design: Parts['design'] = async (options, turn, channel) =>
  channel === DAILY || options.word ? designGently(options, turn) : solve(channel.split('/'));

export async function play(env: Env, options: { grid?: string; as?: string; web?: boolean }): Promise<void> {
  const board = options.grid === undefined ? undefined : boardOf(options.grid);
  const monitor = faultsOnly(env);
  const game = await openGame(env, monitor, design);
  const { stdout: output } = process;
  const settings = {
    // Each grid is a channel of its own, with its own scores.
    channel: board?.rows.join('/') ?? DAILY,
    player: cleanName(options.as) ?? 'Player',
    commands: commands.map(({ name }) => name),
    colour: Boolean(output.isTTY) && allowsColour(env),
    columns: output.columns || undefined,
    print,
  };
  const page = localPage(game, monitor);
  const service = createService(game, monitor, 'terminal', (listener) => createTerminal(settings, listener), page);

  await service.delivery.catchUp();
  await (options.web ? playInBrowser(service) : playByTyping(service));
  await page.stop();
  await service.stop();
  await game.db.close();
}

const print = (text: string) => void process.stdout.write(text);

async function playInBrowser({ platform: terminal, delivery }: Service<Terminal>): Promise<void> {
  const signalled = Promise.race(['SIGTERM', 'SIGINT'].map((signal) => once(process, signal)));
  await terminal.enter('/board');
  print(`${en.terminal.serving}\n`);
  await delivery.start();
  await signalled;
}

async function playByTyping({ platform: terminal, delivery }: Service<Terminal>): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const isInteractive = Boolean(input.isTTY && output.isTTY);
  await terminal.enter('/puzzle');
  print(`${en.terminal.greeting}\n\n`);

  const lines = createInterface({ input, output: isInteractive ? output : undefined });
  const prompt = () => {
    lines.setPrompt(terminal.prompt());
    lines.prompt();
  };
  if (isInteractive) prompt();
  for await (const line of lines) {
    if (/^[\s`*]*\/(quit|exit)\b/i.test(line)) break;
    await terminal.enter(line);
    // Between lines, so that a post never lands on top of what is being typed.
    await delivery.catchUp();
    if (isInteractive && !input.isPaused()) prompt();
  }
  lines.close();
  if (isInteractive) print('\n');
}

function boardOf(grid: string): Board {
  const rows = rowsOf(grid);
  const board = solve(squareOf(rows) ?? rows);
  if (board.targets.length > 0) return board;
  throw new UsageError('That grid holds no common word. Try another, like CATF/BGES/ITAE.');
}

const ignore = () => {};

const faultsOnly = (env: Env): Monitor => ({
  acknowledged: ignore,
  judged: ignore,
  posted: ignore,
  removed: ignore,
  failed: (_platform, _stage, error) => console.error(redact(env, describe(error))),
});
