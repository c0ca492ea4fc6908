import { describe, expect, test } from 'vitest';
import { designGently } from '../../src/engine/designer/designer.ts';
import { solve } from '../../src/engine/designer/solver.ts';
import { en } from '../../src/messages/en/index.ts';
import { es } from '../../src/messages/es/index.ts';
import { fr } from '../../src/messages/fr/index.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { run } from '../support/binary.ts';
import { ANY_CHAT, ANYWHERE, EVERYWHERE, HOUR, IN_CHAT, MINUTE, playOn } from '../support/bot.ts';
import { databaseUrl } from '../support/databases.ts';
import { fail, lastPost } from '../support/stages/stage.ts';

const GRIDS = { en: 'SEAT/RNLE/DIOS/GMPT', es: 'NIÑO/CAFS/OMEA/SRLD', fr: 'COEU/AFER/TEMA/ESIP' };

const design = async (brief) =>
  brief.word ? designGently({ ...brief, seed: 1 }) : solve(GRIDS[brief.language].split('/'), brief);

describe.each(ANYWHERE)('languages on %s', (platform) => {
  test('messages change at once and boards from the next puzzle, and past ones keep their own', async () => {
    const { bot, room, host, ada } = await playOn(platform, { design });
    expect((await host.run('setup')).text).toContain('Messages and boards are in English.');
    expect((await host.run('setup', { language: 'es' })).text).toContain(es.setup.languageFromNext('en'));
    expect((await ada.guess('seat')).text).toMatch(/SEAT \+2.*2 puntos/s);
    expect((await ada.run('puzzle')).text).toContain(es.puzzle.inLanguage('en'));
    expect((await ada.run('define', { word: 'seat' })).text).toContain('a place to sit');

    await bot.nextDay();
    expect(lastPost(room).text).toMatch(/martes.* 3 de marzo.*N I Ñ O.*NEATEST/s);
    expect(lastPost(room).text).not.toContain(es.puzzle.inLanguage('es'));
    expect((await ada.guess('café')).text).toContain(es.guess.streak(2));
    expect((await ada.run('recap')).text).toContain(es.puzzle.inLanguage('en'));
    await ada.run('practice', { puzzle: 'ayer' });
    expect((await ada.guess('tést ñeat')).text).toMatch(/TEST \+2.*NEAT \+2/s);
    await ada.run('practice', { size: '4' });
    expect((await ada.guess('niño')).text).toContain('NIÑO +2');
  });

  test('accents make no difference, composed or not, but Ñ is a tile of its own', async () => {
    const { host, ada, bo } = await playOn(platform, { design });
    await host.run('setup', { language: 'Español' });
    expect((await ada.guess('¡niño! CAFÉ')).text).toMatch(/NIÑO \+2.*CAFÉ \+2/s);
    expect((await bo.guess('nin\u0303o cafe\u0301')).text).toMatch(/NIÑO \+2.*CAFÉ \+2/s);
    expect((await bo.guess('ninos cafe')).text).toMatch(/❌ NINOS.*↩️ CAFÉ/s);
  });
});

describe.each(EVERYWHERE)('languages on %s', (platform) => {
  test('a French game, set up as it is typed there', async () => {
    const { bot, room, host, ada } = await playOn(platform, { design });
    const setup = await host.run('setup', {
      language: 'fr',
      time: '9h30',
      zone: 'Paris',
      days: 'du lundi au vendredi',
    });
    expect(setup.text).toContain(fr.setup.schedule(5, { time: 570, zone: 'Europe/Paris', days: 'weekdays' }));
    expect((await ada.guess('cœur fête')).text).toMatch(/CŒUR \+3.*FÊTE \+2/s);
    expect((await ada.run('define', { word: 'remisent' })).text).toContain('Wiktionnaire');
    await bot.nextDay();
    expect(lastPost(room).text).toMatch(/mardi 3 mars.*Ada · 5 points/s);
  });

  test('what cannot be read is refused in the language of the channel, even to a stranger', async () => {
    const { bot, host, ada } = await playOn(platform, { design });
    await host.run('setup', { language: 'fr' });
    expect((await ada.guess('123')).text).toBe(fr.problem({ kind: 'no-guess' }));
    expect(await bot.game().db.read.selectFrom('players').select('id').execute()).toHaveLength(1);
    expect((await host.run('setup', { language: 'Deutsch' })).text).toMatch(
      /Deutsch.*langues.*en \(English\), es \(español\), fr \(français\)/,
    );
    for (let count = 1; count < LIMITS.commands.most; count++) await ada.run('help');
    await ada.run('help');
    expect((await ada.run('help')).text).toBe(fr.refusals.overLimit('commands', MINUTE));
  });
});

