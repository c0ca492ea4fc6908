import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';

/** Each part may import only those before it. */
const PARTS = [
  'config',
  'engine',
  'rules',
  'input',
  'store',
  'sessions',
  'messages',
  'picture',
  'chat',
  'delivery',
  'commands',
  'web',
  'platforms',
  'app',
  'cli',
  'index',
];

const files = ['src', 'commands'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll(sep, '/')}`),
);
const partOf = (file: string) => /^(?:src\/)?(\w+)/.exec(file)?.[1] ?? '';
const imports = files.flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name = '']) => ({
    file,
    name: name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
  })),
);
const own = imports.filter(({ name }) => files.includes(name));
const foldersThatImport = (library: RegExp) =>
  new Set(
    imports.filter(({ name }) => library.test(name)).map(({ file }) => posix.dirname(file).replace(/(?<=store).*/, '')),
  );

test('each part imports only the parts before it', () => {
  expect(new Set(files.map(partOf))).toEqual(new Set(PARTS));
  expect(own.filter(({ file, name }) => PARTS.indexOf(partOf(name)) > PARTS.indexOf(partOf(file)))).toEqual([]);
});

test('a platform imports only chat and config', () => {
  const outward = own.filter(
    ({ file, name }) => partOf(file) === 'platforms' && posix.dirname(name) !== posix.dirname(file),
  );
  expect(new Set(outward.map(({ name }) => partOf(name)))).toEqual(new Set(['chat', 'config']));
});

test('only sessions and the command line import the store', () => {
  const importers = own.filter(({ name }) => partOf(name) === 'store').map(({ file }) => partOf(file));
  expect(new Set(importers)).toEqual(new Set(['store', 'sessions', 'app', 'cli']));
});

test('the session manager is used only through its interface', () => {
  const inward = own.filter(({ file, name }) => partOf(name) === 'sessions' && partOf(file) !== 'sessions');
  expect(inward.filter(({ name }) => !/^src\/sessions\/(index|features\/\w+\/(index|rules))\.ts$/.test(name))).toEqual(
    [],
  );
});

test('the rules wait for nothing', () => {
  const rules = files.filter((file) => partOf(file) === 'rules');
  expect(rules.filter((file) => /\b(async|Promise|performance)\b|'node:/.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test('SQL and each SDK stay in their own folder', () => {
  expect(foldersThatImport(/^(kysely|pg|better-sqlite3)$/)).toEqual(new Set(['src/store']));
  expect(foldersThatImport(/^(discord\.js|@discordjs\/)/)).toEqual(new Set(['src/platforms/discord']));
  expect(foldersThatImport(/^@slack\//)).toEqual(new Set(['src/platforms/slack']));
});

/** The ways to ask the time of day of JavaScript, Luxon or a database. */
const READS_CLOCK =
  /\bDate(\.now\b|\(\))|new Date\b(?!\()|DateTime\.(now\b|(utc|local)\([){])|timeOrigin|current_(timestamp|date)/;

test('only config reads the environment, and only the command line reads the clock', () => {
  const using = (pattern: RegExp) => files.filter((file) => pattern.test(readFileSync(file, 'utf8')));
  expect(using(/process\.env/)).toEqual(['src/config.ts']);
  const readingClock = using(READS_CLOCK);
  expect(readingClock.filter((file) => !['app', 'cli'].includes(partOf(file)))).toEqual([]);
  expect(readingClock).not.toEqual([]);
});

test.each([
  'Date.now()',
  'now = Date.now',
  'new Date()',
  'new Date().toISOString()',
  'new Date;',
  'Date()',
  'DateTime.now()',
  'DateTime.utc()',
  "DateTime.local({ zone: 'UTC' })",
  'performance.timeOrigin',
  'select current_timestamp',
])('%s counts as reading the clock', (code) => expect(code).toMatch(READS_CLOCK));
