import { withToday } from '../src/chat/boards.ts';
import { buttons, card, text } from '../src/chat/card.ts';
import { command } from '../src/chat/command.ts';
import { playButton } from '../src/chat/views/buttons.ts';
import { shareLines } from '../src/chat/views/share.ts';

export const share = command({
  name: 'share',
  about: (say) => say.share.about,
  options: {},

  run: withToday(async ({ sessions, seat, say }, puzzle) => {
    const view = await sessions.view(seat, puzzle.id);
    if (view.unranked === 'excluded') return { refusal: say.share.excluded };
    if (view.points === 0) return { refusal: say.share.nothingYet };
    const shared = card(text(...shareLines(say, seat.name, view)), buttons(playButton(say)));
    return { to: 'channel', card: shared, shares: puzzle.id };
  }),
});
