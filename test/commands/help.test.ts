// The one test that lists every command. A new command needs its name here.
import { expect, test } from 'vitest';
import { EVERYWHERE, playOn } from '../support/bot.ts';

test.each(EVERYWHERE)(
  'on %s, help gives the rules and the everyday commands, with the rest a step away',
  async (platform) => {
    const { ada } = await playOn(platform);
    const listed = async (options = {}) => (await ada.run('help', options)).text.match(/(?<=^\/)\w+/gm)?.join(' ');
    expect((await ada.run('help')).text).toContain('SEAT scores 2');
    expect(await listed()).toBe('guess puzzle hint leaderboard round practice');
    const remind = platform === 'the terminal' ? '' : 'remind ';
    expect(await listed({ topic: 'more' })).toBe(`stats recap ${remind}define share team help forget`);
    const inChat = platform === 'the terminal' ? '' : ' move hosts';
    expect(await listed({ topic: 'hosts' })).toBe(`setup post allow custom season report exclude${inChat}`);
  },
);
