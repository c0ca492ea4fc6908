import { card, text } from '../src/chat/card.ts';
import { command } from '../src/chat/command.ts';
import { withToday } from '../src/chat/today.ts';
import { dotted, meter } from '../src/chat/views/lines.ts';

export const share = command({
  name: 'share',
  about: (say) => say.share.about,
  options: {},

  run: withToday(async ({ sessions, seat, say }, puzzle) => {
    const { targets, team, points, rank, foundKeystone, streak } = await sessions.view(seat, puzzle.id);
    if (points === 0) return { refusal: say.share.nothingYet };
    const progress = dotted(
      `${meter(targets.length, team.targets)} ${say.progress.words(targets.length, team.targets)}`,
      say.progress.points(points),
      foundKeystone && say.share.keystone,
      streak > 1 && say.share.streak(streak),
    );
    return { to: 'channel', card: card(text(say.share.heading(seat.name, puzzle.number, rank), progress)) };
  }),
});
