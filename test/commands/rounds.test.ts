// The daily is SEAT / RNLE / DIOS / GMPT. A round is PLHCS / SOOTE / ITOPR / ERSAN / SETOR, with the keystone PRESCHOOL.
import { describe, expect, test } from 'vitest';
import { ANYWHERE, HOUR, IN_CHAT, MINUTE, playOn, SECOND, sideBoards } from '../support/bot.ts';
import { lastPost } from '../support/stages/stage.ts';

const firstLine = ({ text }: { text: string }) => text.split('\n')[0];

describe.each(ANYWHERE)('a round on %s', (platform) => {
  test('three play it, a word that only one found scores double, and the daily is untouched', async () => {
    const { bot, room, host, ada, bo, cy } = await playOn(platform, { design: sideBoards });
    await host.run('setup');
    await ada.guess('seat');
    const daily = async () => {
      await ada.run('puzzle');
      const periods = ['today', 'week', 'month', 'all'].map((period) => ada.run('leaderboard', { period }));
      return (await Promise.all([...periods, ada.run('stats')])).map(({ text }) => text);
    };
    const before = await daily();

    expect(firstLine(await ada.run('round', { minutes: '2' }))).toBe('⏱️ Round 1 · 2:00 left');
    expect(lastPost(room)).toMatchObject({ text: expect.stringMatching(/P L H C S.*Ends at /s), pictures: [] });
    await bot.wait(20 * SECOND);
    for (const player of [bo, cy]) expect(firstLine(await player.run('round'))).toBe('⏱️ Round 1 · 1:40 left');
    expect((await ada.guess('poster soot aster')).text).toMatch(/^⏱️ Round 1.*POSTER \+4.*7 points · 1st so far/s);
    await bo.guess('soot preschool');
    await cy.guess('soot');
    expect((await cy.run('hint')).text).toMatch(/^⏱️ Round 1.*\nThere are no hints in a round/);

    await bot.wait(100 * SECOND + 5 * SECOND);
    expect(room.posts()).toHaveLength(3);
    expect(lastPost(room).text).toContain(
      '🏁 Results of round 1\n1st Bo · 30 points\n2nd Ada · 11 points\n3rd Cy · 2 points\n',
    );
    expect(lastPost(room).text).toMatch(/Best word for Bo: PRESCHOOL, 28 points.*\nThe keystone was PRESCHOOL/);
    expect(await daily()).toEqual(before);
    expect((await bo.run('stats')).text).toContain('Rounds won: 1');
  });

  test('typed guesses go to the board that was last opened, and the reply says which', async () => {
    const { bot, ada, bo } = await playOn(platform, { design: sideBoards });
    await ada.run('round', { minutes: '1' });
    expect((await bo.guess('seat')).text).toMatch(/^✅ SEAT.*Round 1 is on, with 1:00 left/s);
    expect(firstLine(await bo.guess('test'))).toBe('✅ TEST +2');

    await ada.run('puzzle');
    expect((await ada.guess('seat')).text).toMatch(/^✅ SEAT.*Round 1 is on/s);
    await ada.run('round');
    expect((await ada.guess('soot')).text).toMatch(/^⏱️ Round 1.*\n✅ SOOT/);

    await bot.wait(MINUTE + 29 * SECOND);
    expect(firstLine(await ada.guess('test'))).toBe('Round 1 is over. Nothing was scored.');
    expect((await bo.guess('tale')).text).not.toContain('Round');
    await bot.wait(SECOND);
    expect((await ada.guess('test')).text).toMatch(/^You are back on the current puzzle.\n+✅ TEST \+2/);
    expect(firstLine(await ada.guess('tale'))).toBe('✅ TALE +2');
  });

  test('alone, nothing is doubled', async () => {
    const { bot, room, ada } = await playOn(platform, { design: sideBoards });
    await ada.run('round', { minutes: '1' });
    await ada.guess('poster');
    await bot.wait(2 * MINUTE);
    expect(lastPost(room).text).toMatch(/1st Ada · 4 points\n+Best word for Ada: POSTER, 4 points\.\n/);
  });

  test('a channel has twelve an hour', async () => {
    const { bot, ada } = await playOn(platform, { design: sideBoards });
    for (let number = 1; number <= 12; number++) {
      expect(firstLine(await ada.run('round', { minutes: '1' }))).toContain(`Round ${number} ·`);
      await bot.wait(2 * MINUTE);
    }
    expect((await ada.run('round')).text).toBe('A channel can have 12 rounds an hour. Please try again in 36 minutes.');
    await bot.wait(36 * MINUTE);
    expect(firstLine(await ada.run('round'))).toContain('Round 13 ·');
  });
});

