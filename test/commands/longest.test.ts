// The longest that each message gets, in each language. The stand-ins refuse any past a platform's limits.
import { describe, expect, test } from 'vitest';
import { designGently } from '../../src/engine/designer/designer.ts';
import { LANGUAGES, type Language } from '../../src/engine/words/languages.ts';
import { themes, type WrittenTheme } from '../../src/engine/words/themes.ts';
import { messagesIn } from '../../src/messages/index.ts';
import { LONGEST_SEASON_NAME } from '../../src/rules/rankings/seasons.ts';
import { LONGEST_CLUE, LONGEST_TITLE, MOST_WAITING } from '../../src/sessions/features/customs/rules.ts';
import { LONGEST_TEAM_NAME, TEAMS } from '../../src/sessions/features/teams/rules.ts';
import { BREAKFAST } from '../support/boards.ts';
import { IN_CHAT, MINUTE, playOn } from '../support/bot.ts';
import { fail } from '../support/stages/stage.ts';

const markup = (length: number, start = '') => start.padEnd(length, '*_`~|&<@>');

/** More theme words than a designed board has, or than a host may ask for. */
const THEME_WORDS = 16;

/** A 6×6 board under the longest title and link, whose longest targets are its theme words. */
async function fullestBoard(language: Language) {
  const board = (await designGently({ language, size: 6, seed: 1 })) ?? fail('no board');
  const lengthOf = ({ title, link }: WrittenTheme) => title.length + link.length;
  const { title } = themes(language).reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const longestFirst = board.targets.filter((word) => word !== board.keystone).sort((a, b) => b.length - a.length);
  return { ...board, theme: { title, words: longestFirst.slice(0, THEME_WORDS) } };
}

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(IN_CHAT)('on %s, the fullest post and the longest replies fit', async (platform) => {
    const say = await messagesIn(language);
    const board = await fullestBoard(language);
    // Results leave out the words of an open board, so tomorrow's board has none of today's.
    const tomorrow = {
      ...BREAKFAST,
      targets: ['MARMALADE', 'TOAST'],
      bonus: [],
      theme: { title: markup(LONGEST_TITLE, 'Theme'), words: ['TOAST'] },
    };
    const boards = [board, board];
    // A Sunday that ends a month, so that the next post has the winners of both.
    const at = '2026-05-31T10:00Z';
    const { bot, room, host } = await playOn(platform, {
      // A week is reviewed only if it had more than one puzzle.
      at: '2026-05-30T10:00Z',
      design: async () => boards.pop() ?? tomorrow,
      hasPage: true,
    });
    await host.run('setup', { language, days: 'mon,tue,wed,thu,sat,sun', zone: 'America/Argentina/Buenos_Aires' });
    await host.run('setup', { zone: 'UTC' });
    const { keystone, targets, bonus, theme } = board;
    const solution = `${keystone} ${theme.words.join(' ')}`;
    const players = Array.from({ length: 14 }, (_, nth) => room.person(markup(32, `${nth}`)));
    // A bar would separate two names, and a mention is refused.
    const teams = Array.from({ length: TEAMS.most }, (_, nth) =>
      markup(LONGEST_TEAM_NAME, `T${nth}`).replace(/[|@]/g, '*'),
    );
    expect((await host.run('setup', { teams: teams.join(', ') })).text).toContain(teams.at(-1));
    for (const [nth, player] of players.entries()) {
      await player.run('team', { name: teams[nth % teams.length] });
      await player.guess(solution);
    }
    await bot.nextDay();
    for (const player of players) await player.guess(solution);

    const reader = room.person(markup(32, 'Reader'));
    const replies = [await reader.guess(`${board.rows[0]?.[0]}${board.rows[1]?.[1]}${board.rows[2]?.[2]} `.repeat(20))];
    for (const words of [[solution], targets.slice(0, 20), bonus.slice(0, 20), bonus.slice(20, 40)]) {
      bot.clock.time += MINUTE;
      replies.push(await reader.guess(words.join(' ')));
    }
    for (const command of ['hint', 'puzzle', 'leaderboard', 'stats', 'team', 'help'])
      replies.push(await reader.run(command));
    replies.push(await reader.run('help', { topic: 'more' }), await reader.run('help', { topic: 'hosts' }));

    const billing = { title: markup(LONGEST_TITLE), clue: markup(LONGEST_CLUE) };
    await host.run('custom', { word: 'marmalade', ...billing });
    for (let week = 1; week < MOST_WAITING; week++) {
      const on = new Date(Date.parse(at) + week * 7 * 86_400_000).toISOString().slice(0, 10);
      await host.run('custom', { word: 'marmalade', on, ...billing });
    }
    replies.push(await host.run('custom'), await host.run('setup'), await host.run('hosts'));
    await host.run('season', { name: markup(LONGEST_SEASON_NAME), confirm: 'yes' });

    await bot.nextDay();
    for (const player of players) await player.guess('marmalade toast');
    await bot.wait(MINUTE);
    const post = room.posts().findLast(({ pictures }) => pictures.length > 0) ?? fail('no post');
    expect(post.text).toMatch(/🧩.*🏁.*🗝️.*🧩.*🏁.*🧩.*👑.*📅.*🏅.*🏆/s);
    expect(post.text).toContain(theme.title);
    expect(post.text).toContain(say.puzzle.clue(billing.clue));
    replies.push(await reader.run('recap'), await reader.run('practice', { puzzle: '1' }));
    replies.push(await reader.run('practice', { reveal: 'yes' }));
    expect(replies.filter(({ text }) => text.includes(say.refusals.tryAgain))).toEqual([]);
  });
});