describe.each(ANY_CHAT)('languages on %s', (platform) => {
  test('a move is confirmed, and the old channel is told, in the language of the game', async () => {
    const { stage, room, host, ada } = await playOn(platform, { design });
    await host.run('setup', { language: 'es' });
    const { text } = await stage.room().host().run('move', { from: room.mention });
    expect(text).toContain('El reto ya está publicado.');
    expect((await ada.guess('café')).text).toContain(es.game.isOff);
  });

  test('each channel has its own, for one player in both', async () => {
    const { stage, host, ada } = await playOn(platform, { design });
    await host.run('setup', { language: 'es' });
    const other = stage.room();
    await other.host().run('setup');
    for (const [player, say] of [
      [ada, es],
      [other.person('Ada'), en],
      [ada, es],
    ] as const) {
      expect((await player.guess('123')).text).toBe(say.problem({ kind: 'no-guess' }));
      expect((await player.run('stats')).text).toContain(say.ownStats.none);
    }
  });

  test("a reminder and its Stop are in the channel's language, after a restart too", async () => {
    const { bot, host, ada } = await playOn(platform, { design });
    await host.run('setup', { language: 'es', zone: 'UTC' });
    await ada.run('remind', { time: '6 de la tarde', zone: 'UTC' });
    await bot.wait(8 * HOUR);
    await bot.restart();
    const [, reminder = fail('only the greeting came')] = ada.inbox();
    expect(reminder.text).toContain(es.reminders.streak(0));
    expect((await ada.press(reminder, es.reminders.stop)).text).toBe(es.reminders.stopped);
  });
});

describe.each(IN_CHAT)('languages on %s', (platform) => {
  test('the live post, its buttons and its form follow a change', async () => {
    const { bot, room, host, ada } = await playOn(platform, { design });
    await host.run('setup');
    await host.run('setup', { language: 'fr' });
    await bot.wait(MINUTE);
    const [post = fail('none'), ...others] = room.posts();
    expect(others).toEqual([]);
    expect(post.text).toContain(fr.puzzle.inLanguage('en'));
    const form = await ada.press(post, fr.buttons.guess);
    expect((await form.submit('seat')).text).toContain(fr.progress.points(2));
  });
});

test("the operator's default serves a channel until its host chooses", async () => {
  const { bot, stage, room, host, ada } = await playOn('Slack', { design });
  await host.run('setup');
  const chosen = stage.room();
  await chosen.host().run('setup', { language: 'en' });
  await bot.restart(() => Object.assign(bot.defaults, { language: 'es' }));
  expect((await ada.guess('seat')).text).toMatch(/SEAT \+2.*2 puntos/s);
  expect((await ada.run('pisat')).text).toContain('¿Quisiste decir /pista?');
  await bot.nextDay();
  expect(lastPost(room).text).toContain('N I Ñ O');
  expect(lastPost(chosen).text).toMatch(/Tuesday 3 March.*S E A T/s);
});

test('a language may be typed bare by its name, and `en semaine` is not one', async () => {
  const { host } = await playOn('Slack', { design });
  const { text } = await host.run('setup', { words: 'français 9h30 Paris en semaine' });
  expect(text).toContain(fr.setup.schedule(5, { time: 570, zone: 'Europe/Paris', days: 'weekdays' }));
});

test('a language may follow `en`, and yes and no are read in each', async () => {
  const { host, ada } = await playOn('Slack', { design });
  expect((await host.run('setup', { words: 'en español' })).text).toContain(es.setup.language);
  await host.run('setup', { game: 'non' });
  expect((await ada.guess('café')).text).toContain(es.game.isOff);
  await host.run('setup', { game: 'sí' });
  expect((await ada.guess('café')).text).toContain('CAFÉ +2');
  await ada.run('forget', { confirm: 'oui' });
  expect((await ada.run('stats')).text).toContain(es.ownStats.none);
});

