// PostgreSQL as managed hosts offer it: behind a pooler, over TLS, with few rights, and beside other programs.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bothStages, refusal, run, started } from '../support/binary.ts';
import { databaseUrl } from '../support/databases.ts';
import { tempFolder } from '../support/folders.ts';
import { hasPgBouncer, pooled } from '../support/pgbouncer.ts';
import { onServer, POSTGRES } from '../support/postgres.ts';
import { channelKeyOf, seedChannels } from '../support/seed.ts';
import { lastPost } from '../support/stages/stage.ts';

const CERTIFICATE = process.env.TEST_POSTGRES_CERTIFICATE;
const PLAY = ['play', '--grid', 'SEAT/RNLE/DIOS/GMPT'];

const play = (DATABASE_URL: string, options = {}) => run(PLAY, { env: { DATABASE_URL }, input: 'seat', ...options });
const SCORED = { code: 0, stderr: '', stdout: expect.stringContaining('SEAT +2') };
const REPEATED = { ...SCORED, stdout: expect.stringContaining('SEAT: already found') };

/** A crowd on both platforms, with a post and an export. */
async function playWholeGame(DATABASE_URL: string) {
  const { discord, slack, env } = await bothStages();
  const rooms = [discord.room(), slack.room()] as const;
  await seedChannels(DATABASE_URL, Date.now, [channelKeyOf('discord', rooms[0]), channelKeyOf('slack', rooms[1])]);
  const bot = await started({ ...env, DATABASE_URL });
  for (const room of rooms) {
    await room.host().run('setup');
    await Promise.all(Array.from({ length: 12 }, (_, nth) => room.person(`P${nth}`).guess('seat')));
    expect((await room.host().press(lastPost(room), 'Leaderboard')).text).toContain('12 players');
  }
  expect((await run(['export'], { env: { DATABASE_URL } })).stdout.match(/"word":"SEAT"/g)).toHaveLength(24);
  expect(await bot.kill('SIGTERM')).toMatchObject({
    code: 0,
    stderr: expect.not.stringMatching(/"level":50|warning/i),
  });
}

describe.runIf(POSTGRES && hasPgBouncer)('through PgBouncer', () => {
  test('in transaction mode, processes that start together migrate once, leave no lock, and play', async () => {
    const direct = await databaseUrl();
    const url = await pooled(direct, 'transaction');
    const games = await Promise.all([play(url), play(url), play(url)]);
    expect(games).toEqual(expect.arrayContaining([SCORED]));
    expect(games.filter(({ stdout }) => !stdout.includes('SEAT +2'))).toEqual([REPEATED, REPEATED]);
    const locks = "select from pg_locks join pg_database on oid = database where locktype = 'advisory'";
    expect((await onServer(direct, `${locks} and datname = current_database()`)).rowCount).toBe(0);
    await playWholeGame(await pooled(await databaseUrl(), 'transaction'));
  });

  test('a pooler that could not run the game is refused at the start', async () => {
    const direct = await databaseUrl();
    await play(direct);
    expect(await play(await pooled(direct, 'statement'))).toEqual(refusal('pool_mode to transaction'));
  });
});

/** A database, and a user who must come over TLS with the password `pa#ss`. */
async function managed({ hasRights = true } = {}) {
  const admin = await databaseUrl();
  const user = `user_${randomUUID().slice(0, 8)}`;
  const group = 'do $$ begin create role tls_users; exception when duplicate_object then null; end $$';
  await onServer(admin, `${group}; create user ${user} password 'pa#ss' in role tls_users`);
  await onServer(
    admin,
    `${hasRights ? `grant all on schema public to ${user}` : 'revoke create on schema public from public'}`,
  );
  const { port, pathname } = new URL(admin);
  const url = (query = '', password = 'pa%23ss', host = 'localhost') =>
    `postgres://${user}:${password}@${host}:${port}${pathname}${query && `?${query}`}`;
  return { admin, user, url };
}

