// BREAKFAST's keystone is MARMALADE, and its theme words are BAGEL, MELON, ROLL and TOAST.
import { describe, expect, test } from 'vitest';
import { BREAKFAST } from '../support/boards.ts';
import { ANYWHERE, playOn } from '../support/bot.ts';
import type { Person } from '../support/stages/stage.ts';

const everyBoard = { design: async () => BREAKFAST };
const bonusWords = (from: number, to: number) => BREAKFAST.bonus.slice(from, to).join(' ');

/** What each bonus word of a guess says after its own name. */
const saidOf = ({ text }: { text: string }) => [...text.matchAll(/^✨ [A-Z]+:? (.*)/gm)].map(([, said]) => said);

async function useFirstHints(player: Person) {
  for (let hint = 0; hint < 2; hint++) await player.run('hint', { show: 'another' });
  return player.run('hint', { show: 'another' });
}

describe.each(ANYWHERE)('hints on %s', (platform) => {
  test("give a theme word's clue in the theme's sense", async () => {
    const { ada } = await playOn(platform, everyBoard);
    await ada.run('hint');
    expect((await ada.run('hint')).text).toMatch(/Hint: RO.*\nClue: a small round bread for one person\./);
    expect((await ada.run('define', { word: 'roll' })).text).toContain('turning over');
  });

  test("hide a host's theme word in another word's clue, until the player has found it", async () => {
    const board = { ...BREAKFAST, theme: { title: null, words: ['BAGEL', 'ROLL'] } };
    const { ada } = await playOn(platform, { design: async () => board });
    await ada.run('hint');
    await ada.run('hint', { show: 'another' });
    const { text } = await ada.run('hint');
    expect(text).toMatch(/Hint: BA.*\nClue: .*shaped ___/);
    expect(text).not.toMatch(/roll/i);
    await ada.guess('roll');
    expect((await ada.run('hint', { show: 'again' })).text).toContain('shaped roll');
  });

  test('lead to the theme words, then to the keystone, and then to the rest, whatever others have found', async () => {
    const { ada, bo } = await playOn(platform, everyBoard);
    await bo.guess('gala');
    await ada.guess(bonusWords(0, 9));
    for (const word of ['ROLL', 'BAGEL', 'MELON', 'TOAST', 'MARMALADE']) {
      const hint = new RegExp(`Hint: ${word.slice(0, 2)}\\W.* is on the theme, has ${word.length} letters`);
      expect((await ada.run('hint')).text).toMatch(hint);
      await ada.guess(word);
    }
    expect((await ada.run('hint')).text).toMatch(/Hint: GA[^a-z]+has 4 letters/);
  });

  test('for another word follow the same order, with nothing found', async () => {
    const { ada } = await playOn(platform, everyBoard);
    await ada.run('practice');
    const openings = [];
    for (let hint = 0; hint < 6; hint++) {
      openings.push(/Hint: ([A-Z]+)/.exec((await ada.run('hint', { show: 'another' })).text)?.[1]);
    }
    expect(openings).toEqual(['RO', 'BA', 'ME', 'TO', 'MA', 'AG']);
  });

  test('are earned by every third bonus word, and never by targets', async () => {
    const { ada } = await playOn(platform, everyBoard);
    expect((await useFirstHints(ada)).text).toContain('No hints left. Find 3 more bonus words to earn one.');
    await ada.guess(BREAKFAST.targets.slice(0, 20).join(' '));
    await ada.guess(`${bonusWords(0, 2)} ${bonusWords(0, 2)}`);
    expect((await ada.run('hint', { show: 'again' })).text).toContain('No hints left. Find 1 more bonus word to earn');
    await ada.guess(bonusWords(2, 3));
    expect((await ada.run('hint', { show: 'again' })).text).toContain('1 hint left');
  });
});

describe.each(ANYWHERE)('a bonus word on %s', (platform) => {
  test('says what it scores, and after the fifth what it earns', async () => {
    const { ada } = await playOn(platform, everyBoard);
    expect([...saidOf(await ada.guess(bonusWords(0, 7))), ...saidOf(await ada.guess(bonusWords(7, 9)))]).toEqual([
      '+1: a bonus word',
      '+1: a bonus word',
      '+1: a bonus word. You have earned a hint!',
      '+1: a bonus word',
      '+1: a bonus word',
      'a bonus word. You have earned a hint!',
      'a bonus word. 2 more earn a hint.',
      'a bonus word. 1 more earns a hint.',
      'a bonus word. You have earned a hint!',
    ]);
    expect((await ada.run('hint', { show: 'again' })).text).toContain('6 hints left');
  });

  test.each(['round', 'practice'])('promises no hint in a %s, and earns none for the daily', async (command) => {
    const { ada } = await playOn(platform, everyBoard);
    await ada.run(command);
    expect(saidOf(await ada.guess(bonusWords(0, 7)))).toEqual([
      ...Array(5).fill('+1: a bonus word'),
      ...Array(2).fill('a bonus word'),
    ]);
    await ada.run('puzzle');
    expect((await ada.run('hint', { show: 'again' })).text).toContain('3 hints left');
  });

  test('promises no hint to a player who has every target', async () => {
    const { ada } = await playOn(platform, everyBoard);
    for (const words of [BREAKFAST.targets.slice(0, 20), BREAKFAST.targets.slice(20)]) await ada.guess(words.join(' '));
    expect(saidOf(await ada.guess(bonusWords(0, 7))).join()).toMatch(
      /^(\+1: a bonus word,){5}a bonus word,a bonus word$/,
    );
  });

  test('promises no hint when too few bonus words are left to earn one', async () => {
    const board = { ...BREAKFAST, bonus: BREAKFAST.bonus.slice(0, 8) };
    const { ada } = await playOn(platform, { design: async () => board });
    expect(saidOf(await ada.guess(bonusWords(0, 7))).slice(5)).toEqual([
      'a bonus word. You have earned a hint!',
      'a bonus word',
    ]);
    await useFirstHints(ada);
    expect((await useFirstHints(ada)).text).toMatch(/^No hints left\.$/m);
  });

  test('after a forget, first pays for the hints that were taken before', async () => {
    const { ada } = await playOn(platform, everyBoard);
    await ada.guess(bonusWords(0, 6));
    await useFirstHints(ada);
    await useFirstHints(ada);
    await ada.run('forget', { confirm: 'yes' });
    expect((await ada.run('hint')).text).toContain('No hints left. Find 9 more bonus words to earn one.');
    expect(saidOf(await ada.guess(bonusWords(0, 9)))).toEqual([
      ...Array(5).fill('+1: a bonus word'),
      'a bonus word. 3 more earn a hint.',
      'a bonus word. 2 more earn a hint.',
      'a bonus word. 1 more earns a hint.',
      'a bonus word. You have earned a hint!',
    ]);
  });
});
