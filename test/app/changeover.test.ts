import { expect, test } from 'vitest';
import { GRACE_MS } from '../../src/rules/puzzle.ts';
import { bothStages, launch, started } from '../support/binary.ts';
import { freePort, shiftedClock } from '../support/child.ts';
import { databaseUrl } from '../support/databases.ts';
import { POSTGRES } from '../support/postgres.ts';
import { channelKeyOf, SEAT, seedChannels, withGame } from '../support/seed.ts';
import { SLOW } from '../support/slow.ts';
import type { Room } from '../support/stages/stage.ts';

const CHANGEOVER = Date.parse('2026-03-03T09:00Z');
const yesterday = () => CHANGEOVER - 3_600_000;
const postCounts = (rooms: Room[]) => rooms.map((room) => room.posts().length);

async function setUp(count: number, at = CHANGEOVER - 3000) {
  const clock = shiftedClock(at);
  const { discord, slack, env: tokens } = await bothStages(clock.now);
  const env = { ...tokens, ...clock.env, DATABASE_URL: await databaseUrl() };
  const inDiscord = Array.from({ length: count }, (_, index) =>
    discord.room(discord.standIn.addGuild({ shard: [index % 2, 2] })),
  );
  const inSlack = Array.from({ length: count }, () => slack.room());
  const channelKeys = [
    ...inDiscord.map((room) => channelKeyOf('discord', room)),
    ...inSlack.map((room) => channelKeyOf('slack', room)),
  ];
  await seedChannels(env.DATABASE_URL, yesterday, channelKeys, true);
  return { clock, discord, slack, env, inDiscord, inSlack, rooms: [...inDiscord, ...inSlack] };
}

const EACH_PLATFORM = SLOW ? 150 : 30;

test(`across a changeover, ${2 * EACH_PLATFORM} channels each get one post with their results`, async () => {
  const { env, rooms } = await setUp(EACH_PLATFORM);
  const PORT = await freePort();
  await started({ ...env, PORT });
  await expect
    .poll(() => postCounts(rooms), { timeout: 100_000, interval: 500 })
    .toEqual(Array(2 * EACH_PLATFORM).fill(1));
  for (const room of rooms) expect(room.posts()[0]?.text).toMatch(/Wordtrail 2.*1st Founder · 2 points/s);
  const metrics = async () => (await fetch(`http://127.0.0.1:${PORT}/metrics`)).text();
  await expect.poll(metrics).toContain(`wordtrail_post_lag_seconds_count{platform="discord"} ${EACH_PLATFORM}`);
});

test.each(['before', 'after'] as const)(
  'killed just %s a post lands, the next process never makes a second',
  async (moment) => {
    const { discord, slack, env, inDiscord, inSlack } = await setUp(1, CHANGEOVER + GRACE_MS);
    let arrived = 0;
    const kill = async () => {
      arrived++;
      await slack.standIn.until(() => arrived === 2, 8000);
      await first.kill();
    };
    const fault = { [moment]: kill, applied: moment === 'after' };
    discord.standIn.inject({ method: 'POST', path: /^\/channels/, drop: 'reset', ...fault });
    slack.standIn.inject('chat.postMessage', { drop: true, ...fault });
    const first = launch(['start'], { env });
    expect(await first.ended).toMatchObject({ code: 'SIGKILL' });

    await started({ ...env, ...shiftedClock(CHANGEOVER + 600_000).env });
    const states = () =>
      withGame(env.DATABASE_URL, Date.now, ({ db }) =>
        db.read.selectFrom('posts').select('state').orderBy('state').execute(),
      );
    await expect.poll(states, { interval: 200 }).toEqual([{ state: 'sent' }, { state: 'unknown' }]);
    expect([postCounts(inDiscord), postCounts(inSlack)]).toEqual([[1], [moment === 'after' ? 1 : 0]]);
  },
);

test.runIf(POSTGRES)(
  'two processes share the work, and killing one under load loses and doubles nothing',
  async () => {
    const { clock, discord, slack, env, inDiscord, inSlack, rooms } = await setUp(40);
    const tables = [
      ...[0, 1].map((shard) => discord.room(discord.standIn.addGuild({ shard: [shard, 2] }))),
      slack.room(),
    ];
    const channelKeys = tables.map((room, index) => channelKeyOf(index < 2 ? 'discord' : 'slack', room));
    await seedChannels(env.DATABASE_URL, () => CHANGEOVER, channelKeys);
    const [doomed] = await Promise.all(
      ['0', '1'].map((DISCORD_SHARDS) => started({ ...env, DISCORD_SHARDS, DISCORD_SHARD_COUNT: '2' })),
    );
    expect([discord.standIn.shards, slack.standIn.connections]).toEqual([[0, 1], 2]);

    // Every player sends every word twice at once, so on Slack both processes race to score it.
    const acknowledged: string[] = [];
    const play = async (room: Room, name: string) => {
      const person = room.person(name);
      for (const word of SEAT.targets) {
        const answers = await Promise.allSettled([person.guess(word), person.guess(word)]);
        for (const answer of answers)
          if (answer.status === 'fulfilled' && answer.value.text.includes(`${word} +`))
            acknowledged.push(`${person.id} ${word}`);
        if (answers.every(({ status }) => status === 'rejected')) return;
      }
    };
    await discord.standIn.until(() => clock.now() > CHANGEOVER && postCounts(rooms).includes(1), 60_000);
    const playing = Promise.all(
      tables.flatMap((room, table) => [1, 2, 3].map((seat) => play(room, `P${table}${seat}`))),
    );
    await discord.standIn.until(() => acknowledged.length > 20, 60_000);
    await doomed?.kill();
    await playing;

    const read = <T>(query: Parameters<typeof withGame<T>>[2]) => withGame(env.DATABASE_URL, Date.now, query);
    const owed = () =>
      read(({ db }) => db.read.selectFrom('posts').select('state').where('kind', '=', 'daily').execute());
    const isDone = (posts: { state: string }[]) =>
      posts.length === 80 && posts.every(({ state }) => ['sent', 'unknown'].includes(state));
    await expect.poll(owed, { timeout: 90_000, interval: 1000 }).toSatisfy(isDone);
    expect(postCounts(inDiscord)).toEqual(Array(40).fill(1));
    expect(Math.max(...postCounts(inSlack))).toBe(1);
    const unknown = (await owed()).filter(({ state }) => state === 'unknown');
    expect(postCounts(inSlack).filter((count) => count === 0).length).toBeLessThanOrEqual(unknown.length);

    const finds = await read(({ db }) =>
      db.read
        .selectFrom('finds')
        .innerJoin('players', 'players.id', 'playerId')
        .select(['externalId', 'word'])
        .execute(),
    );
    expect(new Set(acknowledged).size).toBe(acknowledged.length);
    expect(acknowledged.length).toBeGreaterThanOrEqual(6 * 30);
    expect(finds.map(({ externalId, word }) => `${externalId} ${word}`)).toEqual(expect.arrayContaining(acknowledged));
    const sums = await read(({ db }) =>
      Promise.all(
        (['finds', 'scores'] as const).map((table) =>
          db.read
            .selectFrom(table)
            .select((eb) => eb.fn.sum('points').as('sum'))
            .execute(),
        ),
      ),
    );
    expect(sums[0]).toEqual(sums[1]);
  },
  240_000,
);
