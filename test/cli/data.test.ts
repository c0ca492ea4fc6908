import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { exportAll } from '../../src/store/backup/export.ts';
import { refusal, run } from '../support/binary.ts';
import { shiftedClock } from '../support/child.ts';
import { databaseUrl, sqliteUrl } from '../support/databases.ts';
import { tempFolder } from '../support/folders.ts';
import { onServer, POSTGRES } from '../support/postgres.ts';
import { exportOf, guessAs, withGame } from '../support/seed.ts';

/** Two days of play, with a row in every table, as the first format stores them. Never regenerate it. */
const ARCHIVE = readFileSync(new URL('../fixtures/format-1.jsonl', import.meta.url), 'utf8');
/** The same, in the format that is written now. */
const UPGRADED = readFileSync(new URL('../fixtures/format-3.jsonl', import.meta.url), 'utf8');
const LINES = ARCHIVE.trimEnd().split('\n');
const { env: THEN, now } = shiftedClock(Date.parse('2026-03-03T12:00Z'));

const on = (DATABASE_URL: string, args: string[], input?: string) =>
  run(args, { env: { DATABASE_URL, ...THEN }, input });
const PLAY = ['play', '--grid', 'SEAT/RNLE/DIOS/GMPT', '--as', 'Ada'];

test('export, import and export give the same data, from SQLite to this database and back', async () => {
  let archive = ARCHIVE;
  for (const url of [sqliteUrl(), await databaseUrl(), sqliteUrl()]) {
    expect(await on(url, ['import'], archive)).toMatchObject({
      code: 0,
      stderr: `Imported ${archive.trimEnd().split('\n').length - 2} rows.\n`,
    });
    archive = (await on(url, ['export'])).stdout;
    expect(archive).toBe(UPGRADED);
  }
});

test('a SQLite file from the first format opens whole', async () => {
  const url = sqliteUrl();
  copyFileSync(new URL('../fixtures/format-1.sqlite', import.meta.url), url);
  expect((await on(url, ['export'])).stdout).toBe(ARCHIVE);
  expect(await withGame(url, now, exportOf)).toBe(UPGRADED);
});

test('an imported game goes on, even from a file that Windows has saved', async () => {
  const url = await databaseUrl();
  await on(url, ['import'], `\ufeff${ARCHIVE.replaceAll('\n', '\r\n')}\r\n`);
  const { stdout } = await on(url, PLAY, '/stats\n/as Newcomer\nrnl\n');
  expect(stdout).toMatch(/Found: TEST.*2 puzzles played · 1 win · 1 keystone\n.*\nStreak: 2.*RNL \+1/s);
});

test('a bad file is refused in one line, and leaves the database empty', async () => {
  const url = await databaseUrl();
  expect(await on(url, ['import'], '')).toEqual(refusal('The input is empty'));
  expect(await on(url, ['import'], ARCHIVE.slice(0, -30))).toEqual(refusal(`Line ${LINES.length - 1} is not JSON`));
  expect(await on(url, ['export'])).toEqual(refusal(POSTGRES ? 'holds no game' : 'There is no database'));
});

test.runIf(!POSTGRES).each([
  ['an endless line', 'x'.repeat(100_000_000), 'Line 2 is over the limit of 5 million characters'],
  ['deep nesting', '['.repeat(4_000_000), 'Line 2 is nested too deeply'],
  ['a million objects', `[${'{},'.repeat(1_500_000)}{}]`, 'the limit is 200 brackets'],
])('%s is refused within a small heap', async (_, line, cause) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=64' };
  expect(await run(['import'], { env, input: `${LINES[0]}\n${line}` })).toEqual(refusal(cause));
});

test('import refuses a database that is not empty, and export a file that is not there', async () => {
  const [url, missing] = [await databaseUrl(), sqliteUrl()];
  await on(url, ['import'], ARCHIVE);
  expect(await on(url, ['import'], ARCHIVE)).toEqual(refusal('not empty'));
  expect(await on(missing, ['export'])).toEqual(refusal(`There is no database at ${missing}`));
  expect(readdirSync(dirname(missing))).toEqual([]);
});

test('in the wrong folder, no command that only reads makes a database, and export names the path that it tried', async () => {
  const cwd = tempFolder();
  const file = join(cwd, 'wordtrail.db');
  expect((await run(['doctor'], { cwd })).stdout).toContain(`there is none yet. \`wordtrail start\` will make ${file}`);
  for (const args of [['export'], ['export', 'backup.jsonl'], ['backup']]) {
    expect(await run(args, { cwd })).toEqual(refusal(`There is no database at ${file}`));
  }
  for (const command of ['import', 'restore']) {
    expect(await run([command, 'none.jsonl'], { cwd })).toEqual(refusal(`Cannot read ${join(cwd, 'none.jsonl')}`));
  }
  expect(readdirSync(cwd)).toEqual([]);
});

