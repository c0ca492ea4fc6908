// Real exports, with a few of their lines and fields damaged.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SetupError } from '../../src/config.ts';
import { NEVER } from '../../src/rules/puzzle.ts';
import { importAll } from '../../src/store/backup/import.ts';
import { exportOf, seatOf, withGame } from '../support/seed.ts';
import { runs } from './runs.ts';
import { around, ODD_WORDS, oneOf } from './typing.ts';

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

const withTrueCount = (lines) => lines.with(-1, { end: lines.length - 2 });

const asLines = (rows) => Object.entries(rows).map(([table, row]) => ({ table, row }));

/** For the tables that the fixtures leave empty. */
const MORE_ROWS = asLines({
  forgotten: { puzzleId: 2, hash: 'abc', hints: 1 },
  opened: { channelId: 1, playerId: 2, puzzleId: 2, activeAt: 1772532001074 },
  reminders: {
    ...{ channelId: 1, playerId: 1, time: 600, zone: 'Europe/Paris', state: 'on' },
    ...{ dueAt: 1772614800000, lastDay: '2026-03-02', lastNumber: 1, unplayed: 0 },
  },
  exclusions: { id: 1, channelId: 1, playerId: 2, hash: null, since: 1772532001074 },
  hosts: { channelId: 1, playerId: 2 },
  seasons: { channelId: 1, firstNumber: 2, name: 'Spring' },
});
const FORMAT_3_ROWS = asLines({
  teams: { id: 1, channelId: 1, name: 'London', position: 0 },
  teamMembers: { channelId: 1, playerId: 2, teamId: 1 },
  teamEntries: { id: 1, puzzleId: 1, playerId: 2, teamId: 1, points: 2, solvedTheme: 0 },
  teamScores: { teamId: 1, span: 'all', points: 2, wins: 1, themes: 0 },
  honours: { puzzleId: 1, playerId: 2, channelId: 1, kind: 'only', word: 'SEAT', figure: null },
  suggestions: { channelId: 1, playerId: 2, word: 'SRD', puzzleId: 2, at: 1772532001074 },
});

const EXPORTS = {
  'format-1': fixture('format-1'),
  'format-1-week': fixture('format-1-week'),
  'format-2': withTrueCount(fixture('format-2').toSpliced(-1, 0, ...MORE_ROWS)),
  'format-3': withTrueCount(fixture('format-3').toSpliced(-1, 0, ...FORMAT_3_ROWS)),
};

const NUMBERS = fc.constantFrom(0, 1, 2, 3, 99, 1440, 2e9, 2 ** 31, 1772442000000, 1e14, NEVER, 2 ** 53 - 1, -1, 1.5);
const TEXTS = fc.oneof(
  ODD_WORDS,
  oneOf('| |A|SEAT|SEAT  TEST| SEAT|ÑU|AB CD|on|off|round|practice|reminder|pending|es|mon,fri|Asia/Tokyo|a\0b|\ud83c'),
  oneOf('0000-01-01|9999-12-31|2026-02-30|2026-03-04|{}|[]|{"rows":["A"],"keystone":"B","targets":[],"bonus":[]}'),
);
const ANYTHING = fc.oneof(NUMBERS, TEXTS, fc.constantFrom(null, undefined, true, [], {}));

/** Mostly of the type that it had, so that the damage gets past the first check. */
const valueFor = (old) =>
  fc.oneof(ANYTHING, typeof old === 'number' ? NUMBERS : TEXTS, typeof old === 'string' ? around(oneOf(old)) : NUMBERS);

function damaged(lines) {
  const tables = [...new Set(lines.flatMap(({ table }) => table ?? []))];
  const inTable = (name) => fc.constantFrom(...lines.flatMap(({ table }, at) => (table === name ? at : [])));
  const fieldChange = fc.oneof(...tables.map(inTable)).chain((at) => {
    const { row } = lines[at];
    const changeOf = (field) => fc.record({ at: fc.constant(at), field: fc.constant(field), to: valueFor(row[field]) });
    return fc.constantFrom(...Object.keys(row), '__proto__', 'new\nfield').chain(changeOf);
  });
  const anyLine = fc.nat(lines.length - 1);
  const lineChange = fc.record({ at: anyLine, other: anyLine, how: oneOf('drop|copy|move|cut|table'), to: ANYTHING });
  return fc.array(fc.oneof({ arbitrary: fieldChange, weight: 4 }, lineChange), { minLength: 1, maxLength: 2 });
}

function apply(lines, { at, field, to, other, how }) {
  const line = lines[at];
  if (typeof line !== 'object') return lines;
  if (field) return lines.with(at, { ...line, row: { ...line.row, [field]: to } });
  if (how === 'drop') return withTrueCount(lines.toSpliced(at, 1));
  if (how === 'copy') return withTrueCount(lines.toSpliced(other, 0, line));
  if (how === 'move') return lines.toSpliced(at, 1).toSpliced(other, 0, line);
  if (how === 'cut') return lines.with(at, JSON.stringify(line).slice(0, other));
  return lines.with(at, { ...line, [Object.keys(line)[0]]: to });
}

const now = () => Date.parse('2026-03-03T12:00Z');
const inNewDatabase = (work) => withGame(':memory:', now, work);

const asText = (lines) => lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line)));

/** Plays in each channel as one of its players. */
async function visit(game) {
  const { sessions, db } = game;
  const visitors = await db.read
    .selectFrom('channels')
    .innerJoin('spaces', 'spaces.id', 'channels.spaceId')
    .innerJoin('players', 'players.spaceId', 'spaces.id')
    .select(['platform', 'spaces.externalId as space', 'channels.externalId as channel', 'players.externalId as id'])
    .where('game', '=', 'on')
    .groupBy('channels.id')
    .execute();
  for (const { id, ...place } of visitors) {
    const seat = () => seatOf(game, place, { id });
    const today = await sessions.today(await seat());
    await sessions.view(await seat(), today.id);
    await sessions.guess(await seat(), today.id, ['SEAT']);
    await sessions.results.stats(await seat());
    await sessions.customs.list(await seat());
    for (const period of ['today', 'week', 'all']) {
      await sessions.results.leaderboard(await seat(), period);
      await sessions.teams.leaderboard(await seat(), period);
    }
  }
}

test.each(Object.entries(EXPORTS))('damaged, %s is refused whole or is a game that can go on', async (_, lines) => {
  const outcomes = new Set();
  const property = fc.asyncProperty(damaged(lines), (changes) =>
    inNewDatabase(async (game) => {
      const refusal = await importAll(game.db, asText(changes.reduce(apply, lines))).then(() => undefined, Object);
      const exported = await exportOf(game);
      outcomes.add(refusal ? 'refused' : 'imported');
      if (refusal) {
        expect(refusal).toBeInstanceOf(SetupError);
        expect(refusal.message).toMatch(/^[^\p{Cc}\p{Cs}]{10,300} Nothing was imported\.$/u);
        expect(exported).toBe('{"wordtrail":3}\n{"end":0}\n');
        return;
      }
      await inNewDatabase(async (copy) => {
        await importAll(copy.db, exported.split('\n'));
        expect(await exportOf(copy)).toEqual(exported);
      });
      await visit(game);
    }),
  );
  await fc.assert(property, runs(20));
  expect(outcomes).toEqual(new Set(['refused', 'imported']));
});
