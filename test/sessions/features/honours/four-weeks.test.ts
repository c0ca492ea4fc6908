import { expect, test } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { playOn, seededBoards } from '../../../support/bot.ts';
import { playFourWeeks, TWELVE } from '../../../support/four-weeks.ts';
import { SLOW } from '../../../support/slow.ts';
import { lastPost } from '../../../support/stages/stage.ts';

/** What a phone that is 390 by 844 points shows of a chat message, above the message's buttons. */
const PHONE = { columns: 46, lines: 33 };

test.each(SLOW ? ['a', 'b', 'c', 'd', 'e'] : ['a'])(
  'in four weeks of twelve unequal players, everyone is honoured, nobody daily, and every post fits a phone (%s)',
  async (seed) => {
    const table = await playOn('Discord', { design: seededBoards() });
    const posts: string[] = [];
    await playFourWeeks(table, seed, { afterPost: () => posts.push(lastPost(table.room).text) });

    expect(posts.map((text) => /Results of Wordtrail (\d+)/.exec(text)?.[1])).toEqual(
      posts.map((_, day) => String(day + 1)),
    );
    const honoursOf = (text: string) => text.match(/^(🎖️|👋|🌱|📈|🔎|💡|👀|🗝️ \w+ was).*/gmu)?.join(' ') ?? '';
    for (const [name] of TWELVE) {
      const days = posts.map((text) => (new RegExp(`\\b${name}\\b`).test(honoursOf(text)) ? 'x' : '.')).join('');
      expect(days, name).toContain('x');
      expect(days, name).not.toContain('xxx');
    }
    expect(posts.filter((text) => !honoursOf(text))).toEqual([]);
    expect(posts.filter((text) => wrapAnsi(text, PHONE.columns).split('\n').length > PHONE.lines)).toEqual([]);
  },
);
