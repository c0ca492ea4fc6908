import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { refusal, run } from '../support/binary.ts';
import { databaseUrl, sqliteUrl } from '../support/databases.ts';
import { onServer, POSTGRES } from '../support/postgres.ts';
import { copyOf, gameOn, whenQuiet } from '../support/running.ts';
import { seatOf, withGame } from '../support/seed.ts';

const keptBy = ({ stdout }: { stdout: string }) => /is kept as (.+)/.exec(stdout)?.[1] ?? '';

test.runIf(!POSTGRES).each(['wordtrail restore', 'cp'])(
  "play, copy the file, kill the bot, put the copy back with %s, and find exactly the copy's game",
  async (how) => {
    const url = sqliteUrl();
    const { ada, start, wordtrail, exportOf } = await gameOn(url);
    const bot = await start();
    await ada.guess('seat');
    await whenQuiet(url);
    const copy = copyOf(url);
    const game = await exportOf();
    expect(await exportOf(copy)).toBe(game);

    await ada.guess('neatest');
    // Only `restore` can deal with a log that still holds play.
    if (how === 'cp') await whenQuiet(url);
    await bot.kill();
    if (how === 'cp') copyFileSync(copy, url);
    else expect(await exportOf(keptBy(await wordtrail('restore', copy)))).toContain('"word":"NEATEST"');

    expect(await exportOf()).toBe(game);
    await start();
    expect((await ada.run('puzzle')).text).toContain('Found: SEAT\n');
  },
);

test('an export is restored over a game, but not under a running bot, and what it replaces can be restored too', async () => {
  const url = await databaseUrl();
  const { cwd, ada, start, wordtrail, exportOf } = await gameOn(url);
  const bot = await start();
  await ada.guess('seat');
  await wordtrail('export', 'backup.jsonl');
  await ada.guess('neatest');
  expect(await wordtrail('restore', 'backup.jsonl')).toEqual(refusal('Stop it, then restore again'));
  expect((await ada.guess('test')).text).toContain('3 of 35 words');
  await bot.kill('SIGTERM');

  const replaced = await exportOf();
  const restored = await wordtrail('restore', 'backup.jsonl');
  expect(restored).toMatchObject({ code: 0, stderr: '' });
  expect(await exportOf()).toBe(readFileSync(join(cwd, 'backup.jsonl'), 'utf8'));
  await wordtrail('restore', keptBy(restored));
  expect(await exportOf()).toBe(replaced);
});

test.runIf(POSTGRES)('a bot that was killed holds a restore up only until its heartbeat is stale', async () => {
  const url = await databaseUrl();
  const { start, wordtrail } = await gameOn(url);
  await wordtrail('export', 'backup.jsonl');
  await (await start()).kill();
  await onServer(url, 'update heartbeats set at = at + 60000');
  expect(await wordtrail('restore', 'backup.jsonl')).toEqual(refusal('If it was killed, wait 10 seconds'));
  await onServer(url, 'update heartbeats set at = at - 70001');
  expect(await wordtrail('restore', 'backup.jsonl')).toMatchObject({ code: 0 });
});

/** Overwrites the first page of a table, which nothing reads on the way to "ready". */
function damage(file: string): string {
  const db = new Sqlite(file);
  const page = db.prepare("select rootpage from sqlite_master where name = 'finds'").pluck().get();
  const size = db.pragma('page_size', { simple: true });
  db.close();
  writeFileSync(file, readFileSync(file).fill(0xff, (page - 1) * size, page * size));
  return file;
}

test('a bad backup is refused with its cause, and changes nothing', async () => {
  const [url, other] = [await databaseUrl(), sqliteUrl()];
  const { cwd, wordtrail, exportOf } = await gameOn(url);
  await gameOn(other);
  const game = await exportOf();
  const saved = (name: string, contents: string) => {
    writeFileSync(join(cwd, name), contents);
    return name;
  };
  const stranger = sqliteUrl();
  new Sqlite(stranger).exec('create table notes (text)').close();
  const newer = copyOf(other);
  new Sqlite(newer).exec("insert into kysely_migration values ('999-later', '')").close();
  const torn = copyOf(other);
  new Sqlite(torn).exec('insert into scores ("puzzleId", "playerId", points) values (1, 1, 2)').close();

  for (const [backup, cause] of [
    [torn, 'It is damaged. The score of player 1'],
    [damage(copyOf(other)), 'It is damaged'],
    [stranger, 'It holds no game'],
    [newer, 'newer release'],
    [saved('half.jsonl', game.slice(0, -20)), 'damaged or cut off'],
    [saved('empty.jsonl', '{"wordtrail":2}\n{"end":0}\n'), 'It holds no game'],
  ]) {
    expect(await wordtrail('restore', backup)).toEqual(refusal(new RegExp(`the database is as it was.*${cause}`)));
  }
  expect(await exportOf()).toBe(game);
  expect(readdirSync(POSTGRES ? cwd : dirname(url))).toEqual(
    POSTGRES ? ['empty.jsonl', 'half.jsonl'] : ['wordtrail.db'],
  );
});

test.runIf(!POSTGRES)(
  'a damaged file stops start and fails doctor, which name restore, and that mends it',
  async () => {
    const url = sqliteUrl();
    const { wordtrail, exportOf } = await gameOn(url);
    const [copy, game] = [copyOf(url), await exportOf()];
    const { size } = statSync(damage(url));
    const stopped = await wordtrail('start');
    expect(stopped).toEqual(refusal('Run wordtrail restore'));
    expect(await wordtrail('doctor')).toMatchObject({ code: 1, stdout: expect.stringContaining(stopped.stderr) });
    expect(statSync(keptBy(await wordtrail('restore', copy))).size).toBe(size);
    expect(await exportOf()).toBe(game);
  },
);

test.runIf(!POSTGRES)('a backup can be restored where there is no database yet', async () => {
  const [url, fresh] = [sqliteUrl(), sqliteUrl()];
  const { exportOf } = await gameOn(url);
  expect(await run(['restore', url], { env: { DATABASE_URL: fresh } })).toMatchObject({ code: 0 });
  expect([await exportOf(fresh), existsSync(`${fresh}.backups`)]).toEqual([await exportOf(), false]);
});

test('a restore brings back no personal link that the copy holds', async () => {
  const [url, restored] = [sqliteUrl(), await databaseUrl()];
  await withGame(url, Date.now, async (game) => {
    await game.sessions.links.create(
      await seatOf(game, { platform: 'discord', space: '1', channel: '2' }, { id: '3' }),
    );
  });
  const linksIn = (database: string) =>
    withGame(database, Date.now, ({ db }) => db.read.selectFrom('links').select('kind').execute());
  expect(await run(['restore', url], { env: { DATABASE_URL: restored } })).toMatchObject({ code: 0 });
  expect([await linksIn(url), await linksIn(restored)]).toEqual([[{ kind: 'link' }], []]);
});
