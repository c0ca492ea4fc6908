import { buttons, card, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { choice } from '../src/chat/options.ts';
import { withPuzzle } from '../src/chat/playing.ts';
import { button, MY_WORDS } from '../src/chat/views/buttons.ts';
import { count } from '../src/chat/views/phrases.ts';
import { standingLines } from '../src/chat/views/standings.ts';
import { type Period, standings } from '../src/game/standings.ts';

const LINES = 10;
const TITLES: Record<Period, string> = { today: 'Today', week: 'This week', month: 'This month', all: 'All time' };

export const leaderboard = command<{ period?: Period; to?: 'me' | 'channel' }>({
  name: 'leaderboard',
  summary: 'Who is ahead: today, week, month or all',
  options: {
    period: choice('Today, unless you choose', [
      ['today', 'day', 'daily'],
      ['week', 'this week', 'weekly'],
      ['month', 'this month', 'monthly'],
      ['all', 'all time', 'ever'],
    ]),
    to: choice('Who sees it', [['me'], ['channel']]),
  },
  shortcut: true,

  run: withPuzzle(async ({ game, seat }, puzzle, { period = 'today', to }) => {
    const all = await standings(game, puzzle, period);
    const heading = [
      { strong: `Leaderboard · ${TITLES[period]}` },
      all.length > 0 ? ` · ${count(all.length, 'player')}` : '',
    ];
    if (to === 'channel' && all.length > 0) return { to, card: card(text(heading, ...standingLines(all, LINES))) };

    const isPlaced = all.some(({ playerId }) => playerId === seat.playerId);
    const others = Object.entries(TITLES).filter(([other]) => other !== period);
    return toYou(
      text(
        heading,
        ...standingLines(all, LINES, seat.playerId),
        !isPlaced &&
          (all.length > 0 ? 'Find a word to join them.' : 'Nobody has scored yet. Find a word to take the lead.'),
      ),
      buttons(
        MY_WORDS,
        ...others.map(([other, title]) => button(title, 'leaderboard', { period: other })),
        all.length > 0 && button('Post to channel', 'leaderboard', { period, to: 'channel' }),
      ),
    );
  }),
});
