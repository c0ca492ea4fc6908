// BREAKFAST is LAMRT / ADSAO / LETML / AGNEB / BROLL. Its keystone is MARMALADE, and its theme words are BAGEL, MELON,
// ROLL and TOAST.
import { describe, expect, test } from 'vitest';
import { linkOf } from '../../src/engine/words/themes.ts';
import { BREAKFAST } from '../support/boards.ts';
import { ANY_CHAT, ANYWHERE, EVERYWHERE, IN_CHAT, MINUTE, playOn, SEAT, SECOND } from '../support/bot.ts';
import { fail, lastPost } from '../support/stages/stage.ts';

const TITLE = '“The most important meal”';
const LINK = linkOf('The most important meal', 'en') ?? fail('BREAKFAST needs the title of a theme that exists');
const REVEALED = `🧩 ${TITLE} (${LINK}): BAGEL, MELON, ROLL, TOAST.`;
const THEME_WORDS = 'bagel melon roll toast';
const SOLUTION = `${THEME_WORDS} marmalade`;

const everyBoard = { design: async () => BREAKFAST };
const sideBoardsOnly = { design: async (_: unknown, turn: string) => (turn === 'later' ? BREAKFAST : SEAT) };

/** The first daily is BREAKFAST, and the rest are SEAT. */
function firstDailyOnly() {
  const boards = [BREAKFAST];
  return { design: async () => boards.pop() ?? SEAT };
}

describe.each(EVERYWHERE)('a theme on %s', (platform) => {
  test('its title is in the post and in every reply that shows the board', async () => {
    const { room, host, ada } = await playOn(platform, everyBoard);
    await host.run('setup');
    expect(lastPost(room).text).toContain(`🧩 ${TITLE} · 4 theme words and the keystone`);

    const opening = `🧩 ${TITLE} · 0 of 4 theme words`;
    for (const command of ['puzzle', 'practice', 'round']) {
      const replies = [await ada.run(command), await ada.guess('gala'), await ada.guess('zebra')];
      if (command !== 'round') replies.push(await ada.run('hint'));
      const form = await ada.run('guess');
      replies.push(form, await form.submit('bell'));
      for (const { text } of replies) expect(text, command).toContain(opening);
    }
    expect(lastPost(room).text).toMatch(new RegExp(`Round 1 .*\n🧩 ${TITLE} · 4 theme words and the keystone\n`));
  });
});

