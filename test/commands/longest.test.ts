// The longest that each message gets, in each language. The stand-ins refuse any past a platform's limits.
import { describe, expect, test } from 'vitest';
import { designGently } from '../../src/engine/designer/designer.ts';
import { LANGUAGES } from '../../src/engine/words/languages.ts';
import { messagesIn } from '../../src/messages/index.ts';
import { LONGEST_SEASON_NAME } from '../../src/rules/seasons.ts';
import { LONGEST_CLUE, LONGEST_TITLE, MOST_WAITING } from '../../src/sessions/features/customs/rules.ts';
import { readLatestDailies } from '../../src/store/puzzles.ts';
import { IN_CHAT, MINUTE, playOn } from '../support/bot.ts';
import { lastPost } from '../support/stages/stage.ts';

const markup = (length: number, start = '') => start.padEnd(length, '*_`~|&<@>');

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(IN_CHAT)('on %s, the fullest post and the longest replies fit', async (platform) => {
    const say = await messagesIn(language);
    const board = await designGently({ language, size: 6, seed: 1 });
    // A Sunday that ends a month, so that the next post has the winners of both.
    const at = '2026-05-31T10:00Z';
    const { bot, room, host } = await playOn(platform, { at, design: async () => board, hasPage: true });
    await host.run('setup', { language, days: 'mon,tue,wed,thu,sat,sun', zone: 'America/Argentina/Buenos_Aires' });
    await host.run('setup', { zone: 'UTC' });
    const { keystone, targets = [], bonus = [] } = (await readLatestDailies(bot.game().db.read, 1))[0] ?? {};
    const players = Array.from({ length: 14 }, (_, nth) => room.person(markup(32, `${nth}`)));
    for (const player of players) await player.guess(`${keystone} ${targets.slice(0, 3).join(' ')}`);

    const reader = room.person(markup(32, 'Reader'));
    const replies = [await reader.guess(`${board.rows[0]?.[0]}${board.rows[1]?.[1]}${board.rows[2]?.[2]} `.repeat(20))];
    for (const words of [targets.slice(0, 20), bonus.slice(0, 20), bonus.slice(20, 40)]) {
      bot.clock.time += MINUTE;
      replies.push(await reader.guess(words.join(' ')));
    }
    for (const command of ['hint', 'puzzle', 'leaderboard', 'stats', 'help']) replies.push(await reader.run(command));
    replies.push(await reader.run('help', { topic: 'more' }), await reader.run('help', { topic: 'hosts' }));

    const billing = { title: markup(LONGEST_TITLE), clue: markup(LONGEST_CLUE) };
    await host.run('custom', { word: 'qwerty', ...billing });
    for (let week = 1; week < MOST_WAITING; week++) {
      const on = new Date(Date.parse(at) + week * 7 * 86_400_000).toISOString().slice(0, 10);
      await host.run('custom', { word: 'qwerty', on, ...billing });
    }
    replies.push(await host.run('custom'), await host.run('setup'), await host.run('hosts'));
    await host.run('season', { name: markup(LONGEST_SEASON_NAME), confirm: 'yes' });

    await bot.nextDay();
    expect(lastPost(room).text).toMatch(/👑.*🏅.*🏆/s);
    expect(lastPost(room).text).toContain(say.puzzle.clue(billing.clue));
    replies.push(await reader.run('recap'));
    expect(replies.filter(({ text }) => text.includes(say.refusals.tryAgain))).toEqual([]);
  });
});
