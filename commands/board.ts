import { withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { myWordsButton, playButton } from '../src/chat/views/buttons.ts';

export const board = command({
  name: 'board',
  about: (say) => say.board.about,
  options: {},
  isOffered: ({ page }) => page !== undefined,
  isEveryday: true,

  run: withToday(async ({ sessions, seat, say, page }) => {
    if (!page) return toYou(text(say.board.off), buttons(playButton(say)));
    const url = `${await page.address()}/play#${await sessions.link(seat)}`;
    return toYou(
      text(say.board.ready, page.isLocal ? say.board.local : say.board.personal),
      { kind: 'link', label: say.board.open, url },
      buttons(myWordsButton(say)),
    );
  }),
});
