import { buttons, card, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { withToday } from '../src/chat/today.ts';
import { button, myWordsButton } from '../src/chat/views/buttons.ts';
import { standingLines } from '../src/chat/views/lines.ts';
import { choice } from '../src/input/options.ts';
import type { Period } from '../src/rules/standings.ts';

export const leaderboard = command<{ period?: Period; to?: 'me' | 'channel' }>({
  name: 'leaderboard',
  about: (say) => say.leaderboard.about,
  options: {
    period: choice(
      ['today', 'day', 'daily'],
      ['week', 'this week', 'weekly'],
      ['month', 'this month', 'monthly'],
      ['all', 'all time', 'ever'],
    ),
    to: choice(['me'], ['channel']),
  },
  shortcut: true,

  run: withToday(async ({ sessions, seat, say }, _, { period = 'today', to }) => {
    const standings = await sessions.standings(seat, period);
    const heading = say.leaderboard.heading(period, standings.players);
    const hasPlayers = standings.players > 0;
    if (to === 'channel' && hasPlayers) return { to, card: card(text(heading, ...standingLines(say, standings, to))) };

    const isPlaced = standings.you !== undefined || standings.top.some(({ isYou }) => isYou);
    const others = Object.entries(say.leaderboard.periods).filter(([other]) => other !== period);
    return toYou(
      text(
        heading,
        ...standingLines(say, standings, 'you'),
        !isPlaced && (hasPlayers ? say.leaderboard.join : say.leaderboard.empty),
      ),
      buttons(
        myWordsButton(say),
        ...others.map(([other, title]) => button(title, 'leaderboard', { period: other })),
        hasPlayers && button(say.leaderboard.postIt, 'leaderboard', { period, to: 'channel' }),
      ),
    );
  }),
});