test('allow and define follow the board in play, after the channel has changed language', async () => {
  const { bot, host, ada } = await playOn('Discord', { design });
  await host.run('setup', { language: 'es' });
  await host.run('setup', { language: 'en' });
  expect((await host.run('allow', { word: 'iñof' })).text).toBe(en.allow.allowed('IÑOF'));
  for (let day = 0; day < 2; day++) await bot.nextDay();
  expect((await host.run('allow', { word: 'ñofa' })).text).toBe(en.allow.allowed('NOFA'));
  await ada.run('practice', { puzzle: '1' });
  expect((await ada.run('define', { word: 'niño' })).text).toContain('NIÑO');
});

test("a host's own words and boards keep the language that they were given in, through an export too", async () => {
  const { bot, room, host, ada } = await playOn('Discord', { design });
  await host.run('setup', { language: 'es' });
  expect((await host.run('allow', { word: 'ñofa' })).text).toBe(es.allow.allowed('ÑOFA'));
  await host.run('allow', { word: 'iñof' });
  await ada.guess('niños');
  expect((await host.run('custom', { word: 'cumpleaños', title: 'Feliz cumpleanos' })).text).toBe(
    es.customs.fault({ kind: 'giveaway', by: 'title' }),
  );
  expect((await host.run('custom', { word: 'cumpleaños' })).text).toContain('CUMPLEAÑOS');
  await host.run('custom', { grid: 'niño/cafs/omea/srld', on: 'viernes' });
  await host.run('setup', { language: 'en' });
  await bot.nextDay();
  expect(lastPost(room).text).toContain("This board's words are in Spanish.");
  expect((await ada.guess('cumpleaños')).text).toContain('the keystone');
  expect((await host.run('allow', { remove: 'ñofa' })).text).toContain('no longer counts');

  const exportOf = async (DATABASE_URL: string) => (await run(['export'], { env: { DATABASE_URL } })).stdout;
  const [archive, DATABASE_URL] = [await exportOf(bot.url), await databaseUrl()];
  expect(archive).toMatch(/"table":"customs".*NI\\u00d1O.*"language":"es"/);
  expect(await run(['import'], { env: { DATABASE_URL }, input: archive })).toMatchObject({ code: 0 });
  expect(await exportOf(DATABASE_URL)).toBe(archive);
});

test('a name is told from nonsense, and a host may allow it', async () => {
  const { host, ada } = await playOn('Slack', { design: async () => solve(['MOND', 'PINA', 'RATY', 'ILAS']) });
  expect((await ada.guess('monday ondan')).text).toMatch(
    /MONDAY has a good trail, but names are not in the game.*ONDAN has a good trail, but is not in the word list/s,
  );
  await host.run('allow', { word: 'monday' });
  expect((await ada.guess('monday')).text).toContain('MONDAY +1');
});

describe.each(['Slack', 'the terminal'] as const)('commands typed on %s', (platform) => {
  test.each([
    ['es', es, ['ayuda', 'pista', 'yo', 'otra', 'empezar', 'clasificación']],
    ['fr', fr, ['aide', 'indice', 'moi', 'autre', 'lancer', 'classement']],
  ] as const)('in %s are run, and help lists them in that language', async (language, say, names) => {
    const [help, hint, me, another, start, leaderboard] = names;
    const { host, ada } = await playOn(platform, { design });
    await host.run('setup', { language });
    const { text } = await ada.run(help);
    expect(text).toContain(`${leaderboard} ${say.leaderboard.about.summary}`);
    expect(text).not.toMatch(/\b(guess|hint|leaderboard)\b/);
    expect((await ada.run(hint)).text).toContain(say.hint.left(2));
    expect((await ada.run('hint', { words: another })).text).toContain(say.hint.left(1));
    expect((await ada.run('stats', { words: me })).text).toBe((await ada.run('stats')).text);
    expect((await ada.run('round', { words: start })).text).toContain(say.round.joined);
  });
});
