// The daily is SEAT / RNLE / DIOS / GMPT. A new practice is PLHCS / SOOTE / ITOPR / ERSAN / SETOR.
import { describe, expect, test } from 'vitest';
import { ANY_CHAT, ANYWHERE, HOUR, IN_CHAT, MINUTE, POSTER, playOn, SEAT, sideBoards } from '../../../support/bot.ts';
import type { Person } from '../../../support/stages/stage.ts';

const PRACTICE = /^Practice · counts toward nothing\n/;
const BACK = /^You are back on the current puzzle/;

async function findAll(player: Person, words: string[]) {
  await player.guess(words.slice(0, 20).join(' '));
  return player.guess(words.slice(20).join(' '));
}

describe.each(ANYWHERE)('practice on %s', (platform) => {
  const setUp = () => playOn(platform, { design: sideBoards });

  test('counts toward nothing, has hints without end, resumes, and is ended by Reveal', async () => {
    const { room, ada, bo } = await setUp();
    expect((await ada.run('practice')).text).toMatch(PRACTICE);
    expect((await ada.guess('poster')).text).toMatch(/^Practice.*\n✅ POSTER \+4/);
    for (let hint = 0; hint < 6; hint++) await ada.run('hint', { show: 'another' });
    expect((await ada.run('hint')).text).toMatch(/^Practice.*\n💡 Hint.*\nClue.*\nHints are unlimited/);
    expect((await bo.guess('poster')).text).toMatch(/^❌ POSTER/);
    expect((await ada.run('stats')).text).toContain('No stats yet');
    expect((await ada.run('leaderboard', { period: 'all' })).text).toContain('Nobody has scored');

    await ada.run('puzzle');
    expect((await ada.run('hint')).text).toContain('2 hints left');
    expect((await ada.run('practice')).text).toContain('Found: POSTER');
    expect((await ada.run('practice', { reveal: 'yes' })).text).toMatch(/^Practice · finished.*You missed: PRESCHOOL/s);
    expect((await ada.guess('seat')).text).toMatch(BACK);
    expect((await ada.run('practice', { reveal: 'yes' })).text).toMatch(/^Practice · finished.*You missed: PRESCHOOL/s);
    expect((await ada.run('practice')).text).toContain('0 of 40 words');
    expect(room.posts()).toEqual([]);
  });

  test('typed guesses lapse to the daily after an hour without one, at the changeover, and at the last word', async () => {
    const { bot, ada } = await setUp();
    await ada.run('practice');
    for (const word of ['zzz', 'soot']) {
      await bot.wait(59 * MINUTE);
      expect((await ada.guess(word)).text).toMatch(PRACTICE);
    }
    await bot.wait(HOUR);
    expect((await ada.guess('seat')).text).toMatch(/^You are back on the current puzzle.\n+✅ SEAT/);

    await bot.wait(19 * HOUR + 50 * MINUTE);
    expect((await ada.run('practice')).text).toContain('Found: SOOT');
    await bot.restart();
    expect((await ada.guess('hoot')).text).toMatch(PRACTICE);
    await bot.nextDay();
    expect((await ada.run('hint')).text).toMatch(BACK);

    await ada.run('practice');
    expect((await findAll(ada, POSTER.targets)).text).toMatch(/^Practice · finished.*You found every word/s);
    expect((await ada.guess('seat')).text).toMatch(BACK);
  });

  test('a past puzzle carries on from the words that were found, and changes none of its results', async () => {
    const { bot, ada } = await setUp();
    await ada.guess('seat aloin');
    await bot.nextDay();
    const recap = await ada.run('recap');
    expect((await ada.run('practice', { puzzle: 'yesterday' })).text).toMatch(
      /^Practice of Wordtrail 1.*Found: SEAT\nBonus: ALOIN.*3 points/s,
    );
    expect((await ada.guess('seat neatest')).text).toMatch(/SEAT: already found\n🗝️ NEATEST \+10/);
    expect((await ada.run('practice', { puzzle: '1' })).text).toContain('Found: NEATEST, SEAT');
    await ada.run('puzzle');
    expect((await ada.run('recap')).text).toBe(recap.text);
  });

  test('the open puzzle, and one that never was, are refused by number', async () => {
    const { bot, ada } = await setUp();
    expect((await ada.run('practice', { puzzle: 'yesterday' })).text).toContain('No puzzle has closed here yet');
    for (let day = 0; day < 2; day++) await bot.nextDay().then(() => ada.run('puzzle'));
    for (const command of ['practice', 'recap']) {
      const answerTo = async (puzzle: string) => (await ada.run(command, { puzzle })).text;
      for (const open of ['3', 'today']) expect(await answerTo(open)).toMatch(/^Wordtrail 3 is still open/);
      for (const never of ['0', '4', '999999999']) {
        expect(await answerTo(never)).toBe(`There is no Wordtrail ${never} here. The latest to close is Wordtrail 2.`);
      }
      expect(await answerTo('-1')).toContain('is not a puzzle');
    }
    expect((await ada.guess('seat')).text).toMatch(/^✅ SEAT/);
  });
});

