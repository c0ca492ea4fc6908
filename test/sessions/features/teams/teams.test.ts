import { describe, expect, test } from 'vitest';
import { importAll } from '../../../../src/store/backup/import.ts';
import { BREAKFAST } from '../../../support/boards.ts';
import { ANY_CHAT, ANYWHERE, EVERYWHERE, IN_CHAT, MINUTE, playOn, SEAT } from '../../../support/bot.ts';
import { databaseUrl } from '../../../support/databases.ts';
import { exportOf, withGame } from '../../../support/seed.ts';
import { lastPost } from '../../../support/stages/stage.ts';

async function withTeams(platform, options = {}) {
  const table = await playOn(platform, options);
  await table.host.run('setup', { teams: 'London, New York, Tokyo' });
  const teamsTable = async (period = 'all') =>
    (await table.host.run('leaderboard', { period, of: 'teams' })).text.split('\n\n')[0];
  return { ...table, teamsTable };
}

test.each(EVERYWHERE)(
  'on %s, a host names teams, players join them, and the results name the winner',
  async (platform) => {
    const { bot, room, host, ada, bo } = await playOn(platform);
    expect((await ada.run('team')).text).toContain('This channel has no teams');
    expect((await host.run('setup', { teams: 'London, New York, Tokyo' })).text).toContain(
      'The teams are London · New York · Tokyo.',
    );
    expect((await ada.run('team', { name: 'LONDON' })).text).toContain('You now play for London.');
    expect((await bo.run('team', { name: 'ny' })).text).toContain('You now play for New York.');
    await ada.guess('neatest');
    await bo.guess('seat');
    expect((await bo.run('team')).text).toMatch(
      /You play for New York.*1st London · 10 points\n2nd New York \(your team\) · 2 points\n3rd Tokyo · 0 points/s,
    );
    await bot.nextDay();
    expect(lastPost(room).text).toMatch(/🏁 London 0 · New York 0 · Tokyo 0.*🏁 London won, with 10 points\./s);
  },
);

describe.each(IN_CHAT)('on %s', (platform) => {
  test('a player with no team is offered the buttons with their first find of each puzzle', async () => {
    const { bot, ada, bo, teamsTable } = await withTeams(platform);
    expect((await ada.guess('xyz')).buttons).not.toContain('Tokyo');
    const first = await ada.guess('seat');
    expect(first.buttons).toEqual(expect.arrayContaining(['London', 'New York', 'Tokyo']));
    expect((await first.press('Tokyo')).text).toContain('You now play for Tokyo.');
    expect(await teamsTable('today')).toContain('1st Tokyo · 2 points');

    await bo.guess('seat');
    expect((await bo.guess('test')).buttons).not.toContain('Tokyo');
    await bot.nextDay();
    expect((await bo.guess('seat')).buttons).toContain('Tokyo');
    expect((await ada.guess('seat')).buttons).not.toContain('London');
  });

  test("every point changes the post's line of team scores", async () => {
    const { bot, room, ada } = await withTeams(platform);
    await ada.run('team', { name: 'tok' });
    await ada.guess('seat');
    await bot.wait(MINUTE);
    await ada.guess('aloin');
    await bot.wait(MINUTE);
    expect(room.posts()[0]?.text).toContain('🏁 Tokyo 3 · London 0 · New York 0');
  });

  test('eight names of the greatest length stay text, ping nobody, and work as buttons', async () => {
    const names = [
      '@everyone',
      '<b> *bold*',
      '`a` ~b~ [c](d)',
      `${'?&=%+'.repeat(4)}x`,
      '🦊'.repeat(24),
      '東京',
      'é'.repeat(24),
      'www.x.test/a',
    ];
    const { bot, room, host, ada } = await playOn(platform);
    await host.run('setup', { teams: names.join(', ') });
    for (const name of names) {
      expect((await (await ada.run('team')).press(name)).text.replaceAll('\u200b', '')).toContain(
        `You now play for ${name}.`,
      );
    }
    await ada.guess('seat');
    await bot.nextDay();
    expect(lastPost(room).text).toContain('www.x.test/a won');
  });
});