describe.runIf(POSTGRES && CERTIFICATE)('over TLS', () => {
  const VERIFIED = `sslmode=require&sslrootcert=${CERTIFICATE}`;

  test('a game is played, with the certificate checked', async () => {
    await playWholeGame((await managed()).url(VERIFIED));
  });

  test('with no sslmode, TLS is used where it is offered, and doctor says which', async () => {
    const doctor = async (DATABASE_URL: string) => (await run(['doctor'], { env: { DATABASE_URL } })).stdout;
    const url = (await managed()).url();
    expect(await play(url)).toMatchObject(SCORED);
    expect(await doctor(url)).toContain('ok    Database: PostgreSQL, over TLS, is up to date');
    expect(await doctor(`${await databaseUrl()}?sslmode=disable`)).toContain('PostgreSQL, without TLS, can be written');
    if (hasPgBouncer) expect(await doctor(await pooled(await databaseUrl(), 'transaction'))).toContain('without TLS');
  });

  test('each fault has its own fix, in one line, at the start and in doctor', async () => {
    const { url } = await managed({ hasRights: false });
    const faults = [
      [url('sslmode=require'), 'Add sslrootcert=FILE'],
      [url('sslmode=disable'), 'It takes only TLS. Take sslmode=disable out'],
      [url(VERIFIED, 'pa#ss'), 'write # as %23'],
      [url(VERIFIED, 'wrong'), 'Correct the user and password'],
      [url(VERIFIED, undefined, '127.0.0.1'), 'for another name'],
      [url('sslrootcert=no-such.pem'), 'Correct the path of the certificate'],
      [url(VERIFIED).replace('/wordtrail_', '/missing_'), 'Create that database'],
      [url(VERIFIED), 'GRANT USAGE, CREATE ON SCHEMA'],
    ];
    for (const [DATABASE_URL = '', fix = ''] of faults) {
      const [start, doctor] = await Promise.all([play(DATABASE_URL), run(['doctor'], { env: { DATABASE_URL } })]);
      expect(start).toEqual(refusal(fix));
      expect(doctor.stdout).toContain(`FAIL  Database: ${start.stderr}`);
      expect(start.stderr).not.toMatch(/pa(#|%23)ss/);
    }
  });

  test('PGSSLMODE and PGPASSWORD work from .env, where a # cuts a URL short', async () => {
    const { url } = await managed();
    const withFile = (lines: string) => {
      const cwd = tempFolder();
      writeFileSync(join(cwd, '.env'), lines);
      return run(PLAY, { cwd, input: 'seat' });
    };
    expect(await withFile(`DATABASE_URL=${url('', '')}\nPGSSLMODE=No-Verify\nPGPASSWORD="pa#ss"`)).toMatchObject(
      SCORED,
    );
    expect(await withFile(`DATABASE_URL=${url()}\nPGSSLMODE=required`)).toEqual(refusal('PGSSLMODE is not a mode'));
    expect(await withFile(`DATABASE_URL=${url('', 'pa#ss')}`)).toEqual(refusal('write # as %23'));
  });
});

describe.runIf(POSTGRES)('beside other programs', () => {
  const migrationsIn = (schema: string) => `create schema if not exists ${schema};
    create table ${schema}.kysely_migration (name text, timestamp text);
    create table ${schema}.kysely_migration_lock (id text, is_locked integer);
    insert into ${schema}.kysely_migration values ('0001-shop', '2020-01-01')`;

  test("another schema's migrations are left alone, on the search path or off it", async () => {
    const url = await databaseUrl();
    await onServer(url, `${migrationsIn('shop')}; create schema own`);
    expect([await play(url), await play(url)]).toEqual([SCORED, REPEATED]);
    expect(await play(`${url}?options=-c%20search_path%3Down,shop`)).toMatchObject(SCORED);
    expect((await onServer(url, 'select from shop.kysely_migration')).rowCount).toBe(1);
  });

  test("another program's migrations in the same schema are not taken for a newer release", async () => {
    const url = await databaseUrl();
    await onServer(url, migrationsIn('public'));
    expect(await play(url)).toEqual(refusal('a database or schema of its own'));
  });

  test('a read-only server can be exported, and not played on', async () => {
    const url = await databaseUrl();
    await play(url);
    const DATABASE_URL = `${url}?options=-c%20default_transaction_read_only%3Don`;
    expect(await play(DATABASE_URL)).toEqual(refusal('It is read-only'));
    expect((await run(['export'], { env: { DATABASE_URL } })).stdout).toContain('"word":"SEAT"');
  });
});
