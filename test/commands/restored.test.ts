// After a restore, the next puzzles take the numbers and ids of those that were lost.
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { IN_CHAT, POSTER, playOn, SEAT } from '../support/bot.ts';

describe.each(IN_CHAT)('on %s, a button from before a restore', (platform) => {
  test.each(['puzzle', 'practice', 'round'])('does not act on the %s that now has its number', async (command) => {
    const { bot, ada } = await playOn(platform, { design: async () => SEAT });
    await ada.run(command);
    const [reply, form] = [await ada.guess('seat'), await (await ada.guess('test')).press('Guess')];
    expect(form.kind).toBe('form');

    const { db } = bot.game();
    await db.write((tx) => sql`update puzzles set rows = ${POSTER.rows.join(' ')}`.execute(tx));
    expect((await form.submit('neatest')).text).toContain('no longer stored');
    expect((await reply.press(command === 'round' ? 'Guess' : 'Hint')).text).toContain('no longer stored');
    expect(await db.read.selectFrom('scores').select(['points', 'hints']).execute()).toEqual([
      { points: 4, hints: '' },
    ]);
  });
});
