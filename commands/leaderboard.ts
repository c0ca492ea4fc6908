import { dailyButton, withToday } from '../src/chat/boards.ts';
import { buttons, card, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { button } from '../src/chat/views/buttons.ts';
import { standingLines } from '../src/chat/views/lines.ts';
import { choice } from '../src/input/options.ts';
import { isPast, PERIODS, type Period } from '../src/rules/standings.ts';
import { runningRound } from '../src/sessions/index.ts';

const BEFORE: Partial<Record<Period, Period>> = { today: 'yesterday', week: 'last week', month: 'last month' };

export const leaderboard = command<{ period?: Period; to?: 'me' | 'channel' }>({
  name: 'leaderboard',
  about: (say) => say.leaderboard.about,
  options: {
    period: choice(
      ['today', 'day', 'daily'],
      ['week', 'this week', 'weekly'],
      ['month', 'this month', 'monthly'],
      ['all', 'all time', 'ever'],
      ['yesterday', 'last puzzle'],
      ['last week', 'previous week'],
      ['last month', 'previous month'],
    ),
    to: choice(['me'], ['channel']),
  },
  shortcut: true,
  isEveryday: true,

  run: withToday(async (context, today, { period = 'today', to }) => {
    const { sessions, seat, say } = context;
    const standings = await sessions.standings(seat, period);
    const heading = say.leaderboard.heading(period, standings.players);
    const hasPlayers = standings.players > 0;
    if (to === 'channel' && hasPlayers) return { to, card: card(text(heading, ...standingLines(say, standings, to))) };

    const isPlaced = standings.you !== undefined || standings.top.some(({ isYou }) => isYou);
    const round = runningRound(seat);
    const before = today.number > 1 ? BEFORE[period] : undefined;
    const others = PERIODS.filter((other) => (isPast(other) ? other === before : other !== period));
    const invitation = hasPlayers ? say.leaderboard.join : say.leaderboard.empty;
    return toYou(
      text(
        heading,
        ...standingLines(say, standings, 'you'),
        isPast(period) ? !hasPlayers && say.leaderboard.nobodyScored : !isPlaced && invitation,
      ),
      round && text(say.round.notThese(round.number)),
      buttons(
        dailyButton(context),
        ...others.map((other) => button(say.leaderboard.periods[other], 'leaderboard', { period: other })),
        hasPlayers && button(say.leaderboard.postIt, 'leaderboard', { period, to: 'channel' }),
      ),
    );
  }),
});