describe.each(ANYWHERE)('a theme on %s', (platform) => {
  test('a theme word scores double, once, and says how many are left', async () => {
    const { ada } = await playOn(platform, everyBoard);
    expect((await ada.guess('ramen toast')).text).toContain(
      '✅ RAMEN +3\n🧩 TOAST +6: on the theme, for double points! 3 theme words left.',
    );
    const { text } = await ada.guess('toast roll melon');
    expect(text).toContain(
      [
        '↩️ TOAST: already found',
        '🧩 ROLL +4: on the theme, for double points! 2 theme words left.',
        '🧩 MELON +6: on the theme, for double points! 1 theme word left.',
      ].join('\n'),
    );
    expect(text).toMatch(/· 3 of 4 theme words\n.*4 of 27 words · 19 points/s);
    expect((await ada.run('puzzle')).text).toContain(
      'On the theme: MELON, ROLL, TOAST\nFound: MELON, RAMEN, ROLL, TOAST',
    );
    expect((await ada.guess('bagel')).text).toMatch(/That was the last theme word\..*· only the keystone is left/s);
  });

  test.each([
    [THEME_WORDS, 'marmalade'],
    ['marmalade toast roll melon', 'bagel'],
    ['gala', 'roll marmalade bagel zebra toast melon bell'],
  ])('after "%s", the guess "%s" solves it, and shows the link', async (before, solving) => {
    const { ada, bo } = await playOn(platform, everyBoard);
    for (const { text } of [await ada.guess(before), await ada.run('puzzle')]) {
      expect(text).not.toContain('solved');
      expect(text).not.toContain(LINK);
    }
    const solved = `🧩 ${TITLE} · solved: ${LINK}`;
    expect((await ada.guess(solving)).text).toMatch(new RegExp(`🎊 You solved the theme!\n(.*\n)?${solved}`));

    for (const { text } of [await ada.guess(`${solving} tram`), await ada.run('puzzle')]) {
      expect(text).toContain(solved);
      expect(text).not.toContain('You solved');
    }
    expect((await bo.run('puzzle')).text).not.toContain(LINK);
  });

  test('a share has a star for each theme word that was found, beside the keystone', async () => {
    const { ada } = await playOn(platform, everyBoard);
    await ada.guess('marmalade toast');
    expect((await ada.run('share')).text).toMatch(/^🗝️ ⭐☆☆☆ · 2 of 27 words$/m);
    await ada.guess(THEME_WORDS);
    expect((await ada.run('share')).text).toMatch(/^🗝️ ⭐⭐⭐⭐ · 5 of 27 words$/m);
  });

  test('the next post reveals it and honours its first solver, and the recap names them all', async () => {
    const { bot, room, host, ada, bo, cy } = await playOn(platform, firstDailyOnly());
    await host.run('setup');
    await ada.guess(THEME_WORDS);
    await bo.guess(SOLUTION);
    await bot.wait(MINUTE);
    await ada.guess('marmalade');
    await cy.guess('marmalade toast');
    await bot.nextDay();
    expect(lastPost(room).text).toContain('💡 Bo was first to solve the theme.');
    expect(lastPost(room).text).toContain(`${REVEALED}\nThe keystone was MARMALADE`);
    expect((await cy.run('recap')).text).toContain(
      `${REVEALED}\n🧩 Theme solved by Bo, Ada\nThe keystone was MARMALADE`,
    );
  });

  test('the recap says when nobody solved it, and results do not list a theme word twice', async () => {
    const { bot, room, host, ada } = await playOn(platform, firstDailyOnly());
    await host.run('setup');
    await ada.guess(BREAKFAST.targets.filter((word) => word.length > 4 && word !== 'TOAST').join(' '));
    await bot.nextDay();
    expect((await ada.run('recap')).text).toContain(`${REVEALED}\nNobody solved the theme.\n`);
    expect(lastPost(room).text).toContain(REVEALED);
    expect(lastPost(room).text).toMatch(/^Nobody found: AGED, AMEN, BALE$/m);
  });

  test('results of a day that nobody played reveal it, and blame nobody', async () => {
    const { bot, room, host } = await playOn(platform, firstDailyOnly());
    await host.run('setup');
    await bot.nextDay();
    expect((await host.run('recap')).text).toContain(`Nobody played.\n${REVEALED}\nThe keystone was MARMALADE`);
    expect(lastPost(room).text).toContain(`Nobody played.\n${REVEALED}\nThe keystone was MARMALADE`);
  });

  test("a round's results reveal it, and a theme word that only one player found doubles again", async () => {
    const { bot, room, ada, bo } = await playOn(platform, sideBoardsOnly);
    await ada.run('round', { minutes: '1' });
    await bo.run('round');
    await ada.guess('toast roll');
    await bo.guess('roll');
    await bot.wait(2 * MINUTE);
    expect(lastPost(room).text).toContain('1st Ada · 16 points\n2nd Bo · 4 points');
    expect(lastPost(room).text).toContain(`TOAST, 12 points. Nobody else found it.\n${REVEALED}\nThe keystone was`);
  });

  test('revealing a practice shows the whole theme', async () => {
    const { ada } = await playOn(platform, sideBoardsOnly);
    await ada.run('practice');
    await ada.guess('roll');
    const { text } = await ada.run('practice', { reveal: 'yes' });
    expect(text).toContain(`Practice · finished\n${REVEALED}`);
    expect(text).toContain(`Found: ROLL\nYou missed: MARMALADE`);
  });

  test("a practice copy keeps the daily's theme, and solving it there does not reach the recap", async () => {
    const { bot, ada } = await playOn(platform, firstDailyOnly());
    await ada.guess('toast roll marmalade');
    await bot.nextDay();
    expect((await ada.run('practice', { puzzle: '1' })).text).toContain(`🧩 ${TITLE} · 2 of 4 theme words`);
    expect((await ada.guess('bagel melon')).text).toMatch(/BAGEL \+6.*1 theme word left.*You solved the theme!/s);
    expect((await ada.run('recap')).text).toContain('Nobody solved the theme.');
  });

  test('a title that has been withdrawn is still played, with no link', async () => {
    const board = { ...BREAKFAST, theme: { title: 'No such title', words: ['ROLL'] } };
    const { bot, ada } = await playOn(platform, { design: async () => board });
    expect((await ada.guess('roll marmalade')).text).toContain('🧩 “No such title” · solved\n');
    await bot.nextDay();
    expect((await ada.run('recap')).text).toContain('🧩 “No such title”: ROLL.\n');
  });

  test('a board that has none never mentions one', async () => {
    const { bot, room, host, ada } = await playOn(platform);
    await host.run('setup');
    const replies = [await ada.run('puzzle'), await ada.guess('neatest seat')];
    for (const command of ['hint', 'share', 'practice', 'round']) replies.push(await ada.run(command));
    replies.push(await ada.run('practice', { reveal: 'yes' }));
    await bot.nextDay();
    replies.push(await ada.run('recap'));
    expect(room.posts().filter(({ text }) => text.includes('Results of'))).toHaveLength(2);
    expect([...replies, ...room.posts()].filter(({ text }) => /theme|🧩/i.test(text))).toEqual([]);
  });

  test("the theme's rule is in Help and on a player's board until they score, and not in the post", async () => {
    const { room, host, ada } = await playOn(platform, everyBoard);
    await host.run('setup');
    const shown = [lastPost(room), await ada.run('help'), await ada.run('puzzle')];
    await ada.guess('gala');
    shown.push(await ada.run('puzzle'));
    const hasRule = shown.map(({ text }) => text.includes('The title is a clue to the theme.'));
    expect(hasRule).toEqual([false, true, true, false]);
  });
});

