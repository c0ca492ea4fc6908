// Whole designed boards in Spanish and French, in which every word must be shown as it is spelled.

import { describe, expect, test } from 'vitest';
import { readThemes } from '../../scripts/words/themes.ts';
import { design, designGently } from '../../src/engine/designer/designer.ts';
import { clue } from '../../src/engine/words/definitions.ts';
import { toTiles } from '../../src/engine/words/languages.ts';
import { spellOn } from '../../src/rules/spellings.ts';
import { run } from '../support/binary.ts';
import { ANYWHERE, EVERYWHERE, MINUTE, playOn } from '../support/bot.ts';
import { databaseUrl } from '../support/databases.ts';
import { lastPost } from '../support/stages/stage.ts';

/** A board whose keystone has an accent, as does a theme word and an ordinary target. */
function accentedBoard(language: 'es' | 'fr') {
  for (let seed = 0; ; seed++) {
    const board = { ...design({ language, size: 4, seed }), language };
    const hasAccent = (word: string) => spellOn(board, word) !== word;
    const others = board.targets.filter((word) => word !== board.keystone && !board.theme.words.includes(word));
    if ([[board.keystone], board.theme.words, others, board.bonus].every((words) => words.some(hasAccent)))
      return board;
  }
}

describe.each(['es', 'fr'] as const)('in %s', (language) => {
  const board = accentedBoard(language);
  const spelled = (word: string) => spellOn(board, word);
  const accented = [...board.targets, ...board.bonus].filter((word) => spelled(word) !== word);
  const wordsIn = (texts: { text: string }[]) => texts.flatMap(({ text }) => text.match(/\p{Lu}{3,}/gu) ?? []);

  test.each(EVERYWHERE)('on %s, no reply or post shows a word without its accents', async (platform) => {
    const { bot, room, host, ada, bo } = await playOn(platform, { design: async () => board });
    const replies = [await host.run('setup', { language })];
    for (const words of [board.targets, accented.slice(0, 20)]) replies.push(await ada.guess(words.join(' ')));
    for (const command of ['puzzle', 'stats', 'practice']) replies.push(await ada.run(command));
    replies.push(await ada.run('practice', { reveal: 'yes' }), await ada.run('define', { word: board.keystone }));
    replies.push(await host.run('allow', { word: board.keystone }));
    await bo.run('round', { minutes: '1' });
    await bo.guess(board.keystone);
    await bot.wait(2 * MINUTE);
    replies.push(await bo.run('round'), await host.run('custom', { grid: board.rows.join('/'), word: board.keystone }));
    await bot.nextDay();
    replies.push(await ada.run('recap'), await bo.run('recap'));

    const shown = wordsIn([...replies, ...room.posts()]);
    expect(shown.filter((word) => accented.includes(word))).toEqual([]);
    expect(shown).toEqual(expect.arrayContaining(board.targets.map(spelled)));
    const finds = await bot.game().db.read.selectFrom('finds').select('word').execute();
    expect(finds.filter(({ word }) => word !== toTiles(word, language))).toEqual([]);
  });

  test.each(ANYWHERE)(
    "on %s, a second hint gives every target's clue, and the keystone is revealed with its own",
    async (platform) => {
      const boards = [board, board];
      const { bot, room, host, ada } = await playOn(platform, {
        design: async () => boards.pop() ?? design({ language, seed: 1 }),
      });
      await host.run('setup', { language });
      await ada.run('practice');
      for (let left = board.targets; left.length > 0; ) {
        await bot.wait(MINUTE);
        await ada.run('hint');
        const { text } = await ada.run('hint');
        const word = left.find((word) => text.includes(`${clue(word, language, board.theme.title)}.`));
        expect(word, text).toBeDefined();
        expect(text).toContain(spelled(word).slice(0, 2));
        await ada.guess(word);
        left = left.filter((other) => other !== word);
      }
      await bot.nextDay();
      const { entries } = readThemes(language).find(({ title }) => title === board.theme.title);
      const keystone = entries.find(({ tiles }) => tiles === board.keystone);
      expect(lastPost(room).text).toMatch(new RegExp(`${keystone.spelled}\\s?: ${keystone.clue}`));
      expect(lastPost(room).pictures.filter(({ alt }) => alt.includes(board.keystone))).toEqual([]);
    },
  );
});

test.each([
  ['es', 'cantabamos', 'CANTÁBAMOS', 'cant%C3%A1bamos'],
  ['fr', 'repetames', 'RÉPÉTÂMES', 'r%C3%A9p%C3%A9t%C3%A2mes'],
])('in %s, a word with no clue links to its spelling in Wiktionary', async (language, typed, spelled, entry) => {
  const { host, ada } = await playOn('the terminal');
  await host.run('setup', { language });
  const { text } = await ada.run('define', { word: typed });
  expect(text).toMatch(new RegExp(`${spelled}.*${language}\\.wiktionary\\.org.*${entry}`, 's'));
});

test('typed accents choose between words with the same tiles', async () => {
  const { host, ada } = await playOn('the terminal');
  await host.run('setup', { language: 'fr' });
  const defined = async (word: string) => (await ada.run('define', { word })).text;
  expect(await defined('mais')).toContain(`MAIS\u00a0: ${clue('MAIS', 'fr')}`);
  expect(await defined('maïs')).toMatch(/MAÏS.*wiktionary.*ma%C3%AFs/s);
  for (const typed of ['fete', 'fête', 'f ê t e', 'FE\u0302TE'])
    expect(await defined(typed)).toContain(`FÊTE\u00a0: ${clue('FETE', 'fr')}`);
});

test("a host's accents are kept in play, in a practice copy and through an export, and bring no other word's clue", async () => {
  const { bot, room, host, ada, bo } = await playOn('Slack', {
    design: (brief) => designGently({ ...brief, seed: 1 }),
  });
  await host.run('setup', { language: 'fr' });
  expect((await host.run('custom', { word: 'Éloïse, René' })).text).toMatch(/ÉLOÏSE.*RENÉ/s);
  const exportOf = async (DATABASE_URL: string) => (await run(['export'], { env: { DATABASE_URL } })).stdout;
  const archives = [await exportOf(bot.url)];

  await bot.nextDay();
  await bo.run('hint');
  expect((await bo.run('hint')).text).not.toContain(clue('RENE', 'fr'));
  expect((await ada.guess('rene eloise')).text).toMatch(/RENÉ \+.*ÉLOÏSE \+/s);
  await bot.nextDay();
  expect(lastPost(room).text).toMatch(/RENÉ.*ÉLOÏSE/s);
  await bo.run('practice', { puzzle: '2' });
  expect((await bo.guess('rene')).text).toContain('RENÉ +');

  for (const input of [...archives, await exportOf(bot.url)]) {
    const DATABASE_URL = await databaseUrl();
    expect(input).toContain('REN\\u00c9');
    expect(await run(['import'], { env: { DATABASE_URL }, input })).toMatchObject({ code: 0 });
    expect(await exportOf(DATABASE_URL)).toBe(input);
  }
});
