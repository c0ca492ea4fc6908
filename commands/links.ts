import { gameIsOff, onSideBoard, withToday } from '../src/chat/boards.ts';
import { buttons, text } from '../src/chat/card.ts';
import { type Context, command, toYou } from '../src/chat/command.ts';
import type { Reply } from '../src/chat/platform.ts';
import { backButtons, myWordsButton, playButton } from '../src/chat/views/buttons.ts';
import { sideHeading } from '../src/chat/views/puzzle.ts';
import { commandNamed, meansAny } from '../src/input/names.ts';
import { choice } from '../src/input/options.ts';
import type { Reading } from '../src/input/problems.ts';
import type { PlayerView } from '../src/rules/views.ts';
import { openedBy } from '../src/sessions/index.ts';

const meansReset = meansAny('reset');
const isPadding = meansAny('please', 'new');

/** A stray `yes` must sign nobody out, and a mistyped `reset` must not pass for a request such as `open board`. */
function readUnnamedReset(typed: string): Reading<'yes' | 'no'> {
  const words = typed.split(/\s+/).filter((word) => !isPadding(word) && commandNamed(word) !== 'board');
  if (words.length === 0) return { value: 'no' };
  if (meansReset(words.join(' '))) return { value: 'yes' };
  return { problem: { kind: 'not-understood', typed, options: ['reset'] } };
}

export const board = command<{ reset?: 'yes' | 'no' }>({
  name: 'board',
  about: (say) => say.links.about,
  options: { reset: { ...choice(['yes', 'reset']), readUnnamed: readUnnamedReset } },
  isOffered: ({ page }) => page !== undefined,
  isEveryday: true,
  // A link that has leaked must be ended at once, even where nobody can play.
  worksWhileOff: true,

  async run(context, { reset }) {
    const { sessions, seat, say } = context;
    if (reset !== 'yes') return seat.channel.game === 'off' ? gameIsOff(context) : linkToOpenBoard(context, {});
    await sessions.links.reset(seat);
    return toYou(text(say.links.wasReset, context.page && say.links.startAgain));
  },
});

/** The page starts on the board that the player has open. The button of a closed daily gives a link too. */
const linkToOpenBoard = withToday(async (context) => {
  const { sessions, seat, call } = context;
  const opened = call.action.puzzle === undefined ? openedBy(seat) : undefined;
  const id = call.action.puzzleId ?? (opened && seat.at < opened.closesAt ? opened.id : undefined);
  if (id === undefined) return linkTo(context);
  return onSideBoard(context, id, async () => {
    await sessions.openBoard(seat, id);
    return linkTo(context, await sessions.view(seat, id));
  });
});

async function linkTo({ sessions, seat, say, page, call }: Context, sideBoard?: PlayerView): Promise<Reply> {
  if (!page) return toYou(text(say.links.off), buttons(playButton(say)));
  const url = `${await page.address()}/play#${await sessions.links.create(seat, call.channelName)}`;
  const heading = sideBoard && sideHeading(say, sideBoard, seat.at);
  return toYou(
    text(heading, say.links.ready, ...(page.isLocal ? [say.links.local] : [say.links.lasts, say.links.personal])),
    { kind: 'link', label: say.links.open, url },
    buttons(...(sideBoard ? backButtons(say, sideBoard) : [myWordsButton(say)])),
  );
}
