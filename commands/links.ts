import { onSideBoard, withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import type { Reply } from '../src/chat/platform.ts';
import { backButtons, myWordsButton, playButton } from '../src/chat/views/buttons.ts';
import { sideHeading } from '../src/chat/views/puzzle.ts';
import type { PlayerView } from '../src/rules/views.ts';
import { openedBy } from '../src/sessions/index.ts';

export const board = command({
  name: 'board',
  about: (say) => say.links.about,
  options: {},
  isOffered: ({ page }) => page !== undefined,
  isEveryday: true,

  // The page starts on the board that the player has open. The button of a closed daily gives a link too.
  run: withToday(async (context) => {
    const { sessions, seat, call } = context;
    const opened = call.action.puzzle === undefined ? openedBy(seat) : undefined;
    const id = call.action.puzzleId ?? (opened && seat.at < opened.closesAt ? opened.id : undefined);
    if (id === undefined) return linkTo(context);
    return onSideBoard(context, id, async () => {
      await sessions.openBoard(seat, id);
      return linkTo(context, await sessions.view(seat, id));
    });
  }),
});

async function linkTo({ sessions, seat, say, page, call }: Context, sideBoard?: PlayerView): Promise<Reply> {
  if (!page) return toYou(text(say.links.off), buttons(playButton(say)));
  const url = `${await page.address()}/play#${await sessions.links.create(seat, call.channelName)}`;
  const heading = sideBoard && sideHeading(say, sideBoard, seat.at);
  return toYou(
    text(heading, say.links.ready, page.isLocal ? say.links.local : say.links.personal),
    { kind: 'link', label: say.links.open, url },
    buttons(...(sideBoard ? backButtons(say, sideBoard) : [myWordsButton(say)])),
  );
}