describe.each(ANYWHERE)('on %s', (platform) => {
  test("a team's score is its three best scores, and a point for every other member who scored", async () => {
    const { bot, room, teamsTable } = await withTeams(platform);
    const guesses = { Ada: 'neatest', Bo: 'latest', Cy: 'inlet', Di: 'seat', Ed: 'seat test' };
    for (const [name, words] of Object.entries(guesses)) {
      await room.person(name).run('team', { name: 'London' });
      await room.person(name).guess(words);
    }
    await room.person('Idle').run('team', { name: 'London' });
    expect(await teamsTable('today')).toContain('1st London · 20 points');
    await bot.nextDay();
    await room.person('Di').guess('seat');
    expect(await teamsTable('yesterday')).toBe('Teams · Last puzzle\n1st London · 20 points');
    expect(await teamsTable('week')).toContain('1st London · 22 points');
    expect(await teamsTable('march')).toContain('Teams · March 2026\n1st London · 22 points');
  });

  test('a change of team counts from the next puzzle, once the player has scored for one', async () => {
    const { bot, ada, teamsTable } = await withTeams(platform);
    await ada.run('team', { name: 'London' });
    expect((await ada.run('team', { name: 'Tokyo' })).text).not.toContain('next puzzle');
    await ada.guess('seat');
    expect((await ada.run('team', { name: 'London' })).text).toContain(
      'from the next puzzle, because you have scored for Tokyo',
    );
    expect((await ada.run('team', { name: 'none' })).text).toContain('You play for no team.');
    await ada.run('team', { name: 'york' });
    await ada.guess('test');
    await bot.nextDay();
    await ada.guess('neatest');
    expect(await teamsTable()).toMatch(/1st New York · 10 points\n2nd Tokyo · 4 points\n3rd London · 0 points/);
  });

  test('a name that stays keeps its players, and teams that end keep their history', async () => {
    const { bot, host, ada, bo, teamsTable } = await withTeams(platform);
    await ada.run('team', { name: 'London' });
    await bo.run('team', { name: 'Tokyo' });
    await Promise.all([ada.guess('seat'), bo.guess('neatest')]);
    await bot.nextDay();
    await host.run('setup', { teams: 'Paris; LONDON' });
    expect((await ada.run('team')).text).toContain('You play for LONDON.');
    expect((await bo.run('team')).text).toContain('Pick a team');
    expect((await host.run('setup', { teams: 'Off' })).text).toContain('There are no teams now.');
    await ada.guess('neatest');
    await bot.nextDay();
    expect(await teamsTable()).toBe('Teams · All time\n1st Tokyo · 10 points\n2nd LONDON · 2 points');
    await host.run('setup', { teams: 'Tokyo, Paris' });
    expect((await bo.run('team')).text).toContain('You play for Tokyo.');
  });

  test.each([
    ['London', 'Give at least 2 teams'],
    ['a,b,c,d,e,f,g,h,i', 'up to 8 teams'],
    [`Paris, ${'x'.repeat(25)}`, "Keep a team's name to 24 characters"],
    ['São Paulo, Paris, sao-paulo', '“sao-paulo” is in the list twice'],
    ['Madrid, Lima y Bogotá', '“Lima y Bogotá” could be one team or two'],
    ['<@&123>, <@&456>', 'as plain text'],
    ['Paris, ...', 'only punctuation'],
    ['Paris, The Neatest', 'gives away an answer'],
  ])('teams:%s is refused, and nothing else on the line is changed', async (teams, cause) => {
    const { host } = await withTeams(platform);
    expect((await host.run('setup', { size: '6', teams })).text).toMatch(new RegExp(`${cause}.* Nothing was changed`));
    expect((await host.run('setup')).text).toMatch(/5×5.*London · New York · Tokyo/s);
  });

  test.each([
    'Oslo,New York',
    ' Oslo ;  New York, ',
    'Oslo, and New York',
    '"Oslo", "New York"',
    '“Oslo, New York”',
    'Oslo vs New York',
    'Oslo and New York',
    '<#C1|Oslo>, <!subteam^S1|@New York>',
    'Oslo / New York',
  ])('teams:%s is two teams', async (teams) => {
    const { host } = await playOn(platform);
    expect((await host.run('setup', { teams })).text).toContain('The teams are Oslo · New York.');
  });

  test('a name that is unknown, unclear or too long changes nothing', async () => {
    const { host, ada } = await playOn(platform);
    await host.run('setup', { teams: 'New York, New Delhi, Zürich, Office' });
    expect((await ada.run('team', { name: 'zurich' })).text).toContain('You now play for Zürich.');
    expect((await ada.run('team', { name: 'new' })).text).toContain('could mean New York or New Delhi');
    expect((await ada.run('team', { name: 'Paris' })).text).toContain('There is no team called “Paris”');
    expect((await ada.run('team', { name: 'x'.repeat(25) })).text).toContain('Keep it to 24 characters');
    expect((await ada.run('team', { name: 'Z' })).text).toContain('You already play for Zürich.');
    expect((await ada.run('team', { name: 'off' })).text).toContain('You play for no team.');
  });

  test("an exclusion takes a player's points from their team, and a forget leaves the team its closed puzzles", async () => {
    const { bot, host, ada, bo, teamsTable } = await withTeams(platform);
    for (const person of [ada, bo]) await person.run('team', { name: 'London' });
    await Promise.all([ada.guess('neatest'), bo.guess('seat')]);
    await bot.nextDay();
    await ada.guess('test');
    await host.run('exclude', { player: ada.mention });
    expect(await teamsTable()).toContain('London · 2 points');
    await host.run('exclude', { restore: ada.mention });
    expect(await teamsTable()).toContain('London · 14 points');
    await ada.run('forget', { confirm: 'yes' });
    expect(await teamsTable()).toContain('London · 12 points');
    const { db } = bot.game();
    expect(await db.read.selectFrom('teamMembers').selectAll().execute()).toHaveLength(1);
    await host.run('exclude', { player: bo.mention });
    await bo.run('forget', { confirm: 'yes' });
    expect(await teamsTable()).toContain('London · 10 points');
    expect(await db.read.selectFrom('teamEntries').select(['playerId', 'points']).execute()).toEqual([
      { playerId: null, points: 10 },
    ]);
  });

  test('teams that end keep the points of the open puzzle', async () => {
    const { bot, room, host, ada, teamsTable } = await withTeams(platform);
    await ada.run('team', { name: 'join london' });
    await ada.guess('neatest');
    expect((await host.run('setup', { teams: 'パリ, バリ, "Sales and Marketing"' })).text).toContain(
      'パリ · バリ · Sales and Marketing.',
    );
    expect((await ada.run('team', { name: 'sales' })).text).toContain('because you have scored for London');
    await bot.nextDay();
    expect(lastPost(room).text).toContain('London won, with 10 points');
    expect(await teamsTable()).toContain('1st London · 10 points');
  });

  test('a tie for a week goes to the team with more wins, which an exclusion counts again', async () => {
    const { bot, host, ada, bo, cy, teamsTable } = await withTeams(platform);
    for (const [person, name] of [
      [ada, 'Tokyo'],
      [bo, 'London'],
      [cy, 'New York'],
    ])
      await person.run('team', { name });
    for (const [person, words] of [
      [ada, 'seat'],
      [ada, 'seat'],
      [bo, 'latest'],
    ]) {
      await person.guess(words);
      if (person === ada) await cy.guess('neatest');
      await bot.nextDay();
    }
    expect(await teamsTable('week')).toContain('2nd London · 4 points · 1 win\n3rd Tokyo · 4 points · 0 wins');
    await host.run('exclude', { player: cy.mention });
    expect(await teamsTable('week')).toContain('1st Tokyo · 4 points · 2 wins\n2nd London · 4 points · 1 win');
  });

  test('the designer is told to keep the words in a team’s name off the board', async () => {
    const briefs = [];
    const design = async (brief) => {
      briefs.push(brief);
      return BREAKFAST;
    };
    const { bot, host } = await playOn(platform, { design });
    await host.run('setup', { teams: 'Finance, Design' });
    await bot.nextDay();
    expect(briefs.at(-1).secrets).toEqual(expect.arrayContaining(['FINANCE', 'DESIGN']));
  });
});

