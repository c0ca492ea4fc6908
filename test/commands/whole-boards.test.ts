// Whole designed boards in Spanish and French, in which every word must be shown as it is spelled.
import { describe, expect, test } from 'vitest';
import { readThemes } from '../../scripts/words/themes.ts';
import { design } from '../../src/engine/designer/designer.ts';
import { clue } from '../../src/engine/words/definitions.ts';
import { toTiles } from '../../src/engine/words/languages.ts';
import { spellOn } from '../../src/rules/spellings.ts';
import { ANYWHERE, EVERYWHERE, MINUTE, playOn } from '../support/bot.ts';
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
