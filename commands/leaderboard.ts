import { dailyButton, withToday } from '../src/chat/boards.ts';
import { buttons, card, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { button } from '../src/chat/views/buttons.ts';
import { standingLines, standingsNote } from '../src/chat/views/lines.ts';
import { choice } from '../src/input/options.ts';
import { isPast, isPlaced, PERIODS, type Period, periodsOffered, seasonOf } from '../src/rules/standings.ts';
import { runningRound } from '../src/sessions/index.ts';

const PREVIOUS_PERIOD: Partial<Record<Period, Period>> = {
  today: 'yesterday',
  week: 'last week',
  month: 'last month',
  season: 'last season',
};

export const leaderboard = command<{ period?: Period; to?: 'me' | 'channel' }>({
  name: 'leaderboard',
  about: (say) => say.leaderboard.about,
  options: {
    period: choice(...PERIODS.map((period): [Period] => [period])),
    to: choice(['me'], ['channel']),
  },
  shortcut: true,
  isEveryday: true,

  run: withToday(async (context, today, { period = 'today', to }) => {
    const { sessions, seat, say } = context;
    if (period === 'yesterday' && today.number === 1) return { refusal: say.refusals.notPast(0, today.number) };
    const standings = await sessions.results.leaderboard(seat, period);
    const season = seasonOf(period, standings.seasons);
    if (period === 'last season' && !season) return { refusal: say.season.noneEnded };
    const heading = say.leaderboard.heading(period, standings.players, season);
    const hasPlayers = standings.players > 0;
    if (to === 'channel' && hasPlayers) return { to, card: card(text(heading, ...standingLines(say, standings, to))) };

    const round = runningRound(seat);
    const others = periodsOffered(today.number, standings.seasons).filter((other) =>
      isPast(other) ? other === PREVIOUS_PERIOD[period] : other !== period,
    );
    const unranked = isPlaced(standings) ? undefined : (await sessions.view(seat, today.id)).unranked;
    return toYou(
      text(heading, ...standingLines(say, standings, 'you'), standingsNote(say, standings, isPast(period), unranked)),
      round && text(say.round.notThese(round.number)),
      buttons(
        dailyButton(context),
        ...others.map((other) => button(say.leaderboard.periods[other], 'leaderboard', { period: other })),
        hasPlayers && button(say.leaderboard.postIt, 'leaderboard', { period, to: 'channel' }),
      ),
    );
  }),
});