test.each(ANY_CHAT)('on %s, teams and honours move with their game, and come through an export', async (platform) => {
  const { bot, stage, room, ada, bo } = await withTeams(platform);
  await ada.run('team', { name: 'Tokyo' });
  await Promise.all([ada.guess(SEAT.keystone), bo.guess('seat')]);
  await bot.nextDay();
  await (await bo.guess('rnl')).press('Suggest RNL');
  const other = stage.room();
  await other.host().run('move', { from: room.mention });
  expect((await other.person('Ada').run('team')).text).toContain('1st Tokyo (your team) · 10 points');
  expect(lastPost(other).text).toContain('Ada was first to the keystone');

  const archive = await exportOf(bot.game());
  for (const table of ['teams', 'teamMembers', 'teamEntries', 'teamScores', 'honours', 'suggestions'])
    expect(archive).toContain(`"table":"${table}"`);
  await withGame(await databaseUrl(), bot.clock.now, async (copy) => {
    await importAll(copy.db, archive.split('\n'));
    expect(await exportOf(copy)).toBe(archive);
  });
});

test.each([
  ['ajustes equipos:Madrid, Lima', 'equipo lim', 'clasificación equipos semana'],
  ['réglages équipes : Madrid, Lima', 'équipe lim', 'classement par équipes'],
  ['réglages équipes:Madrid et Lima heure: 9h', 'équipe rejoindre Lima', 'classement des équipes du mois de mars'],
  ['setup teams Madrid, Lima', 'teams lim', 'leaderboard this week by team'],
])('teams can be typed as %s', async (setup, join, table) => {
  const { host, ada } = await playOn('the terminal');
  await host.run(setup);
  await ada.run(join);
  await ada.guess('seat');
  expect((await ada.run(table)).text).toContain('1st Lima (your team) · 2 points');
});

test('a person who has played under two ids counts once for their team, with their better score', async () => {
  const { bot, room, host, ada, bo, teamsTable } = await withTeams('Slack');
  for (const person of [ada, bo]) await person.run('team', { name: 'London' });
  await Promise.all([ada.guess('neatest'), bo.guess('latest')]);
  await bot.nextDay();
  await bo.guess('seat');
  await bot.nextDay();
  const exchange = async (_, wanted) => new Map(wanted === 'current' ? [[ada.id, bo.id]] : []);
  await bot.game().roster.followPersonIds({ platform: 'slack', space: room.space }, exchange);
  expect(await teamsTable()).toContain('1st London · 12 points');
  await host.run('exclude', { player: bo.mention });
  expect(await teamsTable()).toContain('London · 0 points');
});
