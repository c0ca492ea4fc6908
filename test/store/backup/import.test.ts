import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SetupError } from '../../../src/config.ts';
import { importAll } from '../../../src/store/backup/import.ts';
import { SEAT } from '../../support/boards.ts';
import { databaseUrl } from '../../support/databases.ts';
import { POSTGRES } from '../../support/postgres.ts';
import { exportOf, withGame } from '../../support/seed.ts';

const [ARCHIVE, UPGRADED] = [1, 2].map((format) =>
  readFileSync(new URL(`../../fixtures/format-${format}.jsonl`, import.meta.url), 'utf8'),
);
const WEEK = readFileSync(new URL('../../fixtures/format-2-week.jsonl', import.meta.url), 'utf8');
const THEMED = readFileSync(new URL('../../fixtures/format-3-themes.jsonl', import.meta.url), 'utf8');
const LINES = ARCHIVE.trimEnd().split('\n');
const FIND = LINES.findIndex((line) => line.includes('"finds"'));
const withLine = (index: number, line: string) => LINES.with(index, line).join('\n');

async function expectRefused(input: string, cause: string | RegExp) {
  await withGame(await databaseUrl(), Date.now, async (game) => {
    const importing = importAll(game.db, input.split('\n'));
    await expect(importing).rejects.toThrow(SetupError);
    await expect(importing).rejects.toThrow(cause);
    await expect(importing).rejects.toThrow(/^.+ Nothing was imported\.$/);
    expect(await exportOf(game)).toBe('{"wordtrail":3}\n{"end":0}\n');
  });
}

test.each([
  ['is cut off at a line end', LINES.slice(0, -1).join('\n'), `cut off after line ${LINES.length - 1}`],
  ['is cut off inside a line', ARCHIVE.slice(0, -30), `Line ${LINES.length - 1} is not JSON`],
  ['has lost a line', LINES.toSpliced(FIND, 1).join('\n'), `counts ${LINES.length - 2} rows`],
  [
    'has a bad value',
    withLine(FIND, `${LINES[FIND]}`.replace(/"points":\d+/, '"points":"x"')),
    `Line ${FIND + 1} has a bad finds.points`,
  ],
  ['has a ragged grid', ARCHIVE.replace('SEAT RNLE', 'SEAT RNL'), 'bad puzzles.rows (not rows of one length)'],
  ['has a next board that is none', ARCHIVE.replace('\\"rows\\"', '\\"cows\\"'), 'bad channels.nextBoard'],
  ['repeats a row', withLine(FIND + 1, `${LINES[FIND]}`), `refused line ${FIND + 2}`],
  [
    'has an orphan',
    withLine(FIND, `${LINES[FIND]}`.replace(/"playerId":\d+/, '"playerId":99')),
    `refused line ${FIND + 1}`,
  ],
  [
    'has a score that its finds contradict',
    ARCHIVE.replace(/(?<="scores".*"points":)\d+/, '999'),
    /The score of player \d+ in puzzle \d+ is 999, but their finds add up to \d+/,
  ],
  ['has a result that its finds contradict', UPGRADED.replace(/(?<="results".*"points":)\d+/, '999'), 'The result of'],
  ['is from a newer release', withLine(0, '{"wordtrail":99}'), 'newer release'],
  ['is empty', '', 'The input is empty'],
  ['has days that every object has', UPGRADED.replace('"days":"daily"', '"days":"constructor"'), 'bad channels.days'],
  ['has a pause that is no sentence', ARCHIVE.replace('"paused":null', '"paused":"yes"'), 'bad channels.paused'],
  ['has an empty word', ARCHIVE.replace('ALE ALES', 'ALE  ALES'), 'bad puzzles.targets'],
  ['has half a character', ARCHIVE.replace('"Ada"', '"Ada \\ud83c"'), 'bad players.name (holds half a character)'],
  ['has a time past any calendar', ARCHIVE.replace(/"closesAt":\d+/, '"closesAt":9e15'), 'bad puzzles.closesAt'],
  ['has a number with no next', ARCHIVE.replace('"number":2', '"number":2147483647'), 'bad puzzles.number'],
  [
    'has a theme word that is no target',
    THEMED.replace('"themeWords":"BAGEL', '"themeWords":"BACON'),
    'bad puzzles.themeWords (a theme word is not among the targets)',
  ],
  [
    "has a host's theme word that is no target",
    THEMED.replace('\\"words\\":[', '\\"words\\":[\\"BACON\\",'),
    'bad customs.board (a theme word is not among the targets)',
  ],
  ['has mixed sizes in format 1', ARCHIVE.replace('"size":5', '"size":0'), 'bad channels.size'],
  ['has mixed sizes in format 2', UPGRADED.replace('"size":5', '"size":0'), 'bad channels.size'],
  ['has a field with a line end in its name', ARCHIVE.replace('"name"', '"a\\nb":1,"name"'), 'key: "a b"'],
])('a file that %s is refused, and leaves the database empty', (_, input, cause) => expectRefused(input, cause));

test.runIf(POSTGRES)('so is one whose results the database cannot add up', () =>
  expectRefused(ARCHIVE.replace('2026-03-02', '0000-01-01'), 'could not add up the results'),
);

test('an export is ASCII, and its Ñ imports even if an editor has split it into N and a tilde', async () => {
  const spanish = UPGRADED.replace(/(?<!\/)RNL/g, 'RÑL').replace('"Ada"', '"José 🌲"');
  const exported = async (archive: string) =>
    withGame(await databaseUrl(), Date.now, async (game) => {
      await importAll(game.db, archive.split('\n'));
      return exportOf(game);
    });
  const whole = await exported(spanish);
  expect(whole).toMatch(/^[ -~\n]+$/);
  expect(whole).toContain('"Jos\\u00e9 \\ud83c\\udf32"');
  expect(await exported(spanish.replaceAll('Ñ', 'N\u0303'))).toBe(whole);
  expect(await exported(whole)).toBe(whole);
});

test('a custom board that 1.0.0 left in a channel of format 2 joins the others', async () => {
  const board = JSON.stringify(SEAT);
  await withGame(await databaseUrl(), Date.now, async ({ db }) => {
    await importAll(db, WEEK.replace('"nextBoard":null', `"nextBoard":${JSON.stringify(board)}`).split('\n'));
    const customs = await db.read.selectFrom('customs').select(['day', 'board']).orderBy('id').execute();
    expect(customs).toMatchObject([{ day: '2026-03-06' }, { day: null, board }]);
  });
});

test('a first host of format 2 stays a host, even one who has not yet played in that workspace', async () => {
  await withGame(await databaseUrl(), Date.now, async ({ db }) => {
    await importAll(db, WEEK.replace('"host":"U100"', '"host":"U999"').split('\n'));
    const hosts = db.read.selectFrom('hosts').innerJoin('players', 'players.id', 'playerId');
    const rows = await hosts.select(['channelId', 'externalId']).execute();
    expect(rows).toContainEqual({ channelId: 1, externalId: 'U999' });
    expect(rows).toContainEqual({ channelId: 2, externalId: 'U100' });
  });
});