test('export FILE and import FILE work, and an export that fails leaves the last one whole', async () => {
  const [url, copy, folder] = [await databaseUrl(), await databaseUrl(), tempFolder()];
  const file = join(folder, 'backup.jsonl');
  await on(url, ['import'], ARCHIVE);
  expect(await on(url, ['export', file])).toEqual({ code: 0, stdout: '', stderr: `Exported to ${file}\n` });
  expect(await on(copy, ['import', file])).toMatchObject({ code: 0 });
  expect((await on(copy, ['export'])).stdout).toBe(UPGRADED);

  // The last table to be exported, so that most of the file has been written.
  await withGame(url, now, ({ db }) => sql`drop table seasons`.execute(db.read));
  expect(await on(url, ['export', file])).toMatchObject({ code: 1 });
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['backup.jsonl'], UPGRADED]);
});

test('export writes over nothing but an export', async () => {
  const url = sqliteUrl();
  await on(url, ['import'], ARCHIVE);
  const [notes, earlier] = ['.env', 'backup.jsonl'].map((name) => join(dirname(url), name));
  writeFileSync(notes, 'DISCORD_TOKEN=abc');
  writeFileSync(earlier, ARCHIVE);
  for (const file of [url, notes]) expect(await on(url, ['export', file])).toEqual(refusal('will not be overwritten'));
  await on(url, ['export', earlier]);
  expect(readFileSync(earlier, 'utf8')).toBe(UPGRADED);
  expect((await on(url, ['export'])).stdout).toBe(UPGRADED);
});

test('export does not pass off a database that Wordtrail has never used as an empty game', async () => {
  const url = await databaseUrl();
  if (!POSTGRES) writeFileSync(url, '');
  // The second would succeed if the first had migrated it.
  for (const _ of [1, 2]) expect(await on(url, ['export'])).toEqual(refusal('holds no game'));
});

test('an export shows one moment, and holds up no game that goes on meanwhile', async () => {
  const url = await databaseUrl();
  await on(url, ['import'], ARCHIVE);
  const pages: string[] = [];
  await withGame(url, now, (reader) =>
    withGame(url, now, (game) =>
      exportAll(reader.db, async (archive) => {
        for await (const page of archive) {
          if (pages.push(page) === 1) continue;
          await guessAs(game, { platform: 'slack', space: 'T1', channel: 'C1' }, { id: `U${pages.length}` }, ['SEAT']);
        }
      }),
    ),
  );
  expect(pages.join('')).toBe(UPGRADED);
  expect((await on(url, ['export'])).stdout).toContain('"U9"');
});

test('a database from a newer release is refused untouched', async () => {
  const url = await databaseUrl();
  await withGame(url, now, ({ db }) =>
    sql`insert into kysely_migration values ('999-later', '2030-01-01')`.execute(db.read),
  );
  const stored = async () =>
    POSTGRES
      ? (await onServer(url, 'select name from kysely_migration union all select platform from spaces')).rows
      : readFileSync(url, 'hex');
  const before = await stored();
  for (const args of [PLAY, ['export'], ['import']])
    expect(await on(url, args, ARCHIVE)).toEqual(refusal('newer release'));
  expect(await stored()).toEqual(before);
});

test.each(['finds', 'results'])('killed while a migration makes %s, the next start completes it', async (table) => {
  const DATABASE_URL = await databaseUrl();
  expect(await run(PLAY, { env: { DATABASE_URL, TEST_DIE_AT: `create table "${table}"` } })).toMatchObject({
    code: 'SIGKILL',
  });
  expect((await on(DATABASE_URL, PLAY, 'seat')).stdout).toContain('SEAT +2');
});

test('processes that start together on an empty database all get a game', async () => {
  const url = await databaseUrl();
  const games = await Promise.all([1, 2, 3, 4].map(() => on(url, PLAY, 'seat')));
  expect(games.map(({ stderr }) => stderr).join('')).toBe('');
  expect(games.map(({ stdout }) => /SEAT( \+2|: already)/.exec(stdout)?.[1]).sort()).toEqual([
    ' +2',
    ...Array(3).fill(': already'),
  ]);
});
