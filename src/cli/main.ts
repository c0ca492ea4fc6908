#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { loadEnv, redact, SetupError, UsageError } from '../config.ts';
import { LANGUAGES, type Language } from '../engine/words/languages.ts';
import { readLanguage } from '../input/languages.ts';
import { LANGUAGE_LIST } from '../messages/neutral.ts';

// Each subcommand loads only when it runs, so that `solve` pays for neither a database nor an SDK.

const USAGE_ERROR = 2;
const { version, description } = createRequire(import.meta.url)('#package');
const env = loadEnv();

function size(text: string): number {
  const [, tiles] = /^\s*([456])\s*(?:[x×]\s*\1\s*)?$/i.exec(text) ?? [];
  if (!tiles) throw new InvalidArgumentError('Use 4, 5 or 6.');
  return Number(tiles);
}

function count(text: string): number {
  if (!/^\s*0*[1-9]\d*\s*$/.test(text)) throw new InvalidArgumentError('Use a whole number, from 1.');
  return Number(text);
}

const LANGUAGE_FLAG = `--language <${LANGUAGES.join('|')}>`;

function language(text: string): Language {
  const reading = readLanguage(text);
  if ('problem' in reading) throw new InvalidArgumentError(`Use one of ${LANGUAGE_LIST}.`);
  return reading.value;
}

const program = new Command('wordtrail').description(description).version(version).exitOverride();

program
  .command('start')
  .description('run the bot on every platform that is set up')
  .action(async () => (await import('../app/start.ts')).start(env));
program
  .command('play')
  .description('play in the terminal')
  .option('--grid <rows>', 'play this grid, like CATF/BGES/ITAE')
  .option('--as <name>', 'play as this person')
  .option(LANGUAGE_FLAG, 'play in this language, in a game of its own', language)
  .option('--web', 'play in a browser: print a link, and serve the board until Ctrl-C')
  .action(async (options) => (await import('./play.ts')).play(env, options));
program
  .command('solve')
  .description("list a grid's words, or find one word's path (exit 1 if there is none)")
  .argument('<rows>', 'like CATF/BGES/ITAE, or - to read them from standard input')
  .argument('[word]')
  .option(LANGUAGE_FLAG, 'whose words and tiles', language, 'en')
  .option('--all', 'every path of the word')
  .option('--json', 'as JSON')
  .action(async (rows, word, options) => (await import('./solve.ts')).solve(rows, word, options));
program
  .command('design')
  .description('design boards, as for days running in one channel')
  .option('--size <n>', 'tiles a side: 4, 5 or 6', size, 5)
  .option('--seed <text>', 'the same seed gives the same boards')
  .option(LANGUAGE_FLAG, 'whose words', language, 'en')
  .option('--count <n>', 'how many', count, 1)
  .option('--json', 'as JSON, one board a line')
  .action(async (options) => (await import('./design.ts')).design(options));
program
  .command('manifest')
  .description("print Slack's app manifest")
  .option('--url <url>', "the bot's public address, for HTTP mode")
  .action(async (options) => (await import('./manifest.ts')).manifest(env, options));
program
  .command('invite')
  .description("print Discord's invite link")
  .action(async () => (await import('./invite.ts')).invite(env));
program
  .command('doctor')
  .description('check the settings, database, tokens and scopes')
  .action(async () => (await import('./doctor.ts')).doctor(env));
program
  .command('export')
  .description('write all game data as JSON Lines')
  .argument('[file]', 'where to write it; without one, standard output')
  .action(async (file) => (await import('./export.ts')).exportData(env, file));
program
  .command('import')
  .description('read an export into an empty database')
  .argument('[file]', 'the export; without one, standard input')
  .action(async (file) => (await import('./import.ts')).importData(env, file));
program
  .command('backup')
  .description('put a checked copy of the SQLite file in its backups folder now, as the bot does each day')
  .action(async () => (await import('./backup.ts')).backup(env, Date.now));
program
  .command('restore')
  .description('replace the game with a backup, and keep what it replaces')
  .argument('<file>', 'a copy of a SQLite file, or an export')
  .action(async (file) => (await import('./restore.ts')).restoreData(env, file));

async function defaultCommand(): Promise<string> {
  const { discordConfig, slackConfig } = await import('../app/settings.ts');
  if (discordConfig(env) || slackConfig(env)) return 'start';
  const { noPlatformMessage } = await import('../app/warnings.ts');
  console.error(`${noPlatformMessage()}\nUntil then, here is a game in the terminal.\n`);
  return 'play';
}

// EPIPE means that the reader has closed the pipe, as `head` does, which is not an error.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') console.error(`Cannot write the output (${error.message}).`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  const typed = process.argv.slice(2);
  await program.parseAsync(typed.length > 0 ? typed : [await defaultCommand()], { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  } else {
    console.error(redact(env, error instanceof SetupError ? error.message : `Wordtrail failed: ${error}`));
    process.exitCode = error instanceof UsageError ? USAGE_ERROR : 1;
  }
}
// Neither SDK clears all its timers, so the process would not exit by itself.
process.stdout.write('', () => process.exit());
