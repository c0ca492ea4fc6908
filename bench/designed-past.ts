// Channels whose past dailies came from the designer, so that their next board has a real history to avoid.
import { designDays } from '../src/engine/designer/days.ts';
import type { Board, Language } from '../src/index.ts';
import type { ChannelKey } from '../src/rules/channel.ts';
import type { Game } from '../src/sessions/index.ts';
import { guessAs, seatOf, withGame } from '../test/support/seed.ts';

const DAY = 86_400_000;
const HOUR = 3_600_000;
const CHANNELS_AT_ONCE = 100;

export interface History {
  language: Language;
  /** Oldest first. The last board is the open daily. */
  boards: Board[];
}

export const designHistory = (days: number, language: Language, seed: number): History => ({
  language,
  boards: [...designDays(days, { language, seed })],
});

/** Gives every channel the same history. Each is set up, has played the daily that opened at `opensAt`, and owes no post. */
export function seedDesignedPast(url: string, channelKeys: ChannelKey[], history: History, opensAt: number) {
  const { language, boards } = history;
  const open = boards.at(-1);

  async function seed(game: Game, channelKey: ChannelKey): Promise<void> {
    const founder = { id: channelKey.channel, name: 'Founder' };
    const { channel } = await seatOf(game, channelKey, founder);
    const rows = closedDailies(channel.id, history, opensAt);
    await game.db.write((tx) => tx.insertInto('puzzles').values(rows).execute());
    await game.sessions.settings.setUp(await seatOf(game, channelKey, founder), { language });
    await guessAs(game, channelKey, founder, open?.targets.slice(0, 1) ?? []);
  }

  async function seedAll(game: Game): Promise<void> {
    for (let at = 0; at < channelKeys.length; at += CHANNELS_AT_ONCE) {
      await Promise.all(channelKeys.slice(at, at + CHANNELS_AT_ONCE).map((channelKey) => seed(game, channelKey)));
    }
    await game.db.write((tx) => tx.deleteFrom('posts').execute());
  }

  return withGame(url, () => opensAt + HOUR, seedAll, open);
}

/** The rows of every daily but the open one. They are inserted together, since playing them out would take too long. */
function closedDailies(channelId: number, { language, boards }: History, lastClosesAt: number) {
  return boards.slice(0, -1).map(({ rows, keystone, targets, bonus, theme }, index, { length }) => {
    const opensAt = lastClosesAt - (length - index) * DAY;
    const slot = { day: new Date(opensAt).toISOString().slice(0, 10), opensAt, closesAt: opensAt + DAY };
    const daily = { kind: 'daily', channelId, ownerId: null, number: index + 1, threshold: 1, settled: 1 } as const;
    const words = { rows: rows.join(' '), keystone, targets: targets.join(' '), bonus: bonus.join(' ') };
    return { ...daily, ...slot, ...words, language, themeTitle: theme?.title, themeWords: theme?.words.join(' ') };
  });
}
