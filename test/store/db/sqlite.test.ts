import { execFileSync } from 'node:child_process';
import { existsSync, renameSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createGame } from '../../../src/sessions/index.ts';
import { openDatabase } from '../../../src/store/db/database.ts';
import { clockAt, DAY, SEAT } from '../../support/bot.ts';
import { sqliteUrl } from '../../support/databases.ts';
import { POSTGRES } from '../../support/postgres.ts';
import { whenQuiet } from '../../support/running.ts';
import { guessAs, seatOf } from '../../support/seed.ts';

const PLACE = { platform: 'discord', space: '1', channel: '2' };

// Other programs touch the file, since a process that closes it loses its own locks on it.
const cp = (from: string, to: string) => void execFileSync('cp', [from, to]);
const bytesOf = (file: string) =>
  existsSync(file) ? execFileSync('cat', [file], { encoding: 'latin1', maxBuffer: 1e9 }) : '';

async function gameIn(url: string) {
  const [db, clock] = [await openDatabase(url), clockAt()];
  onTestFinished(db.close);
  const defaults = { time: 540, zone: 'UTC', language: 'en' } as const;
  const game = createGame({ db, now: clock.now, design: async () => SEAT, defaults, reportFault: expect.fail });
  return { db, clock, game, guess: (id: string, word = 'SEAT') => guessAs(game, PLACE, { id }, [word]) };
}

/** In a copy of the file alone. */
function findsIn(url: string): number {
  const copy = sqliteUrl();
  cp(url, copy);
  const db = new Sqlite(copy);
  const hasTable = db.prepare("select 1 from sqlite_master where name = 'finds'").get();
  const finds = hasTable ? db.prepare('select count(*) from finds').pluck().get() : 0;
  db.close();
  return finds;
}

describe.runIf(!POSTGRES)('a SQLite file', () => {
  test('catches up by itself under play that never pauses', async () => {
    const url = sqliteUrl();
    const { guess } = await gameIn(url);
    let players = 0;
    while (players < 20 || findsIn(url) < 20) await guess(`${players++}`);
    await whenQuiet(url);
    expect(findsIn(url)).toBe(players);
  });

  test.each([
    ['moved away', (url: string) => renameSync(url, `${url}.moved`)],
    ['emptied', (url: string) => cp('/dev/null', url)],
    ['written over with an older copy', (url: string) => cp(`${url}.older`, url)],
  ])('that is %s takes not one more guess', async (_, spoil) => {
    const url = sqliteUrl();
    const { db, guess } = await gameIn(url);
    await guess('ada');
    await whenQuiet(url);
    cp(url, `${url}.older`);
    await guess('ada', 'TEST');
    await whenQuiet(url);
    await guess('ada', 'LATEST');
    spoil(url);
    const left = bytesOf(url);
    await expect(guess('ada', 'NEATEST')).rejects.toThrow();
    expect((await db.cutOff)?.message).toContain('while Wordtrail had it open');
    await db.close();
    expect(bytesOf(url) === left).toBe(true);
    expect(statSync(`${url}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  });

  test('is not taken for replaced when another process plays in it', async () => {
    const url = sqliteUrl();
    const games = [await gameIn(url), await gameIn(url)];
    for (const [nth, { guess }] of [...games, games[0]].entries()) {
      await guess(`${nth}`);
      await whenQuiet(url);
    }
    expect(findsIn(url)).toBe(3);
  });

  test('loses, at a forget, the copies of rows that linger in the unused part of a page', async () => {
    const url = sqliteUrl();
    const { db, game, guess } = await gameIn(url);
    for (const id of ['ada', 'lingering', 'bo']) await guess(id);
    // SQLite leaves such a copy too seldom to wait for, so this deletion leaves one on purpose.
    await sql`pragma secure_delete = off`.execute(db.read);
    await db.write((tx) => tx.deleteFrom('players').where('externalId', '=', 'lingering').execute());
    await sql`pragma secure_delete = on`.execute(db.read);
    await whenQuiet(url);
    expect(bytesOf(url).includes('lingering')).toBe(true);

    await game.sessions.forget(await seatOf(game, PLACE, { id: 'newcomer who has a much longer id' }));
    await whenQuiet(url);
    expect([bytesOf(url).includes('lingering'), findsIn(url)]).toEqual([false, 2]);
  });

  test('keeps no trace of forgotten players, in the file or its log, however its pages were split', async () => {
    const url = sqliteUrl();
    const { clock, game } = await gameIn(url);
    const people = Array.from({ length: 1500 }, (_, nth) => {
      const scattered = (nth * 7919) % 1500;
      return { id: `id-${scattered}-end`, name: `name-${scattered}-end` };
    });
    for (const person of people.slice(0, 30))
      await game.sessions.settings.setUp(
        await seatOf(game, { ...PLACE, channel: person.name.slice(5, -4) }, person),
        {},
      );
    await Promise.all(people.map((person) => guessAs(game, PLACE, person, ['SEAT'])));
    await Promise.all(people.map((person) => seatOf(game, PLACE, { ...person, name: `${person.name} and longer` })));
    clock.time += DAY;
    const forgotten = people.filter((_, nth) => nth % 3 === 0);
    await Promise.all(
      forgotten.map(async (person) => game.sessions.forget(await seatOf(game, PLACE, { id: person.id }))),
    );
    await whenQuiet(url);

    const traces = new Set(bytesOf(url).match(/(id|name)-\d+-end/g));
    expect(traces).toContain(people[1].name);
    expect(forgotten.flatMap(({ id, name }) => [id, name]).filter((trace) => traces.has(trace))).toEqual([]);
  });
});
