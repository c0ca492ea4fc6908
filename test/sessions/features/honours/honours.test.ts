import { describe, expect, test } from 'vitest';
import { BREAKFAST } from '../../../support/boards.ts';
import { ANY_CHAT, ANYWHERE, MINUTE, POSTER, playOn, SEAT } from '../../../support/bot.ts';
import { lastPost } from '../../../support/stages/stage.ts';

/** Boards that share no word with the board before them. */
function inTurn(...boards) {
  let nth = 0;
  return async () => boards[nth++ % boards.length];
}

const honoursIn = (text: string) => text.match(/^(🎖️|👋|🌱|📈|🔎|💡|👀|🗝️ \w+ was).*/gmu) ?? [];

describe.each(ANYWHERE)('on %s', (platform) => {
  test('three different players are honoured, and gain no points', async () => {
    const { bot, room, host, ada, bo, cy } = await playOn(platform, { design: inTurn(BREAKFAST, POSTER) });
    await host.run('setup');
    await bo.guess('marmalade');
    await bot.wait(MINUTE);
    await ada.guess('marmalade bagel melon roll toast');
    await bot.wait(MINUTE);
    await cy.guess('bagel melon roll toast belonged');
    await bot.nextDay();
    expect(honoursIn(lastPost(room).text)).toEqual([
      '🔎 Only Cy found BELONGED.',
      '💡 Ada was first to solve the theme.',
      '🗝️ Bo was first to the keystone.',
    ]);
    expect(lastPost(room).text).toContain('1st Ada · 36 points');
    expect((await ada.run('stats')).text).toContain('1 theme solved · 1 honour');
    expect(honoursIn((await bo.run('recap')).text)).toHaveLength(3);
  });

  test('a first puzzle, a personal best, a streak of seven and a return after two weeks are honoured', async () => {
    const { bot, room, host, ada, bo } = await playOn(platform);
    await host.run('setup');
    const heard: string[] = [];
    for (let day = 1; day <= 33; day++) {
      if (day <= 7) await ada.guess(day === 4 ? 'neatest' : 'seat');
      // Bo is away for thirteen days, and then for fourteen.
      if ([2, 16, 31].includes(day)) await bo.guess('seat');
      await bot.nextDay();
      heard.push(
        ...honoursIn(lastPost(room).text)
          .filter((line) => !line.startsWith('👀'))
          .map((line) => `${day} ${line}`),
      );
    }
    expect(heard).toEqual([
      '2 🌱 Bo played for the first time.',
      '4 📈 Ada set a personal best: 10 points.',
      '7 🎖️ Ada has played 7 puzzles in a row.',
      '31 👋 Welcome back, Bo!',
    ]);
  });

  test('the players whom the last results did not honour come first', async () => {
    const { bot, room, host } = await playOn(platform, { design: inTurn(SEAT, POSTER) });
    await host.run('setup');
    const honoured = [];
    for (const { targets } of [SEAT, POSTER]) {
      for (const [nth, name] of ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].entries())
        await room.person(name).guess(targets[nth]);
      await bot.nextDay();
      honoured.push(
        ...honoursIn(lastPost(room).text)
          .join(' ')
          .match(/\b(Ada|Bo|Cy|Di|Ed|Flo)\b/g),
      );
    }
    expect(honoured.sort()).toEqual(['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']);
  });

  test('no honour names a bonus word, or a word of the open puzzle, in the post or the recap', async () => {
    const { bot, room, host, ada, bo, cy } = await playOn(platform, { design: inTurn(SEAT, POSTER) });
    await host.run('setup');
    await Promise.all([ada.guess('post dim'), bo.guess('solate'), cy.guess('opt')]);
    await bot.nextDay();
    for (const { text } of [lastPost(room), await bo.run('recap')])
      expect(honoursIn(text)).toEqual(['🔎 Only Ada found DIM.']);
  });

  test('a word is no longer one player’s alone once another who found it is restored', async () => {
    const { bot, host, ada, bo, cy } = await playOn(platform, { design: inTurn(SEAT, POSTER) });
    await Promise.all([ada.guess('dim'), bo.guess('solate'), cy.guess('dim')]);
    await host.run('exclude', { player: cy.mention });
    await bot.nextDay();
    await host.run('exclude', { restore: cy.mention });
    expect(honoursIn((await bo.run('recap')).text)).toEqual(['👀 Ada was one of 2 to find DIM.']);
  });

  test('the first post of a week looks back on the last', async () => {
    const { bot, room, host, ada, bo, cy } = await playOn(platform, {
      design: inTurn(...Array(7).fill(SEAT), BREAKFAST, SEAT),
    });
    await host.run('setup');
    for (let day = 1; day <= 7; day++) {
      for (const person of [ada, bo]) await person.guess('seat');
      if (day === 2) await cy.guess('impose solate');
      if (day === 3)
        for (const person of [ada, bo])
          for (const words of [SEAT.targets.slice(0, 20), SEAT.targets.slice(20)]) await person.guess(words.join(' '));
      await bot.nextDay();
    }
    expect(lastPost(room).text).toContain(
      '📅 Last week: Ada and Bo played every puzzle. Rarest find: IMPOSE, by Cy. Team goals: 1 of 7.',
    );
    await ada.guess('toast');
    await bot.nextDay();
    expect(lastPost(room).text).not.toContain('Last week');
  });
});

describe.each(ANY_CHAT)('on %s', (platform) => {
  test.each(['exclude', 'forget'])('after %s, the post names that player nowhere', async (command) => {
    const { bot, room, host, ada, bo } = await playOn(platform, {
      at: '2026-03-07T10:00Z',
      design: inTurn(SEAT, SEAT, BREAKFAST),
    });
    await host.run('setup');
    for (const words of ['neatest', 'neatest impose']) {
      await Promise.all([ada.guess(words), bo.guess('seat')]);
      await bot.nextDay();
    }
    expect(lastPost(room).text).toMatch(
      /Ada set a personal best.*Ada and Bo played every puzzle. Rarest find: NEATEST, by Ada/s,
    );
    await (command === 'exclude'
      ? host.run('exclude', { player: ada.mention })
      : ada.run('forget', { confirm: 'yes' }));
    await bot.wait(MINUTE);
    await bot.wait(MINUTE);
    expect(lastPost(room).text).toContain('Last week: Bo played every puzzle');
    expect(lastPost(room).text).not.toContain('Ada');
  });

  test('an excluded player and the setter get no honour, and take none from the others', async () => {
    const { bot, host, ada, bo, cy } = await playOn(platform);
    await host.run('setup');
    await ada.guess('seat');
    await host.run('exclude', { player: ada.mention });
    await host.run('custom', { grid: BREAKFAST.rows.join('/') });
    await bot.nextDay();
    for (const person of [host, ada, bo, cy]) await person.guess('marmalade').then(() => bot.wait(MINUTE));
    await bot.nextDay();
    await host.run('exclude', { restore: ada.mention });
    const honours = honoursIn((await cy.run('recap')).text).join(' ');
    expect(honours).toMatch(/Bo.*Cy|Cy.*Bo/);
    expect(honours).not.toMatch(/Ada|Host/);
  });
});