describe.each(IN_CHAT)('on %s', (platform) => {
  test('Play joins, the post shows live scores every ten seconds, and Rematch starts the like again', async () => {
    const sizes: unknown[] = [];
    const design: typeof sideBoards = (brief, ...rest) => {
      sizes.push(brief.size);
      return sideBoards(brief, ...rest);
    };
    const { bot, room, ada, bo } = await playOn(platform, { design });
    await ada.run('round', { minutes: '2', size: '5' });
    const post = lastPost(room);
    const joined = await bo.press(post, 'Play');
    expect([joined.kind, joined.buttons]).toEqual(['private', ['Guess', 'Current puzzle']]);
    expect((await (await joined.press('Guess')).submit('poster')).text).toMatch(/^⏱️ Round 1.*POSTER \+4/s);

    await bot.wait(9 * SECOND);
    expect(lastPost(room).text).not.toContain('Bo');
    await bot.wait(SECOND);
    expect(lastPost(room).text).toContain('Scores so far, before doubling\n1st Bo · 4 points');
    await ada.guess('preschool');
    await bot.wait(9 * SECOND);
    expect(lastPost(room).text).not.toContain('Ada');
    await bot.wait(SECOND);
    expect(lastPost(room).text).toContain('1st Ada · 14 points\n2nd Bo · 4 points');
    expect(lastPost(room).raw).not.toMatch(/POSTER|PRESCHOOL/i);

    await bot.wait(2 * MINUTE);
    const [over = post, result = post] = room.posts();
    expect([over.text.endsWith('Round 1 is over.'), over.buttons]).toEqual([true, ['Results']]);
    expect((await bo.press(over, 'Results')).text).toContain('2nd Bo (you) · 8 points');
    expect(firstLine(await bo.press(result, 'Rematch'))).toBe('⏱️ Round 2 · 2:00 left');
    expect(firstLine(await ada.press(result, 'Rematch'))).toBe('⏱️ Round 2 · 2:00 left');
    expect((await joined.press('Guess')).buttons).toEqual(['Join round 2', 'Current puzzle', 'Results']);
    expect((await bo.run('leaderboard')).buttons[0]).toBe('Current puzzle');
    await bot.wait(HOUR);
    await ada.run('round');
    expect(sizes.slice(1)).toEqual([5, 5, 4]);
  });

  test('a button or form belongs to its own puzzle, and any on the daily post returns to the daily', async () => {
    const { bot, room, host, ada } = await playOn(platform, { design: sideBoards });
    await host.run('setup');
    const dailyPost = lastPost(room);
    const onDaily = await ada.guess('seat');
    await ada.run('round');
    const inRound = await ada.guess('soot');

    expect(firstLine(await (await onDaily.press('Guess')).submit('test'))).toBe('✅ TEST +2');
    const offer = await ada.guess('tale');
    expect(firstLine(await offer.press('Join round 1'))).toContain('Round 1');
    await ada.press(dailyPost, 'Leaderboard');
    expect(firstLine(await ada.guess('late'))).toBe('✅ LATE +2');

    const form = await inRound.press('Guess');
    expect((await ada.guess('hoot')).text).toMatch(/^⏱️ Round 1.*\n✅ HOOT/);
    await bot.wait(10 * MINUTE);
    const late = await form.submit('post');
    expect(firstLine(late)).toBe('Round 1 is over. Nothing was scored.');
    expect((await late.press('Current puzzle')).text).toContain('Found: LATE, SEAT, TALE, TEST\n');
  });

  test('setup rounds: says who may start one, and anyone may join', async () => {
    const { bot, room, host, ada } = await playOn(platform, { design: sideBoards });
    expect((await host.run('setup', { rounds: 'hosts' })).text).toContain('Only hosts can start a timed round.');
    expect((await ada.run('round')).text).toContain('Only a host can start');
    await host.run('round');
    expect(firstLine(await ada.run('round'))).toContain('Round 1');
    await bot.wait(HOUR);
    expect((await ada.press(lastPost(room), 'Rematch')).text).toContain('Only a host can start');
    expect((await host.run('setup', { rounds: 'off' })).text).toMatch(/Daily posts are on.*Timed rounds are off/s);
    expect((await host.run('round')).text).toContain('turned rounds off');
    expect(room.posts()).toHaveLength(3);
  });
});

test("a result gives away no word of today's puzzle", async () => {
  const { bot, room, ada } = await playOn('Discord');
  await ada.run('round');
  await ada.guess('neatest');
  await bot.wait(HOUR);
  expect(lastPost(room).text).toContain('1st Ada · 10 points');
  expect(lastPost(room).raw).not.toContain('NEATEST');
});

test("a best word that is on today's board is left out, and no lesser word is called best", async () => {
  const { bot, room, ada } = await playOn('Discord', { design: sideBoards });
  await ada.run('round');
  await ada.guess('post hot');
  await bot.wait(HOUR);
  expect(lastPost(room).text).toContain('1st Ada · 3 points');
  expect(lastPost(room).text).not.toContain('Best word');
});