describe.each(ANY_CHAT)("a theme's solvers on %s", (platform) => {
  test('are named in the post, unless they are excluded or forgotten', async () => {
    const { bot, room, host, ada, bo, cy } = await playOn(platform, firstDailyOnly());
    const solvers = async () => {
      await bot.wait(30 * SECOND);
      return /Theme solved by (.*)/.exec(lastPost(room).text)?.[1];
    };
    await host.run('setup');
    // These two guesses cover every word, so that only solving the theme can change the post afterwards.
    await ada.guess('marmalade toast roll melon');
    await bo.guess('bagel marmalade');
    expect(await solvers()).toBeUndefined();
    await bo.guess(THEME_WORDS);
    expect(await solvers()).toBe('Bo');
    await ada.guess('bagel');
    expect(await solvers()).toBe('Bo, Ada');

    await cy.guess('gala');
    await host.run('exclude', { player: cy.mention });
    expect((await cy.guess(SOLUTION)).text).toContain('You solved the theme!');
    await host.run('exclude', { player: bo.mention });
    expect(await solvers()).toBe('Ada');
    await host.run('exclude', { restore: bo.mention });
    await ada.run('forget', { confirm: 'yes' });
    expect(await solvers()).toBe('Bo');

    await bot.nextDay();
    expect((await cy.run('recap')).text).toContain('Theme solved by Bo\n');
    await bo.run('forget', { confirm: 'yes' });
    expect((await cy.run('recap')).text).not.toContain('Theme solved by');
  });

  test('never include the host who set the puzzle', async () => {
    const boards = [SEAT, BREAKFAST];
    const { bot, room, host, ada } = await playOn(platform, { design: async () => boards.shift() ?? SEAT });
    await host.run('setup');
    await host.run('custom', { word: 'marmalade' });
    await bot.nextDay();
    for (const player of [host, ada]) expect((await player.guess(SOLUTION)).text).toContain('You solved the theme!');
    await bot.wait(MINUTE);
    expect(lastPost(room).text).toContain('Theme solved by Ada\n');
  });
});