describe.each(ANY_CHAT)('on %s', (platform) => {
  test('a new practice deletes the last, whose buttons then touch nothing', async () => {
    const { bot, ada } = await playOn(platform, { design: sideBoards });
    const first = await ada.run('practice');
    await ada.guess('poster');
    await (await ada.run('practice')).press('Another board');
    expect(await first.press('Reveal')).toMatchObject({
      text: 'That board has been replaced, or is not yours to play here.',
      buttons: ['Current puzzle'],
    });
    expect((await ada.guess('soot')).text).toMatch(/^Practice · counts.*1 of 40 words/s);
    const { read } = bot.game().db;
    expect(await read.selectFrom('puzzles').select('kind').execute()).toHaveLength(2);
    expect(await read.selectFrom('finds').select('word').execute()).toEqual([{ word: 'SOOT' }]);
  });

  test('a double press on a past puzzle makes one copy of it', async () => {
    const { bot, ada } = await playOn(platform);
    await ada.guess('seat');
    await bot.nextDay();
    const replies = await Promise.all([1, 2].map(() => ada.run('practice', { puzzle: '1' })));
    for (const { text } of replies) expect(text).toMatch(/^Practice of Wordtrail 1.*Found: SEAT/s);
  });

  test('finishing the daily offers Practice and Share, and a share has Play', async () => {
    const { room, ada, bo } = await playOn(platform, { design: sideBoards });
    const finished = await findAll(ada, SEAT.targets);
    expect(finished.buttons).toEqual(['Practice', 'Share', 'Guess', 'My words']);
    expect((await ada.run('puzzle')).buttons.slice(0, 2)).toEqual(['Practice', 'Share']);
    await finished.press('Share');
    const [share] = room.posts();
    expect(share && (await bo.press(share, 'Play')).text).toMatch(/^Wordtrail 1 · closes in/);
    expect((await finished.press('Practice')).text).toMatch(PRACTICE);
  });

  test('after the last target, Guess stays for as long as a bonus word would score', async () => {
    const { ada } = await playOn(platform);
    await ada.guess(SEAT.bonus.slice(0, 4).join(' '));
    const form = await (await findAll(ada, SEAT.targets)).press('Guess');
    expect((await form.submit(SEAT.bonus[4])).text).toContain('+1: a bonus word');
    expect((await ada.run('puzzle')).buttons).toEqual(['Practice', 'Share', 'Leaderboard', 'Stats', 'Help']);
  });
});

describe.each(IN_CHAT)('on %s', (platform) => {
  test('the guess form shows progress and the current hint', async () => {
    const { ada } = await playOn(platform);
    await ada.guess('seat');
    expect((await (await ada.run('hint')).press('Guess')).text).toMatch(/1 of 35 words · 2 points.*\n💡 Hint: /);
  });
});

test('there is nothing to reveal until a practice has begun', async () => {
  const { ada } = await playOn('the terminal');
  expect((await ada.run('practice', { reveal: 'yes' })).text).toBe('You have no practice here.');
});