describe.each([
  {
    language: 'es',
    post: '🧩 «Title» · 4 palabras del tema y la palabra clave',
    first:
      /^🧩 TOAST \+6: ¡es del tema! Vale el doble\. Quedan 3 palabras del tema\..*«Title» · 1 de 4 palabras del tema/s,
    last: /Queda 1 palabra del tema\..*Era la última palabra del tema\..*🎊 ¡Resolviste el tema!.*«Title» · resuelto/s,
    results: '🧩 «Title»: BAGEL, MELÓN, ROLL y TOAST.',
    solvers: '🧩 Tema resuelto por Ada',
  },
  {
    language: 'fr',
    post: '🧩 « Title » · 4 mots du thème et le mot-clé',
    first: /^🧩 TOAST \+6 : un mot du thème, il compte double ! Il en reste 3\..*« Title » · 1 mot du thème sur 4/s,
    last: /Il en reste 1\..*C’était le dernier\..*🎊 Vous avez élucidé le thème !.*« Title » · thème élucidé/s,
    results: '🧩 « Title » : BAGEL, MELON, ROLL, TOAST.',
    solvers: '🧩 Thème élucidé par Ada',
  },
])('in $language', ({ language, post, first, last, results, solvers }) => {
  const plain = ({ text }: { text: string }) => text.replaceAll('\u00a0', ' ');

  test.each(ANYWHERE)('a theme is played from post to results on %s', async (platform) => {
    const boards = [{ ...BREAKFAST, theme: { title: 'Title', words: THEME_WORDS.toUpperCase().split(' ') } }];
    const { bot, room, host, ada } = await playOn(platform, { design: async () => boards.pop() ?? SEAT });
    await host.run('setup', { language });
    expect(plain(lastPost(room))).toContain(post);
    expect(plain(await ada.guess('toast'))).toMatch(first);
    expect(plain(await ada.guess(SOLUTION))).toMatch(last);
    await bot.nextDay();
    expect(plain(lastPost(room))).toContain(results);
    expect(plain(await ada.run('recap'))).toContain(`${results}\n${solvers}`);
  });
});

test.each(IN_CHAT)(
  "on %s, the post's picture has the title in every language, if the font can draw it",
  async (platform) => {
    let title = '';
    const design = async () => ({ ...BREAKFAST, theme: title ? { title, words: ['ROLL'] } : undefined });
    const { stage } = await playOn(platform, { design });
    async function pictureWith(wanted: string, language = 'en') {
      title = wanted;
      const room = stage.room();
      await room.host().run('setup', { language });
      return lastPost(room).pictures[0]?.bytes ?? fail('no picture');
    }
    const heightOf = (png: Buffer) => png.readUInt32BE(20);

    const untitled = await pictureWith('');
    const titled = [
      await pictureWith('Hold the line'),
      await pictureWith("Don't hold the line…"),
      await pictureWith('¿Qué pasó, señor?', 'es'),
      await pictureWith('À cœur ouvert !', 'fr'),
    ];
    for (const png of titled) expect(heightOf(png)).toBeGreaterThan(heightOf(untitled));
    expect(new Set(titled.map((png) => png.toString('base64'))).size).toBe(titled.length);
    expect((await pictureWith('🎣 Hold the 👩🏽‍🍳 line ☀️')).equals(titled[0])).toBe(true);
    for (const title of ['🎉', 'Γιορτή']) expect((await pictureWith(title)).equals(untitled)).toBe(true);
  },
);
